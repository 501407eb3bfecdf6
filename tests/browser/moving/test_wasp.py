"""Wasp on the table, where any card may enter a space."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, paste
from harness.browser.lines import TINY
from harness.browser.table import mouse_only_if_thorough
from harness.support import run_of, thorough
from scorpion import Game

# 4S empties column 3, and 2H column 7. 6H can then go to its target or to either space.
WASP = f"""rules: wasp
1: {run_of("S", "K", "6")} {run_of("H", "K", "7")}
2: 5S
3: 4S
4: 3S 2S AS
5: 6H 5H
6: 4H 3H
7: 2H AH
"""
TWO_SPACES = "4S 2H"


def wasp_after(moves):
    return Game.parse(f"{WASP}moves: {moves}")


def open_wasp(table, moves=""):
    paste(table.open("?deal=1"), f"{WASP}moves: {moves}")
    table.expect_game(wasp_after(moves))
    return table


@mouse_only_if_thorough
def test_in_wasp_a_tap_prefers_the_target_and_a_drag_or_the_list_chooses(any_table):
    table = open_wasp(any_table, TWO_SPACES)
    ways = {
        "6H": lambda: table.tap(table.card("6H")),
        "5H-3": lambda: table.tap(table.card("5H")),
        "6H-7": lambda: table.drag("6H", table.column(7)),
        "2S-7": lambda: (choose(table, "Legal moves"), table.press("Move 2 of spades to column 7")),
    }
    for move, make in ways.items():
        make()
        table.expect_game(wasp_after(f"{TWO_SPACES} {move}"))
        table.press("Undo")


@pytest.mark.thorough
def test_in_wasp_moves_to_a_space_come_last_and_by_column(new_table):
    table = open_wasp(new_table((320, 568), settings={"move-buttons": True}), TWO_SPACES)
    legal = wasp_after(TWO_SPACES).legal_moves()
    plain = sum(move.column is None for move in legal)
    row = table.find("#move-row button").all_text_contents()
    assert [" to " in label for label in row] == [False] * plain + [True] * (len(legal) - plain)
    choose(table, "Legal moves")
    expect(table.find("dialog h3")).to_have_text(["To empty column 3", "To empty column 7"])
    expect(table.find("dialog .moves button")).to_have_count(len(legal))
    expect(table.button("Move 6 of hearts onto 7 of hearts")).to_be_in_viewport()
    entering = sorted((m.card for m in legal if m.column == 7), key=lambda c: (c.suit, -c.rank))
    labels = table.find(".parks").last.locator("button").all_text_contents()
    assert [label.rstrip("\ufe0e") for label in labels] == [card.symbol for card in entering]


def test_in_wasp_keys_choose_a_space_and_a_hinted_card_goes_where_it_is_hinted(table):
    open_wasp(table, TWO_SPACES).keys("6", "h", "Shift+Enter", "7")
    table.expect_game(wasp_after(f"{TWO_SPACES} 6H-7"))
    expect(table.find("#announcer")).to_contain_text("6 of hearts with 1 card to column 7.")
    table.keys("u")
    table.page.evaluate("""async () =>
        app.events.emit("hint", { move: "6H-7", text: "" })""")
    table.tap(table.find("[data-hint]"))
    table.expect_game(wasp_after(f"{TWO_SPACES} 6H-7"))


@pytest.mark.parametrize("device", [thorough("mouse"), "touch", thorough("keys")])
def test_in_wasp_a_fold_opens_for_a_space_and_can_be_split(new_table, device):
    table = open_wasp(new_table(TINY, touch=device == "touch", reduced_motion="reduce"))
    expect(table.card("TS")).to_have_attribute("data-fold", "inside")
    table.play("4S")
    if device == "keys":
        table.keys("k", "s", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    else:
        table.tap(table.card("TS"))
    table.expect_game(wasp_after("4S TS-3"))
