"""Each kind of form that people type or paste gives the right game, or a refusal with its cause."""

import json
import re

import pytest

from harness.support import CLASSIC_12345 as CLEAN
from harness.support import run_of, table
from scorpion import Game, Move, ScorpionError
from scorpion.engine.deals import shuffled

LINK = "https://example.org/play/?deal=1"
COLUMNS = [line[3:] for line in CLEAN.splitlines()[2:]]
BARE_COLUMNS = "\n".join(COLUMNS) + "\n"
DECK = [str(card) for card in shuffled(12345)]
OPEN_12345 = str(Game.deal(12345).position)


def assert_reads(text, number, rules="open", moves=""):
    game = Game.parse(text)
    assert (game.number, game.position.rules.name) == (number, rules)
    assert " ".join(map(str, game.moves)) == moves


def in_lines(cards, width):
    return "\n".join(" ".join(cards[at : at + width]) for at in range(0, len(cards), width))


def solvitaire(indent=None, **changes):
    def name(card):
        return (card[1] + card[2].lower() if card[0] == "<" else card).replace("T", "10")

    piles = [[name(card) for card in column.split()] for column in COLUMNS]
    board = {"tableau piles": piles, "stock": ["QS", "7D", "5S"], **changes}
    return json.dumps(board, indent=indent)


@pytest.mark.parametrize(
    "line",
    [
        "Classic rules",
        "CLASSIC",
        "Scorpion (classic)",
        "Scorpion: classic",
        "Classic Scorpion",
        "Mode: classic rules",
        "Variant - Classic.",
        "Rule set: classic",
        "rule: classic",
        "rules classic",
        "Rules = classic",
        "rules: classic rules",
        "rules,classic,,",
        '"rules";"classic"',
        "**Rules:** classic",
        "- game: classic # as at home",
        "Classic rules\nFrom Tuesday\nrules: classic",
    ],
)
def test_the_rule_set_is_read_above_or_below(line):
    assert_reads(f"{line}\ndeal: 65", 65, "classic")
    if "\n" not in line:
        assert_reads(f"deal: 65\n{line}", 65, "classic")


@pytest.mark.parametrize(
    "text",
    [
        *("12345", "#12345", "012345", "12,345", "12.345", "12 345", "12'345", "ms12345"),
        *("deal: #12345", "deal: # 12345 # hard", "deal: 12345 #1", "deal: 12\u202f345"),
        *("deal: MS12345", "deal: 12345L", "deal: 12345.", "deal,12345", 'deal,"12,345"'),
        *("Deal 12345", "Deal #12,345", "Deal no. 12345", "deal=12345", "Seed: 12345"),
        *("Game #12345", "Game number: 12345", "Scorpion #12345", "PySolFC Scorpion game 12345"),
        *("Game 3\nDeal 12345", "2024\ndeal: 12345", "Deal 12,345\ndeal: 12345"),
    ],
)
def test_ways_to_give_the_deal(text):
    assert_reads(text, 12345)


@pytest.mark.parametrize("separator", "-,._ \u2013")
def test_a_long_number_may_come_in_groups(separator):
    number = "1234-5678-9012-3456-7890".replace("-", separator)
    assert_reads(f"deal: #{number}", 12345678901234567890)


@pytest.mark.parametrize(
    "text", ["Classic deal 65", "Deal 65 (classic)", "deal: 65, classic rules", "Classic #65"]
)
def test_the_deal_and_the_rules_on_one_line(text):
    assert_reads(text, 65, "classic")


@pytest.mark.parametrize(
    "moves",
    [
        "Moves so far: 7D 7C 5S deal",
        "Moves so far:\n7D 7C\n5S deal",
        "My moves - 7d, 7c, 5s, deal",
        "Played: 7D then 7C then 5S and deal the reserve.",
        "moves 7♦ 7♣ 5♠ deal",
        "moves,7D,7C,5S,deal,,",
        "moves: ['7D', '7C', '5S', 'deal']",
        "moves: 1. 7D 2. 7C 3. 5S 4. deal",
        "moves: 1)7D 2)7C (3) 5S (4) deal",
        "moves: #1 7D #2 7C #3 5S #4 deal",
        "moves:\n1. 7D\n2. 7C\n3. 5S\n4. deal",
        "moves:\n#1 7D\n#2 7C\n#3 5S\n#4 deal",
        "moves:\n1) 7D 7C\n3) 5S deal",
        "moves:\nMove 1: 7D\nMove 2: 7C\nMove 3: 5S\nMove 4: deal",
        "moves:\n- 7D\n- 7C\n• 5S\n* deal",
        "moves: 7D->8D, 7C => 8C; 5S → 6S, deal.",
        "moves: 7D-8D 7♣ onto 8♣, 5S on the 6S deal",
        "moves: 7D #1 choice\n#2 was risky\n7C 5S\ndeal # at last",
        "moves: 7D 7C# not https://example.org/?deal=5\n5S deal",
    ],
)
def test_moves_are_read_above_or_below(moves):
    assert_reads(f"{moves}\ndeal: 1", 1, moves="7D 7C 5S deal")
    assert_reads(f"Deal 1\n{moves}", 1, moves="7D 7C 5S deal")


def test_a_numbered_line_is_a_move_after_a_start_and_a_column_before_one():
    assert_reads("deal: 1\nmoves:\n1: 7D\n2,7C", 1, moves="7D 7C")
    assert_reads(CLEAN + "moves:\n1: AD", None, "classic", "AD")
    assert_reads(
        "moves: AD\n" + CLEAN.partition("QS\n")[2] + "stock: 5S 7D QS", None, "classic", "AD"
    )


@pytest.mark.parametrize("text", ["KS-3", "ks->3", "K♠ → 3", "KS to column 3", "KS \u2013 3"])
def test_ways_to_send_a_king(text):
    assert str(Move.parse(text)) == "KS-3"
    start = table("KS", run_of("S", "Q")).position
    assert_reads(f"{start}moves: 1. {text} 2. KS-1", None, moves="KS-3 KS-1")


@pytest.mark.parametrize(
    "text",
    [
        "{}&rules=classic&moves=deal",
        "{}&amp;rules=classic&amp;moves=deal",
        "{}&amp;amp;rules=classic&#38;moves=deal",
        "{}\\u0026rules=classic\\u0026moves=deal",
        "{}&Rules=Classic&MOVES=deal&utm_source=open&fbclid=a-7D-7C",
        "{}&rule=classic&move=deal",
        "Try this: {}&rules=classic&moves=deal.",
        "Puzzle #4 (see {}&rules=classic&moves=deal), good luck!\n# Ann",
        "Deal: {}&rules=classic&moves=deal",
        "<{}&rules=classic&moves=deal>",
        "[{}&rules=classic&moves=deal]({}&rules=classic&moves=deal)",
        '<a href="{}&amp;rules=classic&amp;moves=deal">play</a>',
        "[InternetShortcut]\r\nURL={}&rules=classic&moves=deal\r\n",
        "Classic rules\n{}\nmoves: deal",
        "From {}&rules=classic&moves=deal\ndeal: 1\nmoves: deal",
        "# not {}5\ndeal: 1 # nor {}6\nrules: classic\nmoves: deal",
    ],
)
def test_links_as_they_are_pasted(text):
    assert_reads(text.replace("{}", LINK), 1, "classic", "deal")


def test_more_moves_follow_those_of_a_link():
    assert_reads(f"{LINK}&moves=7D&moves=7C\nmoves: 5S", 1, moves="7D 7C 5S")


def relabelled(label):
    return re.sub(r"(?m)^(\d):", label, CLEAN)


POSITIONS = {
    "column": relabelled(r"Column \1:"),
    "pile": relabelled(r"pile #\1 -"),
    "c": relabelled(r"C\1"),
    "numbered": relabelled(r"\1."),
    "fenced": f"```\n{CLEAN}```",
    "talon": CLEAN.replace("reserve", "Talon"),
    "square": CLEAN.replace("<", "[").replace(">", "]"),
    "round": CLEAN.replace("<", "(").replace(">", ")"),
    "one bracket for three": CLEAN.replace("> <", " "),
    "lists": re.sub(r"(?m)^(\d:) (.*)", r"\1 [\2]", CLEAN),
    "spreadsheet": CLEAN.replace(":", "").replace(" ", ";").replace("\n", ";;\n"),
    "titled by its deal": f"Classic deal 12345\nFrom {LINK}2345\n3\n{CLEAN}",
    "freecell solver": "Talon: 5S 7D QS\n" + BARE_COLUMNS,
    "freecell solver's output": "Foundations: H-0 C-0 D-0 S-0\nFreecells:\nTalon: 5S 7D QS\n"
    + re.sub("(?m)^(?=.)", ": ", BARE_COLUMNS),
    "columns with no labels": BARE_COLUMNS + "reserve: 5S 7D QS",
    "solvitaire": solvitaire(),
    "solvitaire, indented": "From Ann\n" + solvitaire(2, waste=[], foundations=[[]] * 4),
    "solvitaire's numbered ranks": solvitaire().replace('"K', '"13').replace('"A', '"1'),
    "a deck": "classic\n" + " ".join(DECK),
    "a deck in four lines": "rules: classic\n" + in_lines(DECK, 13),
    "a labelled deck": "rules: classic\ndeck:\n" + in_lines(DECK, 7),
}


@pytest.mark.parametrize("text", POSITIONS.values(), ids=POSITIONS)
def test_ways_to_write_a_position(text):
    assert str(Game.parse(text).position) == CLEAN


def test_a_column_that_starts_with_a_ten_is_no_time_of_day():
    text = OPEN_12345.replace("2: TS", "2:10♠")
    assert str(Game.parse(text).position) == OPEN_12345


def test_boards_with_every_card_face_up():
    assert str(Game.parse(",".join(DECK)).position) == OPEN_12345
    assert str(Game.parse(solvitaire().lower()).position) == OPEN_12345
    assert (
        str(Game.parse(re.sub(r"(?m)^(\d:) (.*)", r"\1 [\2]", OPEN_12345)).position) == OPEN_12345
    )


@pytest.mark.parametrize(
    "text",
    [
        "reserve: none\n1: empty\n2: {}\n3: AS\n4: -\n5: (empty)\n6: []\nColumn 7",
        "reserve,,\n1,,\n2,{}\n3,AS\n4,,\n5\n6\n7",
        "Foundations: H-K C-K D-K S-0\n:\n: {}\n: AS\n:\n:\n:\n:",
    ],
)
def test_ways_to_write_an_empty_pile(text):
    spades = run_of("S", low="2")
    assert Game.parse(text.format(spades)).position == table("", spades, "AS").position


@pytest.mark.parametrize(
    "title",
    [
        *("Moves as played", "AS PLAYED ON TUESDAY", "Played: Tuesday", "Moves made: 23"),
        *("My best deal", "Game: the hard one", "Game 3", "2024-01-05", "10:30 at the café"),
        *("Open house", "Scorpion rules!", "Stuck on the 9♦", "Time: 5s", "1. My first game"),
        *(
            "Stock: photos",
            "Freecell is easier",
            "https://example.org/about",
            "Won with 7D 7C",
            "#7",
            "Scorpion 3",
        ),
        "unwinnable: 9♦ needs 10♦, which lies under 5♠",
    ],
)
def test_a_harmless_title_passes(title):
    assert_reads(f"{title}\ndeal: 1\nmoves: 7D 7C 5S", 1, moves="7D 7C 5S")


@pytest.mark.parametrize(
    "start",
    ["deal 1", "1", "#1", "Game 1", "Classic deal 1", LINK, " ".join(DECK), solvitaire()],
    ids=lambda start: start[:20],
)
@pytest.mark.parametrize("line", ["steps 2-4 3-5", "Züge: Karo Sieben", "Ann"])
def test_a_line_below_any_start_must_be_understood(start, line):
    with pytest.raises(ScorpionError, match=f"line 3: '{line}' is not a field"):
        Game.parse(f"My game\n{start}\n{line}")


@pytest.mark.parametrize(
    "move",
    ["KS from 1 to 3", "k♠ FROM column 1 to column 3", "KS from 1 -> 3", "1. KS from 1 to 3"],
)
def test_a_move_may_say_where_it_comes_from(move):
    start = table("KS", run_of("S", "Q")).position
    assert_reads(f"{start}moves: {move} QS from 2 to 3", None, moves="KS-3 QS")
    with pytest.raises(ScorpionError, match="KS is not face up in column 2"):
        Game.parse(f"{start}moves: KS from 2 to 3")


def test_a_title_may_mention_rules_that_the_record_settles():
    assert_reads("A classic blunder\nrules: open\ndeal: 1", 1)
    assert str(Game.parse("Open house\n" + CLEAN.partition("\n")[2]).position) == CLEAN


REFUSED = [
    ("I use the classic rules\ndeal: 1", "line 1: 'I use the classic rules' may name the rules"),
    ("Puzzle #4, classic\ndeal: 1", "may name the rules"),
    ("With face-down cards\ndeal: 1", "may name the rules"),
    ("Clasic rules\ndeal: 1", "may name the rules"),
    ("Mode: hard\ndeal: 1", "may name the rules"),
    ("Deal 1\nplayed the classic way", "line 2: 'played the classic way' is not a field"),
    ("Classic rules\nrules: open\ndeal: 1", "line 2: 'rules:' is also on line 1, as 'Classic'"),
    ("rules: Scorpion III\ndeal: 1", "line 1: 'Scorpion III' is not a rule set"),
    ("rulez: clasic\ndeal: 1", "line 1: 'rulez: clasic' may be a misspelt field"),
    ("First I played the 7d\ndeal: 1", "may hold moves"),
    ("Solution: AS 2S\ndeal: 1", "may hold moves"),
    ("steps 2-4 3-5\ndeal 1", "line 1: 'steps 2-4 3-5' may hold moves"),
    ("Deal 1\n24", "line 2: 'deal:' is also on line 1"),
    ("Reserve already dealt\ndeal: 1", "may hold moves"),
    ("7D 7C 5S\ndeal: 1", "line 1: '7D 7C 5S' has no label"),
    ("deal: 1\n7D", "line 2: '7D' has no label"),
    ("deal: 1\nand then some", "line 2: 'and then some' is not a field"),
    ("Deal 5\ndeal: 1", "line 1: 'deal:' is also on line 2"),
    ("deal: 1\n2", "line 2: 'deal:' is also on line 1"),
    ("deal: # to follow", "line 1: the deal number is missing"),
    ("deal: #0", "'#0' is not a deal number"),
    ("deal: 1.5", "'1.5' is not a deal number"),
    ("deal: 1-100", "'1-100' is not a deal number"),
    ("deal: 1000-2000", "'1000-2000' is not a deal number"),
    ("deal: 9.88E+19", "'9.88E+19' is not a deal number"),
    ("ms32000", "ms numbers are other boards"),
    ("deal: 1\nmoves: 7D->9D", "move 1: '7D->9D' is not a move: 7D lands only on 8D"),
    ("deal: 1\nmoves: 7D (8D)", "move 2: '(8D)' is not a move"),
    ("deal: 1\nmoves: 1. 7D 3. 5S", "move 2 is numbered 3"),
    ("deal: 1\nmoves: KS to 9", "an empty column from 1 to 7"),
    (f"{LINK}&deal=2", "'deal:' is also in the link"),
    (f"{LINK}#moves=7D", "the page reads no # part"),
    (f"{LINK}&moves=7D, 7C", "may hold moves"),
    (f"{LINK}&moves=7D,\n7C", "line 2: '7C' has no label"),
    (f"{LINK}\n23", "line 2: 'deal:' is also on line 1"),
    (f"{LINK} is a classic game", "may name the rules"),
    (f"{LINK} or {LINK}2", "a second link"),
    (f"{LINK}\n{LINK}2", "line 2: this is a second link"),
    (f"{LINK}&moves=7D\ndeal: 1", "may hold moves"),
    (f"deal: 2\n{LINK}", "line 2: 'deal:' is also on line 1"),
    ("1,Q,4D,9H\n" + CLEAN.partition("KC\n")[2], "line 1: '1,Q,4D,9H' is not a column"),
    (CLEAN.replace("<9H>", "<9H"), "line 3: a bracket is not closed"),
    (re.sub(r"\b(\w[CDHS])\b", r"[\1]", OPEN_12345), "every card is in brackets"),
    ("stock: 5S 7D QS\n" + in_lines(DECK[:49], 7), "the table's columns or its rows"),
    (in_lines(DECK, 7), "8 lines of cards are not 7 columns"),
    (" ".join(DECK[1:]), "52 cards, not 51"),
    ("Foundations: H-3\n" + CLEAN, "line 1: the foundation 'H-3' does not fit"),
    ("Freecells: - 2S\n" + CLEAN, "line 1: Scorpion has no free cell to hold '2S'"),
    (solvitaire(waste=["2S"]), "a Scorpion board has no 'waste'"),
    (solvitaire(stock="QS"), "a pile is a list of cards"),
    (solvitaire(**{"tableau piles": [[]] * 8}), "a list of 7 or 10 piles"),
    (solvitaire(1).replace('"5H"', '"1X"'), "line 13: '1X' is not a card"),
    (solvitaire(1)[:-9], "the JSON is broken"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[text[:40] for text, _ in REFUSED])
def test_what_could_change_the_game_is_refused_with_its_cause(text, cause):
    with pytest.raises(ScorpionError, match=re.escape(cause)):
        Game.parse(text)
