"""One Suit, Two Suits and Scorpion Tail."""

import re
from collections import Counter

import pytest

from harness.several_targets import ONLY_SLIDES, SLIDE_FINISHES, THREE_FIVES, table_of
from harness.support import CLASSIC_12345, SEVERAL_TARGETS, random_game, run_of
from scorpion import Game, IllegalMoveError, Move, NotationError, ScorpionError, fill_unseen

ONE_SUIT_1 = str(THREE_FIVES.position)
TAIL_RUN = "KH QS JD TC 9H 8S 7H 6C 5D 4S 3H 2C"


def test_a_deal_is_classics_with_other_faces():
    piles = CLASSIC_12345.removeprefix("rules: classic")
    for rules, faces in {"one-suit": "SSSS", "two-suits": "SHHS", "scorpion-tail": "CDHS"}.items():
        expected = f"rules: {rules}" + piles.translate(str.maketrans("CDHS", faces))
        assert str(Game.deal(12345, rules).position) == expected


def test_moves_are_those_of_a_separate_implementation():
    assert " ".join(map(str, THREE_FIVES.legal_moves())) == (
        "2S3-4 5S5-3 5S5-7 5S5.2-3 5S5.2-7 5S5.3-3 5S5.3-7 7S4-1 7S4-5 7S5-1 7S6-1 7S6-5 7S7-1 "
        "7S7-5 9S5-6 JS4-2 JS7-2 deal"
    )
    after = THREE_FIVES.position.after(Move.parse("5S5.2-3"))
    assert "\n5: 5S\n" in str(after)


@pytest.mark.parametrize(
    ("rules", "moves", "choices"),
    [
        (
            "one-suit",
            "5S5-7 7S6-7 7S7-1 2S3-4 5S1.3-4 9S1-4 4S4-1 QS2-4 JS1.2-4 8S1.2-4 3S3-1 AS2-3 2S3-2 "
            "3S2-1 QS1.2-3 7S4.3-3 6S4.3-3 3S4.2-3 4S3.2-4 QS1-2 TS4.3-2 7S4.2-2 5S4.3-2 4S3-4 "
            "6S4-1 AS1-4 KS4-5 8S5-4 9S4-5 JS4-3 TS5-3 KS3-4 8S2.2-3 6S3-2 KS2-6 2S2-6 AS5-6 "
            "AS4.2-5 3S5-6 TS3.2-5 9S3-5 KS1-4 4S6.2-1 KS5-3 KS4-2 deal 5S1-3 AS3-2 6S2-3 9S3.2-2 "
            "8S3.2-2 TS2-1 2S2-1 QS1-2 JS1-2",
            887,
        ),
        (
            "two-suits",
            "7S7-5 7H6-1 5S5.2-3 8H1-5 5S5-3 4H3-5 2S5-3 3H4-5 TH3-4 9H3-1 4S4-3 QS2-4 7H3-2 "
            "KS4-6 9S4-2 JS4-6 TS2-6 5H5-2 8S2.2-6 3S3-2 AS1-3 2S3-2 QS2-3 6S6-2 7S2.2-6 3S3.2-2 "
            "QH3-1 TS2-3 JH6-2 6S1-6 4S1-6 KS3-4 KH1-5 AS2-6 8H6-3 4H3-1 deal 5H1-3 JH1-5 TH3-5 "
            "8S3-5 9S5-4 6H4-3 2H2-5 AH2-5 3H2-3 KH2-1 2H2-3 AH5-3 6H3.2-5 QH3-1 9H3-1",
            462,
        ),
        (
            "scorpion-tail",
            "5D-7 7H-7 7C-1 5D-3 JH-2 6D-4 9D-4 2C-2 4D-2 3C-2 AH-3 2S-2 QH-3 TD-1 KC-5 9H-4 8S-4 "
            "3H-5 QS-2 7S-5 3D-4 TS-2 JS-5 KD-6 2D-4 AS-4 QC-1 KH-7 5H-6 JD-7 4C-6 TC-7 5C-5 8C-7 "
            "6C-5 AD-6 6S-7 QD-4 7D-6 6D-6 KS-3 9S-3 TH-4 3S-6 8D-3 4H-3 2D-3 KD-3 KC-2 KD-1 KC-3 "
            "deal 9C-4 2H-1 5S-3 4S-1 JC-3 8H-3 AC-3",
            616,
        ),
    ],
    ids=SEVERAL_TARGETS,
)
def test_so_are_the_moves_of_a_whole_game(rules, moves, choices):
    game = Game.parse(f"rules: {rules}\ndeal: 1\nmoves: {moves}")
    assert (game.status, " ".join(map(str, game.moves))) == ("won", moves)
    assert sum(len(position.legal_moves()) for position in game.positions) == choices


def test_a_run_of_scorpion_tail_alternates_in_colour():
    game = table_of("scorpion-tail", TAIL_RUN, "AD", "AC", hide_the_rest=True)
    assert [str(move) for move in game.legal_moves() if move.card.rank == 1] == ["AD-1"]
    game.play("A♦ onto 2♣")
    assert (game.position.runs, str(game.moves[0])) == (1, "AD-1")
    assert table_of("scorpion-tail", run_of("H"), hide_the_rest=True).position.runs == 0


def test_slides_are_moves_and_may_finish_a_run():
    assert (ONLY_SLIDES.status, ONLY_SLIDES.legal_moves()) == ("playing", [Move.parse("8S1-2")])
    assert SLIDE_FINISHES.position.after("6S2-1").runs == 1
    assert table_of("one-suit", "KS AS", hide_the_rest=True).status == "stuck"


@pytest.mark.parametrize(
    "typed",
    ["2S", "2s-4", "2S3", "2S3.1-4", "2♠3 to column 4", "1. 2S3-4", "2S->3S", "2S from 3 to 4"],
)
def test_a_move_may_leave_out_what_the_position_tells(typed):
    assert str(Game.parse(f"One Suit deal 1\nMoves so far: {typed}")).endswith("moves: 2S3-4\n")


@pytest.mark.parametrize(
    ("move", "kind", "cause"),
    [
        ("JS", NotationError, "JS fits several moves: write JS4-2 or JS7-2"),
        ("5S-3", NotationError, "write 5S5-3, 5S5.2-3 or 5S5.3-3"),
        ("5S5.4-3", IllegalMoveError, "there is no face-up 5S number 4 in column 5"),
        ("5S1-3", IllegalMoveError, "5S is not face up in column 1"),
        ("5S from 1 to 3", IllegalMoveError, "5S is not face up in column 1"),
        ("5S5-1", IllegalMoveError, "5S needs 6S, and column 1 ends in 8S"),
        ("7S5-5", IllegalMoveError, "7S is in column 5 already"),
        ("5S5-8", IllegalMoveError, "there is no column 8"),
        ("4S", IllegalMoveError, "4S needs 5S, and no other column ends in one"),
        ("5C", IllegalMoveError, "5C is not in the deck: one-suit has no clubs"),
        ("2S->8S", IllegalMoveError, "2S needs 3S, not 8S"),
        ("2S-x", NotationError, "must end in a column or a card"),
        ("5S5.-3", NotationError, "is not a move: write a card and where it goes (8H2-4)"),
    ],
)
def test_a_refused_move_names_its_cause(move, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        THREE_FIVES.position.after(move)


def test_other_rule_sets_refuse_a_move_that_names_its_source():
    for move in ("7D3", Move.parse("7D3-4")):
        with pytest.raises(NotationError, match="not a move under open rules"):
            Game.deal(1).position.after(move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ONE_SUIT_1.replace("9S 2S 6S", "9S 2S 5S"), "line 7: 5S appears five times"),
        (ONE_SUIT_1.replace("9S 2S 6S", "9S 2S 6H"), "6H is not in the deck: one-suit has no h"),
        (ONE_SUIT_1.replace(" 4S 8S 6S", " 4S 8S"), "line 9: 6S is missing"),
        (ONE_SUIT_1.removeprefix("rules: one-suit"), "two-suits need a 'rules:' line"),
        ("Scorpion, 2 suits\ndeal: 1", "may name the rules"),
        ("I played 2S3-4 first\nrules: one-suit\ndeal: 1", "may hold moves"),
    ],
)
def test_a_bad_text_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        Game.parse(text)


def test_the_missing_cards_of_scorpion_tail_must_alternate():
    position = table_of("scorpion-tail", TAIL_RUN + " AD", hide_the_rest=True).position
    assert Game.parse(str(position)).position == position
    with pytest.raises(NotationError, match="are missing"):
        Game.parse(str(position).replace("<QH>", "<QS>"))


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_a_guess_at_the_unseen_cards_is_a_position_that_looks_the_same(rules):
    positions = [p for number in range(1, 13) for p in random_game(number, rules).positions[::5]]
    assert any(position.runs and any(position.face_down) for position in positions)
    for position in positions:
        guess = fill_unseen(position, 1)
        assert guess.visible() == position.visible()
        assert Game.parse(str(guess)).position == guess


def test_a_card_may_turn_up_as_often_as_the_deck_has_it():
    game = Game(THREE_FIVES.position.visible())
    shown = Counter(re.findall(r"\w[S]", str(game.position)))
    assert (shown["5S"], shown["8S"]) == (3, 4)
    for cards, cause in {
        "8S": "8S has been seen 4 times",
        "5S 5S": "5S has been",
        "KH": "no hearts",
    }.items():
        with pytest.raises(ScorpionError, match=cause):
            game.play("deal", cards)
    game.play("deal", "KS KS 5S")
    assert Game.parse(str(game)).position == game.position
