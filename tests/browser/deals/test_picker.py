"""Choosing a rule set or a deal number."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, title_of
from harness.browser.lines import TINY
from harness.support import thorough
from scorpion import Game, solve
from scorpion.engine.rules import RULE_SETS


@pytest.mark.thorough
def test_another_rule_set_keeps_the_deal_and_is_remembered(table):
    table.open("?deal=1&moves=7C").switch_to("Classic")
    table.expect_game(Game.deal(1, "classic"))
    expect(table.find("#rule-set")).to_have_text("Classic")
    table.switch_to("All face up")
    expect(table.score("Moves")).to_have_text("1")
    table.switch_to("Classic")
    assert "rules=classic" in table.open().page.url
    assert "rules" not in table.open("?deal=2").page.url


def test_a_typed_deal_number_is_checked_and_dealt(table):
    table.open("?deal=1").press("Deal 1")
    field = table.frame.get_by_label("Deal number")
    field.fill("1" + "0" * 20)
    field.press("Enter")
    expect(table.frame.get_by_role("alert")).to_contain_text("at most 20 digits")
    field.fill("9" * 20)
    field.press("Enter")
    table.expect_game(Game.deal("9" * 20))
    expect(table.find("dialog")).to_have_count(0)


def test_the_guide_does_not_promise_every_deal_of_one_suit(table):
    assert solve(Game.deal(621, "one-suit")).verdict == "unwinnable"
    choose(table.open("?deal=1&rules=one-suit"), "How to play")
    expect(table.find("dialog")).to_contain_text("could win 99.9% of all One Suit deals")


@pytest.mark.parametrize("size", [TINY, thorough((894, 670))], ids=["tiny", "desk"])
def test_the_picker_tells_each_game_and_leads_to_it(new_table, size):
    table = new_table(size).open("?deal=1&rules=classic")
    for name, rules in RULE_SETS.items():
        table.open_picker()
        expect(table.find(".picker [aria-pressed=true]")).to_be_focused()
        expect(table.button(title_of(name))).to_contain_text(rules.summary)
        table.press(title_of(name))
        expect(table.find("#rule-set")).to_have_text(title_of(name))
        table.expect_game(Game.deal(1, name))
