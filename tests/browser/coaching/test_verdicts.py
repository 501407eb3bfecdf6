"""Hints, verdicts, Rewind and Show me."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorpion import Game, solve
from scorpion.coach import fair
from scorpion.coach.advice import SEED
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from tests.browser.coach import (
    BLUNDER,
    UNSEEN_KNOT,
    VISIBLE_KNOT,
    ask,
    game_field,
    hint,
    plain_text,
    setting,
    tap_marked,
    win_by_hints,
)
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK
from tests.browser.table import WCAG_22_AA, game_after
from tests.browser.workers import Workers

EVERY_MOVE = "Say after every move"


@pytest.fixture
def table(new_table):
    return new_table(reduced_motion="reduce")


def hint_in(game):
    return QUESTIONS["hint"](game, Budget())["move"]


def empty_columns(game):
    return [number for number, cards in enumerate(game.position.columns, start=1) if not cards]


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_hints_alone_win_a_first_visits_deal(new_table, rules):
    table = new_table(script="Math.random = () => 0.25")
    table.open(f"?rules={rules}")
    win_by_hints(table, Game.deal(game_field(table, "deal"), rules))
    assert game_field(table, "assists") == ["hint"]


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


def test_nothing_is_asked_or_told_unless_the_player_asks(table):
    workers = Workers(table)
    table.open(BLUNDER.query(4)).play(BLUNDER.moves[4])
    table.expect_game(game_after(BLUNDER, 5))
    assert workers.calls == []
    game_after(BLUNDER, 5).play(hint(table))
    assert not re.search(r"win|won|lost", table.find("#messages").inner_text())
    assert [url for url in table.requests if "api/" in url] == []


def test_no_peeking_takes_the_fair_players_move(table):
    game, workers = game_after(CLASSIC_WIN, 0), Workers(table)
    setting(table.open(CLASSIC_WIN.query(0)), "Hints", "Fair")
    assert hint(table) == str(fair.choose(game.position.visible(), SEED))
    assert workers.calls == ["choose"]


def expect_knot(table, game):
    links = solve(game.position).reason.links
    shown = links[:4]
    if len(links) > 4:
        table.press("Step through")
    cards = {card for link in shown for card in link.cards}
    expect(table.find("#knot b")).to_have_count(len(shown))
    expect(table.find("[data-knot]")).to_have_count(len(cards))
    assert all(link.text in plain_text(table.find("#coach")) for link in shown)
    return cards


def test_a_knot_is_drawn_with_its_sentence(table):
    ask(table.open(VISIBLE_KNOT), "Can I still win?")
    for card in expect_knot(table, Game.deal(7)):
        expect(table.card(card)).to_have_attribute("data-knot", "")
    table.press("Dismiss")
    expect(table.find("#knot, [data-knot], .knotted")).to_have_count(0)


def test_a_long_knot_is_summed_up_and_then_shown_four_clauses_at_a_time(table):
    links = solve(Game.deal(8, "classic")).reason.links
    bar = ask(table.open("?deal=8&rules=classic"), "Can I still win?")
    table.press("Reveal them")
    expect(bar).to_contain_text("8 cards wait for each other")
    table.press("Step through")
    for first in range(0, len(links), 4):
        expect(bar.locator("b")).to_have_text([str(first + n) for n in (1, 2, 3, 4)])
        expect(table.find("#knot b")).to_have_count(4)
        assert all(link.text in plain_text(bar) for link in links[first : first + 4])
        table.keys("Enter")
    expect(bar).to_contain_text("8 cards wait for each other")


def test_a_knot_that_nobody_could_follow_is_only_summed_up(table):
    bar = ask(table.open("?deal=510589&rules=classic&moves=3C"), "Can I still win?")
    table.press("Show the stuck cards")
    table.press("Reveal them")
    expect(bar).to_contain_text("No column can ever be emptied, so K")
    expect(table.button("Step through")).to_have_count(0)


def test_a_knot_of_unseen_cards_waits_for_consent_and_the_board_names_none(table):
    bar = ask(table.open(UNSEEN_KNOT), "Can I still win?")
    expect(bar).to_contain_text("cards you have not seen")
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


def test_show_me_pauses_steps_and_plays_to_the_win(table):
    table.page.clock.install(time=0)
    table.open(OPEN_WIN.query(-8)).page.clock.pause_at(3600)
    played = len(OPEN_WIN.moves) - 8
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.page.clock.run_for(1200)
    expect(table.score("Moves")).to_have_text(str(played + 1))
    expect(table.button("Pause")).to_be_focused()
    table.page.keyboard.press("Enter")
    table.page.clock.run_for(5000)
    table.press("Step")
    table.page.clock.run_for(5000)
    expect(table.score("Moves")).to_have_text(str(played + 2))
    table.press("Play")
    table.press("Undo")
    table.page.clock.run_for(5000)
    expect(table.score("Moves")).to_have_text(str(played + 1))
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.page.clock.run_for(20_000)
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")
    assert "solution" in game_field(table, "assists")


def hinted_until_a_king_has_a_choice(table):
    game = Game.deal(700029)
    while len(empty_columns(game)) < 2 or not hint_in(game).startswith("K"):
        game.play(hint_in(game))
    assert game.position.reserve
    table.open(f"?deal=700029&moves={','.join(map(str, game.moves))}")
    return game


def test_a_hinted_king_goes_to_its_column_by_tap_or_enter_and_a_drag_still_chooses(any_table):
    table, game = any_table, hinted_until_a_king_has_a_choice(any_table)
    king, column = hint_in(game).split("-")
    other = next(space for space in empty_columns(game) if space != int(column))
    for ask_for_hint, move, lands_in in (
        (lambda: table.press("Hint"), lambda: tap_marked(table), column),
        (lambda: table.keys("i"), lambda: table.keys("Enter"), column),
        (lambda: table.press("Hint"), lambda: table.drag(king, table.column(other)), other),
    ):
        ask_for_hint()
        expect(table.card(king)).to_have_attribute("data-hint", hint_in(game))
        move()
        game.play(f"{king}-{lands_in}")
        table.expect_game(game)
        game.undo()
        table.press("Undo")
    table.tap(table.card(king))
    expect(table.notice).to_contain_text("Which column")


def test_the_king_that_a_paused_show_me_marks_goes_to_its_column(table):
    table.page.clock.install(time=0)
    game = hinted_until_a_king_has_a_choice(table)
    table.page.clock.pause_at(3600)
    ask(table, "Show me")
    table.press("Pause")
    move = table.find("[data-hint]").get_attribute("data-hint")
    assert move.startswith("K")
    tap_marked(table)
    game.play(move)
    table.expect_game(game)


@pytest.mark.parametrize(("size", "scheme"), [((348, 261), "dark"), ((390, 844), "light")])
def test_every_state_fits_and_passes_axe(new_table, size, scheme):
    table = new_table(size, reduced_motion="reduce", color_scheme=scheme)

    def check(selector):
        box = table.find(selector).bounding_box()
        assert 0 <= box["x"] <= size[0] - box["width"]
        assert 0 <= box["y"] <= size[1] - box["height"]
        assert table.find(selector).evaluate("(shown) => shown.scrollWidth <= shown.clientWidth")
        results = Axe().run(table.page, context=selector, options=WCAG_22_AA)
        assert results.violations_count == 0, results.generate_report()

    ask(table.open(UNSEEN_KNOT), "Can I still win?")
    check("#coach:has(.primary)")
    table.press("Reveal them")
    check(".knot")
    table.open(STUCK.query())
    check("#no-moves")
    ask(table.open(BLUNDER.query()), "Review")
    check("#review")
    table.press("Back to my game")
    ask(table, "Can I still win?")
    check("#coach:has(.primary)")
    table.press("Rewind")
    ask(table, "Show me")
    table.press("Step")
    check(".line")
    ask(table, "Paste or file")
    check("dialog:has(textarea)")
