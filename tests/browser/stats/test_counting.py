"""How games are counted, and the exported file."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorpion import Game, solve
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK
from tests.browser.records import (
    FIGURES,
    FULL_STORAGE,
    HEARS_NOTHING,
    NO_STORAGE,
    SESSION,
    figures,
    file_of,
    import_file,
    open_statistics,
    play_quickly,
    result,
    stored,
)
from tests.browser.table import game_after


def assert_accessible(table):
    """No axe violation, no sideways scrolling and no small target in the open panel."""
    assert Axe().run(table.page, context="dialog").response["violations"] == []
    assert table.find(".panel-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
    sides = table.find("dialog button:visible").evaluate_all(
        "(buttons) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight])"
    )
    assert min(sides) >= 24


def test_a_win_is_recorded_at_once_and_only_once(new_table):
    table = new_table().open("?deal=12")
    later = new_table(beside=table)
    play_quickly(table, OPEN_WIN.moves[:-1])
    # Read in the task of the winning move, before any timer or closing handler can run.
    at_once = table.page.evaluate(
        f"async (move) => {{ {SESSION} session.play(move); return {{ ...localStorage }}; }}",
        OPEN_WIN.moves[-1],
    )
    table.page.close()
    first = stored(later.open("?deal=12"))
    assert first.items() <= at_once.items()
    for name in ("Undo", "Redo", "Undo"):
        later.press(name)
    later.reload().play(OPEN_WIN.moves[-1])
    later.press("Undo")
    shown = figures(later.open("?deal=1"))
    assert stored(later) == first
    assert (shown["Played"], shown["Won"]) == (["1", ""], ["1", "100%"])
    assert (shown["Wins"], shown["Fewest moves"]) == (["1", "0"], ["49", "\N{EN DASH}"])


def test_a_game_left_and_later_won_is_a_win_that_outlives_its_save(table):
    table.open("?deal=12").play(*OPEN_WIN.moves[:2])
    table.press("Undo")
    assert figures(table)["Played"] == ["1", "1 in play"]
    table.open("?deal=1").play("7D")
    panel = open_statistics(table)
    expect(panel.locator("li b")).to_have_text(["In play", "Unfinished"])
    table.press("Reopen Deal 12")
    table.expect_game(game_after(OPEN_WIN, 1))
    play_quickly(table, OPEN_WIN.moves[1:])
    table.open("?deal=2").page.evaluate("""async () => {
        const { saves, library } = app;
        for (let deal = 100; deal < 300; deal++)
            saves.save(createGame({ deal: String(deal), steps: ["deal"] }), "playing");
        library.forgetOldest();
    }""")
    shown = figures(table)
    assert (shown["Played"][0], shown["Streak"][0], shown["Wins"]) == ("2", "1", ["0", "1"])
    expect(open_statistics(table).locator("li").first).to_contain_text("with undo")
    table.press("Replay Deal 12")
    table.expect_game(game_after(OPEN_WIN, 0))


def test_two_tabs_lose_nothing_and_one_game_in_both_counts_once(new_table):
    left = new_table(script=HEARS_NOTHING).open("?deal=12")
    left.play(OPEN_WIN.moves[0])
    right = new_table(beside=left).open("?deal=12")
    right.play("deal")
    play_quickly(left, OPEN_WIN.moves[1:])
    left.page.evaluate("frozen = false")
    right.switch_to("Classic")
    panel = open_statistics(left)
    expect(panel.locator("li b")).to_have_text(["Won"])
    expect(panel.get_by_role("button", name="Classic")).to_have_count(0)
    play_quickly(right.open("?deal=56&rules=classic"), CLASSIC_WIN.moves)
    panel.get_by_role("button", name="Classic").click()
    expect(panel.locator("li b")).to_have_text(["Won"])
    open_statistics(right).get_by_role("button", name="All face up", exact=True).click()
    right.press("Reopen Deal 12")
    right.expect_game(game_after(OPEN_WIN))


def test_looking_is_not_playing_and_borrowed_games_set_no_record(table):
    table.open("?deal=1").open(OPEN_WIN.query())
    table.press("Undo")
    table.press("Redo")
    assert stored(table.open("?deal=2")) == {}
    table.open(OPEN_WIN.query(48)).play(OPEN_WIN.moves[-1])
    table.page.evaluate(
        f"""async (moves) => {{ {SESSION}
            const {{ faceDown: hidden, ...piles }} = session.state.game.positions[48];
            const start = {{ ...piles, hidden }};
            for (const data of [{{ start }}, {{ deal: "12", steps: moves.slice(0, 48) }}]) {{
                session.begin(createGame(data));
                session.play(moves[48]);
            }}
        }}""",
        OPEN_WIN.moves,
    )
    shown = figures(table)
    assert (shown["Wins"], shown["Streak"]) == (["0", "3"], ["0", "best 0"])
    assert shown["Best time"] == shown["Fewest moves"] == ["\N{EN DASH}", "\N{EN DASH}"]


def test_time_while_hidden_is_no_part_of_a_record(table):
    clock = table.page.clock
    clock.install(time=0)
    table.open("?deal=12")
    clock.pause_at(3600)
    table.play(OPEN_WIN.moves[0])
    for hidden, seconds in ((False, 20), (True, 600), (False, 45)):
        table.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        clock.fast_forward(seconds * 1000)
    play_quickly(table, OPEN_WIN.moves[1:])
    clock.fast_forward(60_000)
    assert figures(table)["Best time"][0] == "1:05"


def test_streaks_and_records(new_table):
    table = new_table((348, 261), timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time("2027-03-01T12:00:00Z")  # 2 March there
    panel = open_statistics(table.open("?deal=1"))
    days = ["02-20", "02-21", "02-22", "02-28", "03-01"]
    history = [result(i, daily=f"2027-{day}") for i, day in enumerate(days)]
    history += [
        result(5, "stuck", winnable=True),
        result(6, moves=55, elapsed=61_000),
        result(7, "playing", winnable=False),
        result(8, moves=50, assists=["verdict", "<b>hint</b>"]),
        result(9, "playing", deal="1006", winnable=True),
        result(10, "stuck", assists=["link"], winnable=True),
        result(11, moves=40, elapsed=9000, assists=["solution"]),
        result(12, "playing", deal="9" * 20, winnable=True),
        result(13, "stuck", rules="classic"),
    ]
    import_file(table, file_of(*history), "Imported 14 games")
    assert panel.evaluate(FIGURES) == {
        "Played": ["13", "1 in play"],
        "Won": ["8", "73%"],
        "Streak": ["3", "best 5"],
        "Daily streak": ["2", "best 3"],
        "Records": ["Without help", "With help"],
        "Wins": ["6", "2"],
        "Best time": ["1:01", "5:00"],
        "Fewest moves": ["55", "50"],
    }
    expect(panel).to_contain_text("with the coach, <b>hint</b>")
    expect(panel.locator("li", has_text="Deal 1007").locator("b")).to_have_text("Unfinished")
    assert_accessible(table)
    table.press("Close")
    table.page.clock.set_fixed_time("2027-03-02T12:00:00Z")
    assert figures(table)["Daily streak"] == ["0", "best 3"]


def test_a_won_daily_deal_starts_the_daily_streak(table):
    table.page.clock.set_fixed_time("2027-03-01T12:00:00")
    table.open("?deal=1").press("Menu")
    table.press("Daily deal")
    table.press("Play today's deal")
    expect(table.find("#deal")).not_to_have_text("Deal 1")
    game = Game.deal(table.page.url.partition("deal=")[2])
    play_quickly(table, [str(move) for move in solve(game.position).moves])
    panel = open_statistics(table)
    assert panel.evaluate(FIGURES)["Daily streak"] == ["1", "best 1"]
    expect(panel.locator("li")).to_contain_text("Won Daily Mar 1")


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


DAMAGED = """for (const [i, text] of ["{", "null", '{"version":1,"value":{"id":"2"}}'].entries())
    if (location.host) localStorage.setItem(`scorpion:result:${i}`, text);"""


@pytest.mark.parametrize(
    "script", [NO_STORAGE, FULL_STORAGE, DAMAGED], ids=["blocked", "full", "damaged"]
)
def test_a_win_counts_whatever_the_state_of_storage(new_table, script):
    table = new_table(script=script).open("?deal=12")
    play_quickly(table, OPEN_WIN.moves)
    panel = open_statistics(table)
    assert panel.evaluate(FIGURES)["Won"] == ["1", "100%"]
    assert ("not saving results" in panel.inner_text()) == (script != DAMAGED)


def test_an_unwinnable_deal_spares_the_streak_once_it_is_left(new_table):
    assert solve(game_after(STUCK, 0).position).verdict == "unwinnable"
    table = new_table().open("?deal=56&rules=classic")
    play_quickly(table, CLASSIC_WIN.moves)
    play_quickly(table.open("?deal=48&rules=classic"), STUCK.moves)
    outcomes = open_statistics(table).locator("li b")
    table.page.wait_for_function(
        "() => Object.values(localStorage).some((text) => text.includes('\"winnable\":false'))",
    )
    expect(outcomes).to_have_text(["Stuck", "Won"])
    panel = open_statistics(table.open("?deal=1&rules=classic"))
    expect(outcomes).to_have_text(["Unwinnable", "Won"])
    assert panel.evaluate(FIGURES)["Streak"] == ["1", "best 1"]
    table.press("Review Deal 48")
    expect(table.find("#review")).to_contain_text("No move was at fault")
    table.expect_game(game_after(STUCK))
