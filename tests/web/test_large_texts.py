"""What /api/parse does with a megabyte, measured at the reader that it calls."""

import sys
import tracemalloc
import unicodedata

import pytest

from harness.support import CLASSIC_12345, run_of, table
from scorpion import Game, ScorpionError
from scorpion.engine.notation import MAX_BYTES, MAX_MOVES

MOST_CALLS = 1_000_000
MOST_MEMORY = 20 * MAX_BYTES
LIGATURE = "\ufdfa"  # NFKC makes 18 characters of it.
ACCENTS = "\u0301\u0316"  # NFKC sorts a run of these by insertion.


def megabyte(repeated, start=""):
    room = MAX_BYTES - len(start.encode())
    return start + repeated * (room // len(repeated.encode()))


FLOODS = {
    "short titles": (megabyte("a:\n"), "over 50,000 lines"),
    "long titles": (megabyte("a title like moves or rules:\n"), "line 1001: no game found"),
    "blank lines": (megabyte("\n", "deal: 1"), "over 50,000 lines"),
    "comments": (megabyte("#a\r", "deal: 1"), "over 50,000 lines"),
    "empty moves lines": (megabyte("moves:\n", "deal: 1\n"), "over 50,000 lines"),
    "full moves lines": (megabyte("moves: 7D 7C 5S 7D 7C\n"), "at most 10,000 moves"),
    "one line of moves": (megabyte("7D ", "deal: 1\nmoves: "), "at most 10,000 moves"),
    "one column": (megabyte("?? ", "1: "), "line 1: the input has over 20,000 words"),
    "one title": (megabyte("a "), "no game found"),
    "a title to check": (megabyte("a ")[9:] + "\ndeal: 1", "over 50,000 characters"),
    "ligatures": (megabyte(LIGATURE, "deal: 1\nmoves: "), "is not a move"),
    "accents": (megabyte(ACCENTS, "deal: a"), "is not a deal number"),
    "a link's escapes": (megabyte("%41", "\ufeff /?deal=1&moves="), "over 100,000 characters"),
    "a link's fields": (megabyte("&a=b", "/?deal=1"), "over 100,000 characters"),
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_refused_with_little_work_and_memory(flood, monkeypatch):
    text, cause = FLOODS[flood]
    calls, normalize = 0, unicodedata.normalize

    def count_call(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    def normalize_little(form, characters):
        assert len(characters) < 100, "one such call can take minutes"
        return normalize(form, characters)

    monkeypatch.setattr(unicodedata, "normalize", normalize_little)
    tracemalloc.start()
    sys.setprofile(count_call)
    try:
        with pytest.raises(ScorpionError, match=cause):
            Game.parse(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        sys.setprofile(None)
        monkeypatch.undo()  # With -v, pytest normalizes the test's name.
        tracemalloc.stop()
    assert calls < MOST_CALLS
    assert peak < MOST_MEMORY


def test_the_longest_game_is_read_however_loosely_it_is_typed():
    start = str(table("KS", run_of("S", "Q")).position)
    there_and_back = "# there\r\nmoves: K♠\ufe0f-3\r\n\r\n# back\r\nmoves: K♠\ufe0f-1\r\n\r\n"
    text = "Some notes: on this game\n" * 1000 + start + there_and_back * (MAX_MOVES // 2)
    assert len(Game.parse(text).moves) == MAX_MOVES


def test_the_longest_link_is_read_as_far_as_its_moves():
    with pytest.raises(ScorpionError, match="move 1 "):
        Game.parse("https://example.org/?deal=1&moves=" + "KS-3%2C" * MAX_MOVES)


def test_a_comment_may_fill_the_megabyte():
    assert Game.parse(megabyte(LIGATURE, "deal: 7 #")).number == 7


def test_full_width_and_styled_characters_are_read_as_plain_ones():
    full_width = {point: point + 0xFEE0 for point in range(0x21, 0x7F)} | {0x20: 0x3000}
    text = (CLASSIC_12345 + "# seen").replace("TD", "⑩\U0001d403").translate(full_width)
    assert str(Game.parse(text).position) == CLASSIC_12345


@pytest.mark.parametrize("end", ["\r\n", *"\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"], ids=ascii)
def test_every_kind_of_line_end_counts_as_one(end):
    with pytest.raises(ScorpionError, match="line 3: move 1"):
        Game.parse(f"deal: 1{end}{end}moves: AS")
