"""The games in which a card has several targets, on the table."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, expect_words, title_of, win_by_hints
from harness.browser.table import mouse_only_if_thorough
from harness.several_targets import COUNTLESS_SLIDES, SLIDES_TO_THE_END
from harness.support import by_default, run_of, shipped_catalogue
from scorpion import Game
from scorpion.engine.routes import route_of
from scorpion.engine.rules import RULE_SETS
from tests.browser.records import figures, listed, play_quickly

SEVERAL = [name for name, rules in RULE_SETS.items() if rules.several_targets]
# Two suits' worth of spades, with a 5♠ in columns 2 and 3 and a free 6♠ in column 1.
EMPTY = "5:\n6:\n7:\n"
CHOICE = f"""rules: one-suit
1: 6S
2: {run_of("S", "K", "5")}
3: {run_of("S", "K", "7")} AS 5S 2S 3S 4S
4: AS 2S 3S 4S
{EMPTY}"""


def open_position(table, text):
    choose(table.open("?deal=1"), "Open a game")
    table.find("textarea").fill(text)
    table.press("Play this")
    table.expect_game(Game.parse(text))
    return table


def lifted(table, game, move):
    source, depth, destination = route_of(game.position, move)
    cards = table.column(source + 1).locator(":scope > .card")
    return cards.nth(depth), table.column(destination + 1)


@pytest.mark.thorough
@pytest.mark.parametrize("rules", SEVERAL)
def test_a_deal_from_the_picker_is_won_by_hints_and_counted(new_table, rules):
    table = new_table((390, 844), touch=True).open("?deal=1")
    deal = shipped_catalogue(rules)[-1].number
    table.open(f"?deal={deal}").switch_to(title_of(rules))
    win_by_hints(table, Game.deal(deal, rules))
    assert figures(table)["Wins"] == ["0", "1"]


@pytest.mark.parametrize("rules", by_default("two-suits", of=SEVERAL))
def test_a_drag_makes_any_move_and_a_link_keeps_it(table, rules):
    game = Game.deal(3, rules)
    table.open(f"?deal=3&rules={rules}")
    for _ in range(6):
        move = [move for move in game.legal_moves() if move.card][-1]
        card, column = lifted(table, game, move)
        table.hold(card)
        table.slide_to(*table.centre(column))
        table.release()
        game.play(move)
        table.expect_game(game)
    table.open(f"?deal=3&rules={rules}&moves={','.join(map(str, game.moves))}").expect_game(game)


def test_keys_and_speech_tell_alike_cards_apart_and_reach_any_column(table):
    open_position(table, CHOICE).keys("5", "s")
    expect(table.find(":focus")).to_have_attribute("aria-label", "5 of spades (column 2)")
    expect(table.notice).to_contain_text("number 1 of 2")
    table.keys("5", "s")
    expect(table.find(":focus")).to_have_attribute("aria-label", "5 of spades (column 3)")
    table.keys("Shift+Enter")
    expect(table.notice).to_contain_text("Which column")
    table.keys("1")
    table.expect_game(Game.parse(f"{CHOICE}moves: 5S3-1"))
    expect(table.find("#announcer")).to_contain_text("5 of spades (column 3) with 3 cards onto")


@mouse_only_if_thorough
def test_a_tap_asks_where_a_slide_has_several_places(any_table):
    text = f"rules: one-suit\n1: {run_of('S', 'K', '6')}\n2: 6S\n3: 6S 5S\n"
    text += f"4: {run_of('S', 'K', '7')} 4S 4S 4S 3S 3S 3S 2S 2S 2S\n"
    text += f"5: {run_of('S', 'K', '7')} 5S 5S AS AS AS\n6:\n7:\n"
    table = open_position(any_table, text)
    table.tap(table.column(3).locator("[data-card='5S']"))
    expect(table.find(".choice")).to_have_text(["1", "2"])
    expect(table.find("[data-chosen]")).to_have_attribute("aria-label", "5 of spades (column 3)")
    expect_words(table.notice, "Which column for 5♠ (column 3)?")
    table.tap(table.find(".choice").last)
    table.expect_game(Game.parse(f"{text}moves: 5S3-2"))


@pytest.mark.thorough
def test_a_game_whose_slides_lead_nowhere_is_over(table):
    *moves, last = map(str, SLIDES_TO_THE_END.moves)
    table.page.clock.install()
    play_quickly(table.open("?deal=22379&rules=one-suit"), [*moves, last])
    expect(table.find("#no-moves")).to_contain_text("No useful moves left")
    time = table.score("Time").inner_text()
    table.page.clock.run_for(5000)
    assert table.score("Time").inner_text() == time
    table.press("Hint")
    expect(table.notice).to_contain_text("lead nowhere")
    expect(table.find("[data-hint]")).to_have_count(0)
    assert listed(table) == ["Deal 22379: One Suit · 23 moves · Stuck"]
    assert figures(table)["Played"] == ["1", ""]
    table.press("New deal")
    expect(table.find("#deal")).not_to_have_text("Deal 22379")
    assert table.button("Resume").count() == table.open().button("Resume").count() == 0


def test_slides_that_are_too_many_to_try_freeze_nothing(table):
    open_position(table, str(COUNTLESS_SLIDES))
    expect(table.find("#no-moves")).to_contain_text("No useful moves left")
