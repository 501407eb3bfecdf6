"""Playing with no pointer."""

from playwright.sync_api import expect

from harness.browser.coach import choose
from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN, STUCK
from harness.browser.table import game_after
from scorpion import Game

RING = """() => { const { outlineStyle, outlineWidth } = getComputedStyle(
    document.activeElement, document.activeElement.matches("button") ? null : "::before");
    return outlineStyle === "solid" && parseFloat(outlineWidth) >= 2; }"""


def test_a_game_is_won_by_keyboard_alone_at_the_smallest_size(new_table):
    table = new_table((348, 261)).open(CLASSIC_WIN.query(0))
    for move in CLASSIC_WIN.moves:
        assert table.find(".banner").count() == 0
        card, _, column = move.partition("-")
        table.keys("e") if move == "deal" else table.keys(*card.lower(), "Enter")
        if column and table.find(".choice").count():
            table.keys(column)
        assert table.page.evaluate(RING) or table.find(".banner:focus").count(), move
    table.expect_game(game_after(CLASSIC_WIN))
    table.keys("Tab")
    expect(table.find(".banner button:focus")).to_have_count(1)


def test_arrows_reach_every_card_and_the_reserve_and_enter_plays(table):
    columns = table.open("?deal=1").columns()
    table.keys("ArrowDown", "Home")
    for card in columns[0]:
        expect(table.card(card)).to_be_focused()
        table.keys("ArrowDown")
    for column in columns[1:]:
        table.keys("ArrowRight")
        expect(table.card(column[-1])).to_be_focused()
    table.keys("Home", "Enter")
    expect(table.card("7C")).to_be_focused()
    landed = next(i for i, column in enumerate(columns, start=1) if "8C" in column)
    table.keys(*["ArrowRight"] * (7 - landed))
    expect(table.column(7)).to_be_focused()
    assert table.page.evaluate(RING)
    table.keys("ArrowRight", "Enter")
    table.expect_game(Game.parse("deal: 1\nmoves: 7C deal"))


def test_tab_enters_the_board_and_leaves_it(table):
    table.open("?deal=1").button("Menu").focus()
    table.keys("Tab", "Tab")
    expect(table.column(1).locator(":focus")).to_have_count(1)
    table.keys("ArrowRight")
    expect(table.column(2).locator(":focus")).to_have_count(1)
    table.keys("Shift+Tab", "Shift+Tab")
    expect(table.button("Menu")).to_be_focused()


def test_every_button_has_a_key(table):
    table.open(OPEN_WIN.query(3))
    undo_and_redo = ["u", "r", "Control+z", "Control+y", "Meta+z", "Meta+Shift+z"]
    for key, moves in [*zip(undo_and_redo, [2, 3] * 3, strict=True), ("b", 0)]:
        table.keys(key)
        table.expect_game(game_after(OPEN_WIN, moves))
    table.keys("i")
    expect(table.find("[data-hint]")).to_be_focused()
    for key, title in (("m", "Menu"), ("?", "Keys"), ("l", "Legal moves"), ("w", "Find a card")):
        table.keys(key)
        expect(table.frame.get_by_role("dialog", name=title)).to_be_visible()
        table.keys("n", "Escape")
        expect(table.find("[data-hint]")).to_be_focused()
    table.keys("n")
    expect(table.find("#deal")).not_to_have_text("Deal 12")


def test_typing_any_card_finds_it_and_presses_no_button(table):
    table.open("?deal=1&moves=deal")
    for card in (card for column in table.columns() for card in column):
        table.page.keyboard.type(card.lower())
        assert table.page.evaluate("document.activeElement.dataset.card") == card
    table.page.keyboard.type("10s")
    expect(table.card("TS")).to_be_focused()
    table.page.keyboard.type("jn8u")
    expect(table.notice).to_contain_text("no card")
    table.expect_game(Game.parse("deal: 1\nmoves: deal"))


def test_enter_after_a_card_that_is_not_showing_moves_no_other(table):
    table.open("?deal=12345&rules=classic").keys("a", "d", "q", "c", "Enter")
    table.expect_game(Game.deal(12345, "classic"))


def test_a_king_is_answered_with_arrows_or_let_off(table):
    table.open(FIFTY_CARD_COLUMN.query(35)).keys("k", "c", "Enter", "Escape")
    expect(table.card("KC")).to_be_focused()
    table.keys("Enter", "ArrowRight", "Enter")
    assert table.columns()[3][0] == "KC"
    expect(table.card("KC")).to_be_focused()
    table.keys("f")
    expect(table.find(".fanned :focus")).to_have_count(1)


def test_the_focus_outlives_the_bar_it_was_in(table):
    table.open(STUCK.query()).find("#no-moves button").first.focus()
    table.keys("Enter")
    expect(table.card(STUCK.moves[-1])).to_be_focused()


def test_letter_keys_can_be_turned_off(table):
    table.open(OPEN_WIN.query(3)).keys("m")
    table.button("Settings").press("Enter")
    table.frame.get_by_role("switch", name="Letter keys").uncheck()
    table.keys("Escape", "b", "Control+z")
    table.expect_game(game_after(OPEN_WIN, 2))


def test_a_cyrillic_keyboard_types_cards_and_undoes(table):
    def press(key, code, **modifiers):
        event = {"key": key, "code": code, "bubbles": True, **modifiers}
        table.find("body").dispatch_event("keydown", event)

    table.open("?deal=1")
    press("7", "Digit7")
    press("\N{CYRILLIC SMALL LETTER VE}", "KeyD")
    table.keys("Enter")
    expect(table.score("Moves")).to_have_text("1")
    press("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", ctrlKey=True)
    expect(table.score("Moves")).to_have_text("0")


def test_enter_plays_the_hint_and_not_the_button_last_clicked(table):
    table.open("?deal=1").press("New deal")
    expect(table.find("#deal")).not_to_have_text("Deal 1")
    table.keys("i")
    expect(table.find("[data-hint]")).to_be_visible()
    table.keys("Enter")
    expect(table.score("Moves")).to_have_text("1")


def test_keys_do_nothing_until_the_first_deal_arrives(table):
    release = table.hold_back("catalogue/*.json")
    table.page.goto(table.address)
    table.keys("e")
    expect(table.find("[data-status]")).to_have_count(0)
    release()
    expect(table.ready().score("Moves")).to_have_text("0")


def test_keys_are_offered_only_once_a_touch_device_shows_that_it_has_some(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    choose(table, "How to play")
    expect(table.button("Keys")).to_have_count(0)
    table.keys("Escape")
    choose(table, "How to play")
    expect(table.button("Keys")).to_be_visible()
