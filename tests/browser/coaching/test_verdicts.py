"""Can I win? Its knots, and Rewind."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import (
    BLUNDER,
    UNSEEN_KNOT,
    VISIBLE_KNOT,
    ask,
    game_field,
    plain_text,
    setting,
    win_by_hints,
)
from harness.browser.lines import query_of
from harness.browser.table import game_after
from harness.support import thorough
from scorpion import Game, solve

EVERY_MOVE = "Say after every move"


@pytest.mark.thorough
def test_a_losing_move_is_found_rewound_and_the_game_won(table):
    table.open(BLUNDER.query(3))
    setting(table, EVERY_MOVE, True)
    table.play(BLUNDER.moves[3])
    expect(table.notice).to_contain_text("can still be won")
    for move in BLUNDER.moves[4:]:
        table.play(move)
        expect(table.find("#coach")).to_contain_text("cannot be won")
    table.press("Rewind")
    table.expect_game(game_after(BLUNDER, 4))
    table.press("Redo")
    table.expect_game(game_after(BLUNDER))
    table.press("Rewind")
    table.expect_game(game_after(BLUNDER, 4))
    win_by_hints(table, game_after(BLUNDER, 4))
    assert "verdict" in game_field(table, "assists")


def expect_knot(table, game):
    links = solve(game.position).reason.links
    shown = links[:4]
    if len(links) > 4:
        table.press("One at a time")
    cards = {card for link in shown for card in link.cards}
    expect(table.find("#knot b")).to_have_count(len(shown))
    expect(table.find("[data-knot]")).to_have_count(len(cards))
    assert all(link.text in plain_text(table.find("#coach")) for link in shown)
    return cards


def test_a_knot_is_drawn_with_its_sentence(table):
    ask(table.open(VISIBLE_KNOT), "Can I win?")
    for card in expect_knot(table, Game.deal(7)):
        expect(table.card(card)).to_have_attribute("data-knot", "")
    table.press("Dismiss")
    expect(table.find("#knot, [data-knot], .knotted")).to_have_count(0)


def test_a_long_knot_is_summed_up_and_then_shown_four_clauses_at_a_time(table):
    links = solve(Game.deal(8, "classic")).reason.links
    bar = ask(table.open("?deal=8&rules=classic"), "Can I win?")
    table.press("Reveal them")
    expect(bar).to_contain_text("8 cards block each other")
    table.press("One at a time")
    for first in range(0, len(links), 4):
        expect(bar.locator("b")).to_have_text([str(first + n) for n in (1, 2, 3, 4)])
        expect(table.find("#knot b")).to_have_count(4)
        assert all(link.text in plain_text(bar) for link in links[first : first + 4])
        table.keys("Enter")
    expect(bar).to_contain_text("8 cards block each other")


def test_a_knot_that_nobody_could_follow_is_only_summed_up(table):
    bar = ask(table.open("?deal=510589&rules=classic&moves=3C"), "Can I win?")
    table.press("Show the stuck cards")
    table.press("Reveal them")
    expect(bar).to_contain_text("No column can ever be emptied, so K")
    expect(table.button("One at a time")).to_have_count(0)


def test_a_knot_of_unseen_cards_waits_for_consent_and_the_board_names_none(table):
    bar = ask(table.open(UNSEEN_KNOT), "Can I win?")
    expect(bar).to_contain_text("cards that are still face down")
    assert not re.search("[♣♦♥♠]", bar.text_content())
    expect(table.find("#knot, [data-knot]")).to_have_count(0)
    table.press("Reveal them")
    game = Game.deal(12345, "classic")
    expect_knot(table, game)
    backs = table.find(".card:has(> .back)").evaluate_all("(all) => all.map((c) => c.outerHTML)")
    assert len(backs) == 15
    assert len({re.sub(r' (style|class|data-knot)="[^"]*"', "", back) for back in backs}) == 1
    table.play("AD")
    expect(table.find("#knot, [data-knot]")).to_have_count(0)


@pytest.mark.parametrize("unasked", [thorough(False), True])
def test_a_deal_that_was_lost_as_dealt_offers_no_rewind(new_table, unasked):
    table = new_table(settings={"verdicts": unasked}).open("?deal=7")
    table.play("deal")
    bar = table.find("#coach") if unasked else ask(table, "Can I win?")
    expect(bar.get_by_role("button", name="New deal")).to_be_visible()
    expect(table.button("Rewind")).to_have_count(0)


def test_redo_returns_from_a_rewind_and_then_goes_move_by_move(table):
    ask(table.open(BLUNDER.query()), "Can I win?")
    table.press("Rewind")
    expect(table.notice).to_contain_text("Redo takes you forward")
    table.press("Redo")
    table.expect_game(game_after(BLUNDER))
    for name in ("Undo", "Undo", "Redo"):
        table.press(name)
    table.expect_game(game_after(BLUNDER, 5))


def test_a_knot_in_wasp_is_summed_up(table):
    game = Game.deal(8, "wasp")
    links = solve(game).reason.links
    bar = ask(table.open(query_of(game)), "Can I win?")
    table.press("Reveal them")
    expect(bar).to_contain_text(
        f"No column can ever be emptied, because {len(links) - 1} cards block"
    )
