"""What a screen reader is given: names, roles and live regions."""

import re

from playwright.sync_api import expect

from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN
from harness.browser.table import game_after


def heard(region):
    """A live region's text as the accessibility tree has it."""
    lines = region.aria_snapshot().splitlines()
    return " ".join(re.sub(r'^\s*- (\w+):? ?|"', "", line) for line in lines).strip()


def test_columns_cards_and_folds_have_names_and_roles(table):
    table.open(CLASSIC_WIN.query(13))
    assert table.column(4).aria_snapshot().splitlines()[0] == (
        '- group "Column 4, 5 cards, 1 face down":'
    )
    names = re.findall(r'button "(.*?)"', table.column(4).aria_snapshot())
    assert names == ["4 of hearts", "3 of hearts", "2 of hearts", "Ace of hearts"]
    table.open(CLASSIC_WIN.query(24))
    expect(table.button("8 of clubs down to 6 of clubs, folded")).to_have_count(1)
    table.open("?deal=1&moves=7C")
    expect(table.frame.get_by_role("group", name="Column 7, empty")).to_have_count(1)


def test_moves_flips_runs_undo_and_the_win_are_announced(table):
    log = table.open("?deal=12345&rules=classic").find("#announcer[aria-live=polite]")
    expect(log).to_contain_text("Deal 12345, Classic rules.")
    table.play("AD")
    expect(log).to_contain_text(
        "Ace of diamonds with 3 cards onto 2 of diamonds in column 7. "
        "Column 3 ends in 2 of hearts. Turned up 2 of hearts."
    )
    table.press("Undo")
    expect(log).to_contain_text("Undone. Ace of diamonds is back in column 3.")
    table.play("deal")
    expect(log).to_contain_text("Dealt 5 of spades, 7 of diamonds, Queen of spades")
    table.open(CLASSIC_WIN.query(-1)).play("5H")
    expect(log).to_contain_text("Collected the hearts")
    expect(log).to_contain_text("run 4 of 4. You won!")


def test_refusals_and_hints_name_their_cards_in_words(table):
    table.open("?deal=1").play("8H")
    status = table.find("#notice[role=status] p")
    assert heard(status).startswith("8 of hearts")
    assert "9 of hearts" in heard(status)
    table.press("Hint")
    expect(table.find("[data-hint]")).to_have_count(1)
    assert re.search(r"2 of diamonds.* onto 3 of diamonds", heard(status))


def test_a_bar_such_as_a_verdict_is_announced_with_its_cards_in_words(table):
    show = """async (text) => void app.messages.showBar(text)"""
    table.open("?deal=1").page.evaluate(show, "No: Q♠\ufe0e <b>waits</b>")
    assert "Queen of spades" in heard(table.find("#bars[aria-live=polite] p"))
    expect(table.find("#bars p")).to_have_text("No: Q♠\ufe0e <b>waits</b>")


def test_a_player_can_ask_for_a_card_or_a_column_but_not_peek(table):
    table.open("?deal=12345&rules=classic").keys("t", "c")
    expect(table.notice).to_contain_text("is in column 3, under 2 cards")
    table.keys("v")
    expect(table.notice).to_contain_text("Column 3: 3 face down, A♦")
    table.keys("w")
    panel = table.frame.get_by_role("dialog")
    for typed, answer in (
        ("queen of clubs", "still face down"),
        ("2♦", "at the end of column 7"),
        ("5S", "still face down"),
    ):
        panel.get_by_role("textbox").fill(typed)
        expect(panel.get_by_role("status")).to_contain_text(answer)
    expect(panel.get_by_text("Column 1: 3 face down, 5♦")).to_be_visible()


def test_the_legal_moves_are_large_buttons_that_play(new_table):
    table = new_table((348, 261), touch=True).open(FIFTY_CARD_COLUMN.query(35))
    game = game_after(FIFTY_CARD_COLUMN, 35)
    table.press("Menu")
    table.press("Legal moves")
    buttons = table.find("dialog .moves button")
    expect(buttons).to_have_count(len(game.legal_moves()))
    assert all(button.bounding_box()["height"] >= 44 for button in buttons.all())
    table.press("Move King of clubs to column 5")
    game.play("KC-5")
    table.expect_game(game)


def test_the_legal_moves_can_stay_under_the_cards(new_table):
    table = new_table((390, 844), touch=True, settings={"move-buttons": True})
    row = table.open(OPEN_WIN.query(0)).frame.get_by_role("group", name="Moves")
    for played, name in enumerate(["5 of clubs", "7 of clubs"], start=1):
        row.get_by_role("button", name=name).tap()
        game = game_after(OPEN_WIN, played)
        table.expect_game(game)
        expect(row.get_by_role("button")).to_have_count(len(game.legal_moves()))


def test_a_command_with_nothing_to_do_says_so_by_key_and_by_button(table):
    table.open("?deal=1")
    for name, keys, excuse in (
        ("Undo", ["u", "Control+z"], "Nothing to undo."),
        ("Redo", ["r", "Control+y"], "Nothing to redo."),
        ("Restart", ["b"], "Already at the start."),
    ):
        for key in keys:
            table.keys("8", "Escape", key)
            expect(table.notice).to_have_text(excuse)
        table.keys("8", "Escape")
        expect(table.notice).to_be_empty()
        table.tap(table.button(name))
        expect(table.notice).to_have_text(excuse)


def test_a_key_with_nothing_to_do_on_the_board_says_so(table):
    log = table.open("?deal=1&moves=7C,deal").find("#announcer")
    expect(log).to_contain_text("Deal 1")
    table.keys("ArrowDown", "ArrowLeft", "Enter")
    expect(table.notice).to_have_text("The reserve is empty.")
    table.keys("ArrowLeft", "Space")
    expect(table.notice).to_have_text("Only a King can fill an empty column.")
    table.keys("f")
    expect(table.notice).to_have_text("Column 7: empty.")
    table.keys("ArrowLeft", "8", "x", "Enter")
    expect(table.notice).to_have_text("Nothing was moved.")
    for keys, line in (
        (["End", "ArrowDown"], "No card that way."),
        (["f"], "Spread out."),
        (["f"], "Closed up again."),
    ):
        table.keys(*keys)
        expect(log.locator("p").last).to_have_text(line)
    table.open(OPEN_WIN.query()).keys("ArrowLeft")
    expect(log).to_contain_text("The game is won.")
