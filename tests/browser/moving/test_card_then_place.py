"""Players who tap a card and then its place: the guard that spares them, and their setting."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import expect_words, game_field, setting
from harness.browser.lines import OPEN_WIN, PHONE, TINY, Line
from harness.browser.table import game_after, mouse_only_if_thorough
from harness.support import thorough
from scorpion import Game

KING_TO_A_SPACE = Line(
    87, "classic", "JH TH 2C 3S TC deal 5D AH 5C QH 6H 7D QS 9D KD-6 AD 8D 9H 2D 3C KC-4"
)
LAST_MOVE = Line(31, "classic", "7D 6S 7H AC 6H 8H 9H 8C AD deal 5C 6C TD")
TWO_TAPS = {"two-taps": True}


def tap_both(table, card, place, after=0.7):
    """Aims at the place as it lay before the first tap."""
    second = table.centre(place)
    table.tap_at(*table.centre(card))
    table.tap_at(*second, after=after)
    return second


def in_column(table, column, face):
    return table.column(column).locator(f"[data-card='{face}']").last


@pytest.mark.thorough
def test_a_tap_where_a_move_landed_does_nothing_but_say_so(any_table):
    """Four of these moves finish a run."""
    table = any_table.open(OPEN_WIN.query(0))
    for played, move in enumerate(game_after(OPEN_WIN).moves, start=1):
        if move.card is None or move.column:
            table.play(str(move))
            continue
        tap_both(table, table.card(move.card), table.card(move.card.target))
        table.expect_game(game_after(OPEN_WIN, played))
        expect_words(table.notice, f"One tap was enough to move {move.card.symbol}")


@pytest.mark.thorough
def test_all_of_an_empty_column_is_where_a_king_landed(new_table):
    table = new_table(PHONE, touch=True)
    for share in (0.05, 0.2, 0.35, 0.5):
        box = table.open(KING_TO_A_SPACE.query(-1)).column(4).bounding_box()
        table.tap_at(*table.centre(table.card("KC")))
        table.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] * share, after=0.7)
        table.expect_game(game_after(KING_TO_A_SPACE))
        expect(table.notice).to_contain_text("One tap")


def test_a_button_that_appears_where_the_move_landed_is_not_pressed(new_table):
    table = new_table(TINY, touch=True).open(LAST_MOVE.query(-1))
    spot = tap_both(table, table.card("TD"), table.card("JD"), after=1.2)
    assert table.frame.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('.bar')", spot
    )
    expect(table.notice).to_contain_text("For two taps, see Settings.")
    expect(table.find("#no-moves")).to_be_visible()
    table.expect_game(game_after(LAST_MOVE))


def test_the_guard_holds_in_a_puzzle(new_table):
    table = new_table(PHONE, touch=True).open("?puzzle=12")
    expect(table.find("#puzzle")).to_be_visible()
    table.frame.evaluate("""() => { window.moved = [];
        app.events.on("show", ({ kind, step }) => kind === "moved" && moved.push(step)); }""")
    tap_both(table, table.card("5H"), table.card("6H"))
    assert table.frame.evaluate("moved") == ["5H"]


@pytest.mark.parametrize("pauses", [[0.7, 0.5], thorough([2])], ids=["again", "later"])
@mouse_only_if_thorough
def test_a_player_who_means_the_second_move_can_make_it(any_table, pauses):
    table, game = any_table.open(OPEN_WIN.query(3)), game_after(OPEN_WIN, 4)
    table.tap_at(*table.centre(table.card("9S")))
    for pause in pauses:
        table.tap_at(*table.centre(table.card("TS")), after=pause)
    game.play("TS")
    table.expect_game(game)


@mouse_only_if_thorough
def test_a_tap_never_changes_the_move_before_it(any_table):
    table = any_table.open("?deal=5&rules=one-suit")
    table.tap_at(*table.centre(in_column(table, 5, "5S")))
    (first,) = game_field(table, "steps")
    assert not first.endswith("-3")
    table.tap_at(*table.centre(in_column(table, 3, "6S")), after=1)
    assert game_field(table, "steps")[0] == first


@pytest.mark.parametrize(
    ("answer", "wanted"), [("Use two taps", "true"), thorough("Dismiss", "false")]
)
def test_the_setting_is_offered_until_it_is_answered(new_table, answer, wanted):
    table = new_table(PHONE, touch=True).open(OPEN_WIN.query(0))
    tap_both(table, table.card("5C"), table.card("6C"))
    table.press(answer)
    tap_both(table.reload(), table.card("7C"), table.card("8C"))
    table.expect_game(game_after(OPEN_WIN, 2))
    expect(table.find("html")).to_have_attribute("data-two-taps", wanted)
    expect(table.find(".bar")).to_have_count(0)


@pytest.mark.parametrize("pause", [0.05, thorough(60)])
@mouse_only_if_thorough
def test_with_the_setting_a_card_goes_where_the_second_tap_says_however_soon(any_table, pause):
    table = any_table.open("?deal=5&rules=one-suit")
    setting(table, "Tap a card, then its place", True)
    tap_both(table, in_column(table, 5, "5S"), in_column(table, 3, "6S"), after=pause)
    table.expect_game(Game.parse("rules: one-suit\ndeal: 5\nmoves: 5S5-3"))


def test_with_the_setting_one_tap_only_picks_a_card_up_or_puts_it_down(new_table):
    table = new_table(PHONE, touch=True, settings=TWO_TAPS).open(OPEN_WIN.query(0))
    table.hold(table.card("5C"))
    table.page.wait_for_timeout(700)
    table.release()
    expect(table.find("[data-chosen]")).to_have_attribute("data-card", "5C")
    table.tap(table.card("5C"))
    expect(table.find("[data-chosen], .choice")).to_have_count(0)
    table.expect_game(game_after(OPEN_WIN, 0))


@pytest.mark.thorough
def test_with_the_setting_a_whole_game_is_played_at_speed(new_table):
    table = new_table(TINY, touch=True, settings=TWO_TAPS).open(OPEN_WIN.query(0))
    for move in game_after(OPEN_WIN).moves:
        taps = [table.find("[data-reserve]")]
        if move.card:
            place = table.column(move.column) if move.column else table.card(move.card.target)
            taps = [table.card(move.card), place]
        for each in taps:
            table.tap_at(*table.centre(each), after=0.05)
    table.expect_game(game_after(OPEN_WIN))


@pytest.mark.parametrize("pause", [0.12, thorough(0.6)])
@mouse_only_if_thorough
def test_a_double_tap_on_next_puzzle_does_not_give_the_next_one_up(any_table, pause):
    table = any_table.open("?puzzle=12")
    table.press("Show the answer")
    spot = table.centre(table.button("Next puzzle"))
    table.tap_at(*spot)
    expect(table.find("#deal")).not_to_contain_text("Puzzle 12 ")
    slide = """(button, [x, y]) => { const box = button.getBoundingClientRect();
        button.style.translate = `${x - box.x - 20}px ${y - box.y - 20}px`; }"""
    table.button("Show the answer").evaluate(slide, spot)
    tried = "Object.keys(localStorage).filter((key) => key.includes(':puzzle:')).length"
    table.tap_at(*spot, after=pause)
    assert table.frame.evaluate(tried) == 1
    table.tap_at(*spot)
    assert table.frame.evaluate(tried) == 2
