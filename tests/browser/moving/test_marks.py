"""What players bring from other solitaires."""

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.coach import ask, setting
from tests.browser.lines import OPEN_WIN, STUCK
from tests.browser.records import saved_games
from tests.browser.table import game_after


def test_an_exposed_card_that_cannot_move_lights_the_card_that_can_land_on_it(any_table):
    table = any_table.open("?deal=1")
    table.tap(table.card("8C"))
    expect(table.find("[data-follower]")).to_have_attribute("data-card", "7C")
    expect(table.notice).to_contain_text("can go on it")


def test_a_setting_marks_every_card_that_can_move(table):
    setting(table.open(OPEN_WIN.query(0)), "Mark the cards that can move", True)
    for played in range(3):
        marked = table.find("[data-can-move]").evaluate_all(
            "(all) => all.map((it) => it.dataset.card)"
        )
        moves = game_after(OPEN_WIN, played).legal_moves()
        assert set(marked) == {str(move.card) for move in moves if move.card}
        table.play(OPEN_WIN.moves[played])


@pytest.mark.parametrize("way", ["Escape", "right"])
def test_escape_or_a_right_click_cancels_a_drag(table, way):
    table.open("?deal=1").hold(table.card("7C"))
    table.slide_to(*table.centre(table.card("8C")))
    expect(table.find(".carried")).to_have_count(7)
    table.keys(way) if way == "Escape" else table.page.mouse.down(button=way)
    expect(table.find(".carried")).to_have_count(0)
    table.release()
    table.expect_game(Game.deal(1))


def test_the_board_is_pinched_in_and_out_and_no_card_moves(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    x, y = table.centre(table.card("4C"))
    for spreads, zoomed in ((range(20, 150, 10), "> 1.5"), (range(150, 0, -10), "< 1.1")):
        table.fingers("Start", (x, y - spreads[0], 0), (x, y + spreads[0], 1))
        for spread in spreads:
            table.fingers("Move", (x, y - spread, 0), (x, y + spread, 1))
        table.fingers("End")
        table.page.wait_for_function(f"() => visualViewport.scale {zoomed}")
    table.expect_game(Game.deal(1))


def test_show_me_steps_back(table):
    bar = ask(table.open(OPEN_WIN.query(3)), "Show me")
    table.press("Pause")
    before, line = table.columns(), bar.locator("p").inner_text()
    table.press("Step")
    table.press("Back")
    expect(bar.locator("p")).to_have_text(line)
    assert table.columns() == before


def test_a_button_that_ends_the_game_takes_no_second_tap_meant_for_another(any_table):
    table = any_table.open(STUCK.query())
    point = table.centre(table.button("Rewind"))
    table.tap_at(*point)
    new_deal = table.find("#coach").get_by_role("button", name="New deal")
    slide = """(button, [x, y]) => { const box = button.getBoundingClientRect();
        button.style.translate = `${x - box.x - 20}px ${y - box.y - 20}px`; }"""
    new_deal.evaluate(slide, point)
    expect(table.find(".bar:visible")).to_have_count(1)
    table.tap_at(*point, after=0.6)
    table.expect_game(game_after(STUCK))
    table.tap_at(*point, after=1.5)
    expect(table.find("#deal")).not_to_have_text("Deal 48")


def test_a_tapped_move_is_drawn_first_and_saved_even_if_the_tab_closes(new_table):
    table = new_table().open("?deal=12")
    other = new_table(beside=table).open("?deal=1")
    # No frame ever comes, so only the closing can save it.
    table.page.evaluate("() => { IntersectionObserver.prototype.observe = () => {}; }")
    table.tap(table.card("5C"))
    assert table.columns() == [list(map(str, c)) for c in game_after(OPEN_WIN, 1).position.columns]
    assert saved_games(table) == {}
    table.page.goto("about:blank")
    other.page.wait_for_function("() => Object.keys(localStorage).join().includes(':game:')")
    assert [game["value"]["steps"] for game in saved_games(other).values()] == [["5C"]]
