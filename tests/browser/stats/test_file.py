"""The file of statistics: its encodings, its older versions, and damage."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.lines import OPEN_WIN
from tests.browser import RELEASED
from tests.browser.records import (
    file_of,
    import_file,
    open_statistics,
    play_quickly,
    result,
    stored,
    tiles,
)


def test_the_first_releases_export_is_imported(table):
    open_statistics(table.open("?deal=5"))
    import_file(table, (RELEASED / "statistics.json").read_bytes(), "Imported 5 games")
    expect(table.find(".recent .won").first).to_contain_text("49 moves")


def test_an_export_is_imported_once_in_any_encoding_and_never_undoes_a_win(new_table):
    home = new_table().open("?deal=12")
    play_quickly(home, OPEN_WIN.moves)
    open_statistics(home)
    with home.page.expect_download() as download:
        home.press("Export")
    text = download.value.path().read_text(encoding="utf-8")
    (win,) = json.loads(text)["results"]
    earlier = file_of({**win, "status": "playing", "moves": 1, "at": 5, "deal": None})

    away = new_table().open("?deal=1")
    open_statistics(away)
    import_file(away, earlier, "Imported 1 game")
    import_file(away, text, "Imported 1 game")
    copies = [text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")]
    copies += [
        f"\ufeff{text}".encode("utf-16-be"),
        *(text.replace("\n", e) for e in ("\r\n", "\r")),
    ]
    for content in [earlier, *copies]:
        import_file(away, content, "nothing new")
    assert stored(away) == stored(home)


@pytest.mark.thorough
def test_a_bad_file_changes_nothing_and_says_why(table):
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(result(0, "playing", winnable=True)), "Imported 1 game")
    before = stored(table)
    good = result(0)
    causes = {
        b"": "does not hold Scorpion statistics",
        b"null": "does not hold Scorpion statistics",
        bytes(range(256)): "does not hold Scorpion statistics",
        b"[" * 100_000: "does not hold Scorpion statistics",
        b" " * 10_000_001: "over 10 MB",
        file_of(good)[:-20]: "cut short",
        file_of(good, games={}): "no list of saved games",
        file_of(good, games=[{"id": "a"}]): "saved game 1 is damaged",
        file_of(good, version=4): "version 4, from a newer Scorpion",
        file_of(good, version="1"): "no valid version",
        file_of(good, resets=[{"id": "a"}]): "list of resets is damaged",
        file_of(results={}): "no list of results",
        file_of(good, None): "result 2 has no valid “id”",
    }
    damage = {"rules": "__proto__", "deal": 12, "daily": "2027-02-30", "at": 1e300, "moves": -1}
    for field, value in {**damage, "id": "<img src=x>", "assists": [{}]}.items():
        causes[file_of(good, result(1, **{field: value}))] = f"result 2 has no valid “{field}”"
    for content, cause in causes.items():
        import_file(table, content, cause)
        assert stored(table) == before

    table.page.evaluate("""() => {
        for (let size = 1 << 22, i = 0; size > 100; i++)
            try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }
        localStorage.setItem(0, localStorage.getItem(0).slice(1000));
    }""")
    import_file(table, file_of(*map(result, range(50))), "storage is full")
    assert stored(table) == before
    expect(table.find("dialog li")).to_have_count(1)


def test_a_file_of_version_2_gives_the_figures_that_it_gave_in_its_release(table):
    text = (RELEASED / "statistics-2.json").read_text(encoding="utf-8")
    assert json.loads(text)["version"] == 2
    open_statistics(table.open("?deal=7"))
    import_file(table, text, "Imported 9 games")
    import_file(table, text, "nothing new")
    assert tiles(table) == {
        "Played": ["7", "1 in play"],
        "Won": ["3", "50%"],
        "Streak": ["0", "best 1"],
    }
