"""Scorpion II, Wasp and Three Blind Mice: their deals, their rules and their text."""

import json
import random
import re

import pytest

from harness.support import CLASSIC_12345, random_game, run_of
from scorpion import Game, IllegalMoveError, Position, ScorpionError
from scorpion.engine.deals import shuffled
from scorpion.engine.rules import RULE_SETS

MICE = """\
rules: three-blind-mice
reserve: 2H 6H
1: JD 9S JS 4D 6D
2: 2D 5S AS 7S 8S
3: 9H AD AH 3S 8D
4: JC QC 3C TD QS
5: 5D KH 4C 4S 6C
6: 7H 3H 5C TH 3D
7: 7C 2S TS 8H 8C
8: <5H> <KS> <QH> 2C TC
9: <KD> <9D> <4H> JH 6S
10: <KC> <QD> <AC> 7D 9C
"""
MICE_UNNAMED = MICE.partition("\n")[2]
MICE_COLUMNS = [line.partition(": ")[2] for line in MICE.splitlines()[2:]]
MICE_ROWS = "\n".join(MICE_COLUMNS)
DECK = [str(card) for card in shuffled(1)]
WASP = CLASSIC_12345.replace("classic", "wasp")


def table(rules, *columns, reserve=""):
    padded = [*columns, *[""] * (RULE_SETS[rules].columns - len(columns))]
    lines = [f"{number}: {cards}" for number, cards in enumerate(padded, start=1)]
    return Game.parse("\n".join([f"reserve: {reserve}", *lines]), rules)


def legal(game):
    return " ".join(map(str, game.legal_moves()))


def in_lines(width):
    return "\n".join(" ".join(DECK[at : at + width]) for at in range(0, 52, width))


def solvitaire(**reserve):
    text = re.sub("<(..)>", lambda card: card[1].lower(), MICE_ROWS)
    return json.dumps({"tableau piles": [line.split() for line in text.splitlines()], **reserve})


def test_the_deals_of_the_relatives():
    scorpion_ii = CLASSIC_12345.replace("<7H> <2S> <8S>", "7H 2S 8S")
    assert str(Position.deal(12345, "scorpion-ii")) == scorpion_ii.replace("classic", "scorpion-ii")
    assert str(Position.deal(12345, "wasp")) == WASP
    assert str(Position.deal(1, "three-blind-mice")) == MICE
    assert legal(Game.parse(MICE)) == "2D 5C 5D 5S 7D 8C 9C JS"


def test_in_wasp_any_card_enters_a_space_and_may_return_to_its_target():
    game = table("wasp", f"<AS> {run_of('S', low='2')}")
    start = game.position
    game.play("3S-7")
    assert str(game.position).endswith("7: 3S 2S\n")
    game.play("3S")
    assert (game.position, game.status) == (start, "playing")
    with pytest.raises(IllegalMoveError, match="only a King"):
        table("scorpion-ii", f"<AS> {run_of('S', low='2')}").play("3S-7")


def test_each_card_of_a_face_up_reserve_moves_by_itself():
    game = table("three-blind-mice", run_of("S", "Q", "2"), reserve="AS KS")
    assert legal(game) == "AS KS-10 " + " ".join(f"KS-{number}" for number in range(2, 10))
    game.play("KS-10")
    assert "reserve: AS\n" in str(game.position)
    game.play("QS")
    game.play("AS")
    assert game.status == "won"


@pytest.mark.parametrize(
    ("move", "cause"), [("deal", "has no deal"), ("AH", "2H, which is still in the reserve")]
)
def test_a_face_up_reserve_is_not_dealt_and_nothing_lands_on_it(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Game.parse(MICE).play(move)


def test_a_game_is_stuck_with_cards_in_a_face_up_reserve():
    assert table("three-blind-mice", run_of("S", low="3") + " AS", reserve="2S").status == "stuck"


def test_a_face_up_reserve_is_seen_and_drawn():
    position = Game.parse(MICE).position
    assert position.visible().reserve == position.reserve
    assert "2♥" in position._repr_svg_()
    assert "2♥" not in Position.deal(1)._repr_svg_()


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
@pytest.mark.parametrize(
    "form",
    [
        "{title}\ndeal: 7",
        "{title} deal 7",
        "{title} #7",
        "Deal 7 ({title})",
        "PySolFC {title} game 7",
        "Game: {title}\nrules: {name}\nSeed: 7",
        "rules: {title}\ndeal: 7",
        "https://example.org/?deal=7&rules={name}",
    ],
)
def test_a_rule_set_is_named_by_its_name_or_title(rules, form):
    text = form.format(title=rules.title, name=rules.name)
    assert Game.parse(text).position == Position.deal(7, rules)


SAME_MICE = {
    "no rules line": MICE_UNNAMED,
    "a title": "Three Blind Mice\n" + MICE_UNNAMED,
    "a title that the columns rule out": "A classic\n" + MICE_UNNAMED,
    "worded labels": re.sub(r"(?m)^(\d+):", r"Column \1:", MICE),
    "numbered": re.sub(r"(?m)^(\d+):", r"\1.", MICE),
    "spreadsheet": MICE.replace(":", "").replace(" ", ";"),
    "freecell solver": "Talon: 2H 6H\n" + MICE_ROWS,
    "columns with no labels": "reserve: 2H 6H\n" + MICE_ROWS,
    "solvitaire": solvitaire(reserve=["2H", "6H"], stock=[]),
    "a deck": "Three Blind Mice\n" + " ".join(DECK),
    "a deck in the table's rows": "Three Blind Mice\n" + in_lines(10),
}


@pytest.mark.parametrize("text", SAME_MICE.values(), ids=SAME_MICE)
def test_ways_to_write_ten_columns(text):
    assert str(Game.parse(text).position) == MICE


def test_the_fields_of_ten_columns_come_in_any_order():
    game = random_game(1, "three-blind-mice", steps=12)
    lines, chance = str(Game(game.positions[0])).splitlines(), random.Random(1)
    lines[-1] = " ".join(["moves:", *map(str, game.moves)])
    for _ in range(100):
        chance.shuffle(lines)
        assert Game.parse("\n".join(lines)).positions == game.positions


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("mark", ":.")
def test_moves_numbered_8_to_10_are_not_columns(rules, mark):
    game = next(g for n in range(1, 20) if len((g := random_game(n, rules, 12)).moves) == 12)
    moves = "\n".join(f"{number}{mark} {move}" for number, move in enumerate(game.moves, start=1))
    for start in (game.positions[0], f"rules: {rules}\ndeal: {game.number}"):
        assert Game.parse(f"{start}\nmoves:\n{moves}").positions == game.positions


REFUSED = [
    (MICE.replace("three-blind-mice", "wasp"), "line 10: there is no column 8: wasp rules have 7"),
    (CLASSIC_12345.replace("classic", "three-blind-mice"), "column 8 is missing"),
    (MICE_UNNAMED.partition("10:")[0], "column 10 is missing"),
    (MICE.replace(" 6D", "").replace("2H 6H", "2H 6H 6D"), "line 2: the reserve holds at most two"),
    (MICE.replace("2H 6H", "?? ??"), "line 2: the reserve of Three Blind Mice is face up"),
    (MICE.replace("2H 6H", "<2H> 6H"), "line 2: the reserve of Three Blind Mice is face up"),
    (MICE.replace(" 3S", ""), "line 5: 3S is missing"),
    (MICE + "moves: deal", "Three Blind Mice has no deal"),
    (WASP + "moves: 8H-8", "an empty column from 1 to 7"),
    ("Wasp\n" + CLASSIC_12345, "'rules:' is also on line 1"),
    ("My Wasp game\n" + WASP.partition("\n")[2], "may name the rules"),
    ("3 Blind Mice\ndeal: 1", "may name the rules"),
    ("ScorpionII\ndeal: 1", "may name the rules"),
    ("Three Blind Mice\n" + in_lines(5), "11 lines of cards are not 10 columns"),
    ("rules: classic\nTalon: 2H 6H\n" + MICE_ROWS, "10 lines of cards are not 7 columns"),
    (solvitaire(stock=["2H", "6H"]), "a board of 10 piles has a 'reserve', no 'stock'"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_text_that_does_not_fit_its_rule_set_is_refused(text, cause):
    with pytest.raises(ScorpionError, match=re.escape(cause)):
        Game.parse(text)
