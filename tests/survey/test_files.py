import io
import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from scorpion import ScorpionError, survey
from scorpion.survey.reading import read_survey

SETTINGS = {"player": "random", "deals": "8-12", "rules": "open"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "survey.csv"


@pytest.fixture
def whole(path):
    survey.run(**SETTINGS, out=path)
    return path.read_bytes()


def first_lines(text, count):
    return b"".join(text.splitlines(keepends=True)[:count])


def assert_refused_untouched(path, cause, **changes):
    before = path.read_bytes()
    with pytest.raises(ScorpionError, match=re.escape(cause)):
        survey.run(**{**SETTINGS, **changes}, out=path)
    assert path.read_bytes() == before


def test_a_file_of_format_1_stays_readable(path):
    path.write_text(
        "deal,outcome,cards,runs,moves,reserve_dealt,opening_moves,"
        "player,rules,first_deal,last_deal,seed,max_nodes,version,format\n"
        "7,stuck,13,1,30,1,4,mine,classic,7,8,5,0,0.0.1,1\n"
        "8,won,52,4,50,1,0,mine,classic,7,8,5,0,0.0.1,1\n"
    )
    report = survey.load(path)
    assert (report.player, report.version, report.seed, report.wins) == ("mine", "0.0.1", 5, 1)
    assert (report.cards_mean, report.moves_mean, report.no_opening_move) == (32.5, 40, 1)


def test_a_file_that_the_first_release_wrote_loads():
    report = survey.load(Path(__file__).with_name("written-by-0.1.0.csv"))
    assert (report.player, report.rules, report.version) == ("solver", "classic", "0.1.0")
    assert (report.deals, report.wins, report.moves_mean) == (10, 2, 10.4)


@pytest.mark.parametrize("padding", [b"", b"\0" * 5000], ids=["kill", "power cut"])
def test_a_file_cut_at_any_byte_resumes_to_the_same_bytes(path, whole, padding):
    expected = survey.load(path)
    for length in range(len(whole) - 1):
        path.write_bytes(whole[:length] + padding)
        assert survey.run(**SETTINGS, out=path) == expected
        assert path.read_bytes() == whole


def test_resuming_plays_only_the_missing_deals(path, whole):
    path.write_bytes(first_lines(whole, 4))
    steps = []
    survey.run(**SETTINGS, out=path, progress=lambda *step: steps.append(step))
    assert steps == [(3, 5), (5, 5)]


RESAVED = {
    "windows": lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
    "semicolons": lambda text: text.replace(b",", b";"),
    "tabs": lambda text: text.replace(b",", b"\t"),
    "quotes": lambda text: re.sub(rb"[^,\n]+", rb'"\g<0>"', text),
    "spaces": lambda text: text.replace(b",", b", "),
    "empty rows": lambda text: text.replace(b"\n", b"\n,,,\n\n"),
    "trailing separator": lambda text: text.replace(b"\n", b",\n"),
    "trailing separator on rows": lambda text: text.replace(b",1\n", b",1,\n"),
    "sep line": lambda text: b"sep=;\n" + text.replace(b",", b";"),
    "sep line of its own": lambda text: b"\xef\xbb\xbfsep=~\r\n" + text.replace(b",", b"~"),
    "title": lambda text: b"My survey,,\n\n" + text,
    "no last line end": bytes.rstrip,
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_file_saved_by_another_program_resumes(path, whole, resave):
    expected = survey.load(path)
    path.write_bytes(resave(first_lines(whole, 3)))
    assert survey.run(**SETTINGS, out=path) == expected
    assert survey.load(path) == expected


@pytest.mark.parametrize("form", ["windows", "semicolons", "trailing separator", "sep line"])
def test_new_rows_take_the_form_of_the_old(path, whole, form):
    path.write_bytes(RESAVED[form](first_lines(whole, 3)))
    survey.run(**SETTINGS, out=path)
    assert path.read_bytes() == RESAVED[form](whole)


REARRANGED = {
    "a note at the end": lambda cells: [*cells, b'"well, hard"'],
    "an index in front": lambda cells: [b"" if cells[0] == b"deal" else b"0", *cells],
    "a column between": lambda cells: [*cells[:3], b"7", *cells[3:]],
    "reversed": lambda cells: cells[::-1],
    "two counts swapped": lambda cells: [*cells[:4], cells[6], cells[5], cells[4], *cells[7:]],
}


@pytest.mark.parametrize("rearrange", REARRANGED.values(), ids=REARRANGED)
def test_added_or_moved_columns_are_reported_on_but_not_resumed(path, whole, rearrange):
    expected = survey.load(path)
    text = b"".join(b",".join(rearrange(row.split(b","))) + b"\n" for row in whole.splitlines())
    path.write_bytes(text)
    assert survey.load(path) == expected
    path.write_bytes(first_lines(text, 3))
    assert_refused_untouched(path, "no survey resumes it")


class Endless(io.RawIOBase):
    def __init__(self, start, repeated):
        self.waiting, self.repeated, self.given = start, repeated, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        assert self.given < 200_000_000, "still reading"
        self.waiting += self.repeated * (len(buffer) // len(self.repeated) + 1)
        buffer[:], self.waiting = self.waiting[: len(buffer)], self.waiting[len(buffer) :]
        self.given += len(buffer)
        return len(buffer)


@pytest.mark.parametrize(
    ("lines", "repeated", "cause"),
    [
        (0, b"\0", "goes on and on"),
        (0, b"y\n", "starts with its header"),
        (0, b"sep=,\n", "starts with its header"),
        (3, b"\n", "goes on and on"),
        (3, b'"",""\r\n', "goes on and on"),
        (6, b",", "goes on and on"),
    ],
)
def test_an_endless_file_is_refused(whole, lines, repeated, cause):
    with pytest.raises(ScorpionError, match=cause):
        read_survey(io.BufferedReader(Endless(first_lines(whole, lines), repeated)), "pipe")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"player": "greedy"}, "player random, not greedy"),
        ({"rules": "classic"}, "rules open, not classic"),
        ({"deals": "8-13"}, "last_deal 12, not 13"),
        ({"deals": "7-12"}, "first_deal 8, not 7"),
        ({"seed": 1}, "seed 0, not 1"),
    ],
)
def test_other_settings_are_refused(path, whole, change, cause):
    path.write_bytes(whole[:-9])
    assert_refused_untouched(path, cause, **change)


def test_another_node_budget_is_refused(path):
    survey.run("solver", "8-12", max_nodes=9, out=path)
    assert_refused_untouched(path, "max_nodes 9, not 10", player="solver", max_nodes=10)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: b"my notes", "starts with its header"),
        (lambda text: b"\x89PNG\r\n\0\0x", "starts with its header"),
        (lambda text: b"x" * 100_000, "not the text of a survey file"),
        (lambda text: text.replace(b"outcome,", b""), "column 2 is 'cards'"),
        (lambda text: text.replace(b"format", b"format,moves"), "has moves twice"),
        (lambda text: b"sep=;\n", "starts with its header"),
        (lambda text: text.decode().encode("utf-16"), "UTF-16"),
        (lambda text: text.replace(b"\n", b"\r"), "bare CR"),
        (lambda text: text.replace(b"\n", b",note\n"), "column 16 is 'note'"),
        (lambda text: text.replace(b",1\n", b",2\n"), "format '2', but has format 1's columns"),
        (lambda text: text.replace(b",1\n", b",3\n"), "format '3', and this Scorpion reads"),
        (lambda text: re.sub(rb"[^,]+,1\n", b"0.0.1,1\n", text), "version 0.0.1, not"),
        (lambda text: re.sub(rb"\n9,.*", b"", text), "line 3: deal 10 stands where 9"),
        (lambda text: re.sub(rb"\n9,.*", rb"\g<0>\g<0>", text), "deal 9 stands where 10"),
        (lambda text: text + text.splitlines(True)[-1], "follows the survey's last"),
        (lambda text: text.replace(b"\n9,", b"\n9E+0,"), "'9E+0', not a whole number"),
        (lambda text: text.replace(b",won,", b",stuck,"), "no game ends stuck with 52"),
        (lambda text: text.replace(b",won,", b",yes,"), "the outcome is 'yes'"),
        (lambda text: first_lines(text, 3) + b"checked so far", "this one has 1"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused(path, whole, damage, cause):
    path.write_bytes(damage(whole))
    assert_refused_untouched(path, cause)


@pytest.mark.thorough
def test_the_games_of_an_earlier_fair_player_are_read_but_not_added_to(path):
    survey.run("fair", "1-3", out=path, workers=1)
    path.write_bytes(path.read_bytes().replace(b"+fair2", b""))
    assert survey.load(path).deals == 3
    path.write_bytes(first_lines(path.read_bytes(), 2))
    with pytest.raises(ScorpionError, match="version"):
        survey.run("fair", "1-3", out=path, workers=1)


@pytest.mark.parametrize(("lines", "cause"), [(1, "holds no deals"), (3, "holds 2 of its 5 deals")])
def test_an_unfinished_file_gives_no_report(path, whole, lines, cause):
    path.write_bytes(first_lines(whole, lines))
    with pytest.raises(ScorpionError, match=cause):
        survey.load(path)


def test_two_surveys_cannot_share_a_file(path, whole):
    def intrude(done, total):
        with pytest.raises(ScorpionError, match="another survey is writing"):
            survey.run(**SETTINGS, out=path)

    path.write_bytes(first_lines(whole, 3))
    survey.run(**SETTINGS, out=path, progress=intrude)
    assert path.read_bytes() == whole
    assert list(path.parent.iterdir()) == [path]


def test_a_drive_with_no_locks_still_takes_a_survey(path, monkeypatch):
    monkeypatch.setattr("filelock.lock_descriptor", Mock(side_effect=OSError("no locks")))
    assert survey.run(**SETTINGS, out=path) == survey.load(path)
