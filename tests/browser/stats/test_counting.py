"""Which games count, as what, and when."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, lost_line
from harness.browser.table import game_after
from harness.support import thorough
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
    unjudged,
    win_deals,
)
from tests.browser.workers import Workers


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
    assert first.items() <= unjudged(at_once).items()
    for name in ("Undo", "Redo", "Undo"):
        later.press(name)
    later.reload().play(OPEN_WIN.moves[-1])
    later.press("Undo")
    shown = figures(later.open("?deal=1"))
    assert stored(later) == first
    assert (shown["Played"], shown["Won"]) == (["1", ""], ["1", "100%"])
    assert (shown["Wins"], shown["Best time"][1]) == (["1", "0"], "\N{EN DASH}")


@pytest.mark.thorough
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
        const { saves, games } = app;
        for (let deal = 100; deal < 300; deal++)
            saves.save(createGame({ deal: String(deal), steps: ["deal"] }), "playing");
        games.forgetOldest();
    }""")
    shown = figures(table)
    assert (shown["Played"][0], shown["Streak"][0], shown["Wins"]) == ("2", "1", ["0", "1"])
    expect(open_statistics(table).locator("li").first).to_contain_text("with undo")
    table.press("Replay Deal 12")
    table.expect_game(game_after(OPEN_WIN, 0))


@pytest.mark.thorough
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


@pytest.mark.thorough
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
    assert shown["Best time"] == ["\N{EN DASH}", "\N{EN DASH}"]


@pytest.mark.thorough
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


DAMAGED = """for (const [i, text] of ["{", "null", '{"version":1,"value":{"id":"2"}}'].entries())
    if (location.host) localStorage.setItem(`scorpion:result:${i}`, text);"""


@pytest.mark.parametrize(
    "script",
    [thorough(NO_STORAGE), FULL_STORAGE, thorough(DAMAGED)],
    ids=["blocked", "full", "damaged"],
)
def test_a_win_counts_whatever_the_state_of_storage(new_table, script):
    table = new_table(script=script).open("?deal=12")
    play_quickly(table, OPEN_WIN.moves)
    panel = open_statistics(table)
    assert panel.evaluate(FIGURES)["Won"] == ["1", "100%"]
    assert ("not saving results" in panel.inner_text()) == (script != DAMAGED)


def test_a_deal_known_to_be_unwinnable_does_not_lower_the_win_rate(table):
    panel = open_statistics(table.open("?deal=1"))
    history = [result(0), result(1, "stuck", winnable=False), result(2, "stuck", winnable=True)]
    import_file(table, file_of(*history), "Imported 3 games")
    assert (panel.evaluate(FIGURES)["Played"][0], panel.evaluate(FIGURES)["Won"]) == (
        "3",
        ["1", "50%"],
    )


@pytest.mark.thorough
def test_a_win_is_stored_with_the_press_of_finish(new_table):
    table = new_table().open("?deal=12")
    play_quickly(table, OPEN_WIN.moves[:-2])
    table.press("Dismiss")
    table.play(OPEN_WIN.moves[-2])
    expect(table.button("Finish")).to_have_count(0)
    later = new_table(beside=table)
    choose(table, "Finish")
    table.page.close()
    assert figures(later.open("?deal=1"))["Wins"] == ["1", "0"]
    later.open("?deal=12").press("Undo")
    expect(later.score("Moves")).to_have_text("48")


@pytest.mark.thorough
def test_a_loss_stays_when_back_returns_to_its_game(table):
    lost = lost_line()
    win_deals(table, 1)
    play_quickly(table.open(lost.query(0)), lost.moves)
    assert figures(table.open())["Won"] == ["1", "50%"]
    table.page.go_back()
    table.ready().expect_game(game_after(lost))
    assert figures(table)["Won"] == ["1", "50%"]


def test_one_worker_learns_every_unknown_verdict(table):
    workers = Workers(table)
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(*(result(number, "stuck") for number in range(20))), "20")
    table.page.wait_for_function("() => workers.all[1]?.ended")
    assert workers.ended == [False, True]
    assert '"winnable":null' not in "".join(stored(table).values())
