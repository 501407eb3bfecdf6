"""What the board marks and shows, and what it must not give away."""

import re

from playwright.sync_api import expect

from harness.browser.coach import setting
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after, mouse_only_if_thorough
from harness.support import CLASSIC_12345


@mouse_only_if_thorough
def test_an_exposed_card_that_cannot_move_lights_the_card_that_can_land_on_it(any_table):
    table = any_table.open("?deal=1")
    table.tap(table.card("8C"))
    expect(table.find("[data-follower]")).to_have_attribute("data-card", "7C")
    expect(table.notice).to_contain_text("can go on")


def test_a_setting_marks_every_card_that_can_move(table):
    setting(table.open(OPEN_WIN.query(0)), "Mark the cards that can move", True)
    for played in range(3):
        marked = table.find("[data-can-move]").evaluate_all(
            "(all) => all.map((it) => it.dataset.card)"
        )
        moves = game_after(OPEN_WIN, played).legal_moves()
        assert set(marked) == {str(move.card) for move in moves if move.card}
        table.play(OPEN_WIN.moves[played])


def test_the_card_last_moved_is_marked(table):
    marked = table.open(OPEN_WIN.query(0)).find("[data-last]")
    expect(marked).to_have_count(0)
    table.play("5C", "7C")
    expect(marked).to_have_attribute("data-card", "7C")
    table.press("Undo")
    expect(marked).to_have_attribute("data-card", "5C")
    table.play("deal")
    expect(marked).to_have_count(3)


def test_pointing_or_holding_lights_the_target_and_the_follower(any_table):
    table = any_table.open("?deal=1")
    if table.touch:
        table.hold(table.card("8H"))
    else:
        table.card("8H").hover()
    expect(table.find("[data-target]")).to_have_attribute("data-card", "9H")
    expect(table.find("[data-follower]")).to_have_attribute("data-card", "7H")
    paper = "(card) => getComputedStyle(card.firstChild).backgroundColor"
    assert len({table.card(card).evaluate(paper) for card in ("9H", "7H", "5H")}) == 3
    table.fingers("Cancel") if table.touch else table.page.mouse.move(1, 1)
    expect(table.find("[data-target], [data-follower]")).to_have_count(0)


def test_a_face_down_target_is_not_given_away(table):
    table.open("?deal=12345&rules=classic").card("8H").hover()
    expect(table.find("[data-target]")).to_have_count(0)
    table.card("TC").hover()
    expect(table.find("[data-target]")).to_have_attribute("data-card", "JC")
    expect(table.find("[data-follower]")).to_have_count(0)


def test_a_slots_watermark_is_hidden_by_its_run(table):
    table.open(OPEN_WIN.query(len(OPEN_WIN.moves)))
    expect(table.find("[data-slot] .watermark")).to_have_count(4)
    expect(table.find("[data-slot] .watermark:visible")).to_have_count(0)


def test_the_document_never_names_a_face_down_card(table):
    table.open("?deal=12345&rules=classic&moves=AD").press("Undo")
    expect(table.find(".front .back")).to_have_count(0)
    hidden = [*re.findall(r"<(..)>", CLASSIC_12345), "5S", "7D", "QS"]
    markup = table.find("[data-status]").inner_html()
    assert [card for card in hidden if re.search(rf"\b{card}\b", markup)] == []
    backs = table.find(".card:not([data-card])").evaluate_all(
        """(cards) => cards.map((card) => card.outerHTML.replace(/ (style|class)="[^"]*"/g, ""))"""
    )
    assert len(backs) == len(hidden)
    assert len(set(backs)) == 1
