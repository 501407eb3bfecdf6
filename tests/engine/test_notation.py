import re

import pytest

from harness.support import CLASSIC_12345 as CLEAN
from harness.support import run_of, table
from scorpion import Game, ScorpionError


def with_symbols(text, suffix=""):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub("[CDHS]", lambda suit: symbols[suit[0]] + suffix, text).replace("T", "10")


SAME = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "symbols and tens": with_symbols(CLEAN),
    "emoji": with_symbols(CLEAN, "\ufe0f"),
    "commas": CLEAN.replace(" ", ", "),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": with_symbols(CLEAN).encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "title": "Scorpion: from the café\nPlayed: Tuesday\n\n".encode("cp1252") + CLEAN.encode(),
    "comments": "# mine\n" + CLEAN.replace("\n", " # seen\n\n"),
    "any order": "\n".join(reversed(CLEAN.splitlines())),
    "no rules line": CLEAN.partition("\n")[2],
    "a deal": "deal: 12345\nscorpion: 1\nrules: classic",
    "a title that starts like a field": "Moves as played\n" + CLEAN,
    "a link in a file": "/?deal=12345&rules=classic\r\n".encode("utf-8-sig"),
    "a link": "https://example.org/play/?deal=12345&rules=classic#top",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_typed_forms_read_alike(text):
    assert str(Game.parse(text).position) == CLEAN


BAD = [
    (CLEAN.replace("KC", "KD"), "line 4: KD appears twice; it is also on line 3"),
    (CLEAN.replace("5D 3C", "5D"), "line 3: 3C is missing"),
    (CLEAN.replace("3C", "<3C>"), "line 3: face-down 3C lies on face-up 5D"),
    (CLEAN.replace("5S 7D QS", "5S 7D"), "line 2: the reserve holds three cards or none"),
    (CLEAN.replace("JH", "1H"), "line 6: '1H' is not a card"),
    (CLEAN + "moves: AD\n 3C", "line 11: move 2 ('3C') is illegal: 3C needs 4C"),
    ("colour: red\nscorpion: 2\nwhat: ever", "line 2: this record is version 2, from a newer"),
    (CLEAN.replace("classic", "open"), "line 3: open rules have no face-down cards"),
    (CLEAN.replace("classic", "spider"), "line 1: 'spider' is not a rule set"),
    (CLEAN + "deal: 3", "line 10: a record starts from a deal or a position"),
    (CLEAN + "8: AS", "line 10: there is no column 8: classic rules have 7 columns"),
    (CLEAN + "11: AS", "line 10: '11: AS' is not a field"),
    (CLEAN + "7:", "line 10: '7:' is also on line 9"),
    (CLEAN.partition("7:")[0], "column 7 is missing"),
    (CLEAN.replace("<QC>", "?? ??"), "2 cards are ??, but 1 are missing: QC"),
    ("", "no game found"),
    ("deal: 1\nmoves: " + "7D " * 10_001, "at most 10,000 moves"),
    ("deal: 1\n" + "#" * 1_000_000, "over 1 MB"),
    ("http://localhost/?rules=open", "no ?deal="),
    ("http://localhost/?deal=1&moves=7D,7D", "move 2 ('7D') is illegal"),
]


@pytest.mark.parametrize(("text", "message"), BAD, ids=[message for _, message in BAD])
def test_bad_text_gets_its_line_and_cause(text, message):
    with pytest.raises(ScorpionError, match=re.escape(message)):
        Game.parse(text)


def test_moves_may_span_lines_and_come_first():
    game = Game.parse("moves: 7d,\n  7♣\n\n5s\ndeal: 1")
    assert str(game) == "scorpion: 1\nrules: open\ndeal: 1\nmoves: 7D 7C 5S\n"


def test_a_position_is_settled_as_it_is_read():
    game = table(f"<2D> <AD> {run_of('C')}", run_of("D", "K", "3"))
    assert "1: <2D> AD\n" in str(game.position)


def test_the_rules_argument_fills_in_but_never_overrides():
    assert str(Game.parse("deal: 12345", "classic").position) == CLEAN
    with pytest.raises(ScorpionError, match="under classic rules, but open was asked for"):
        Game.parse(CLEAN, "open")


def test_unseen_cards_round_trip_and_cannot_be_turned_up():
    seen = Game.deal(12345, "classic").position.visible()
    game = Game.parse(str(seen))
    assert game.position == seen
    with pytest.raises(ScorpionError, match="would turn face up"):
        game.play("deal")
