"""Hint and Show me."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, ask, game_field, hint, setting, tap_marked, win_by_hints
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, query_of
from harness.browser.table import game_after, mouse_only_if_thorough
from harness.support import shipped_catalogue, thorough
from scorpion import Game, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from tests.browser.workers import Workers


def hint_in(game):
    return QUESTIONS["hint"](game, Budget())["move"]


def empty_columns(game):
    return [number for number, cards in enumerate(game.position.columns, start=1) if not cards]


@pytest.mark.parametrize("rules", ["open", thorough("classic")])
def test_hints_alone_win_a_first_visits_deal(new_table, rules):
    table = new_table(script="Math.random = () => 0.25")
    table.open(f"?rules={rules}")
    win_by_hints(table, Game.deal(game_field(table, "deal"), rules))
    assert game_field(table, "assists") == ["hint"]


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
    setting(table.open(CLASSIC_WIN.query(0)), "Hints", "No peeking")
    assert hint(table) == QUESTIONS["fair-hint"](game, Budget())["move"]
    assert workers.calls == ["hint"]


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
    table.press("Forward")
    table.page.clock.run_for(5000)
    expect(table.score("Moves")).to_have_text(str(played + 2))
    table.press("Resume")
    table.press("Undo")
    table.page.clock.run_for(5000)
    expect(table.score("Moves")).to_have_text(str(played + 1))
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.page.clock.run_for(20_000)
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")
    assert "solution" in game_field(table, "assists")


def until_a_king_has_a_choice(table, choose):
    """Open a game in which the coach's next move takes a King to one of several spaces."""
    for number, _ in shipped_catalogue("open"):
        game = Game.deal(number)
        while game.position.reserve:
            if len(empty_columns(game)) > 1 and choose(game).startswith("K"):
                table.open(query_of(game))
                return game
            game.play(choose(game))
    raise AssertionError("no such game")


@mouse_only_if_thorough
def test_a_hinted_king_goes_to_its_column_by_tap_or_enter_and_a_drag_still_chooses(any_table):
    table, game = any_table, until_a_king_has_a_choice(any_table, hint_in)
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
    game = until_a_king_has_a_choice(table, lambda game: str(solve(game).moves[0]))
    table.page.clock.pause_at(3600)
    ask(table, "Show me")
    table.press("Pause")
    move = table.find("[data-hint]").get_attribute("data-hint")
    assert move.startswith("K")
    tap_marked(table)
    game.play(move)
    table.expect_game(game)


def test_show_me_steps_back(table):
    bar = ask(table.open(OPEN_WIN.query(3)), "Show me")
    table.press("Pause")
    before, line = table.columns(), bar.locator("p").inner_text()
    table.press("Forward")
    table.press("Back")
    expect(bar.locator("p")).to_have_text(line)
    assert table.columns() == before


@mouse_only_if_thorough
def test_show_me_waits_for_a_drag(any_table):
    table = any_table
    table.page.clock.install(time=0)
    table.open(OPEN_WIN.query(-8)).page.clock.pause_at(3600)
    game = game_after(OPEN_WIN, -8)
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    card = table.find("[data-hint]")
    x, y = table.centre(card)
    table.hold(card)
    table.slide_to(x, y + 40)
    expect(table.find(".carried").first).to_be_attached()
    table.page.clock.run_for(5000)
    table.expect_game(game)
    table.release()
    expect(table.find(".carried")).to_have_count(0)
    table.page.clock.run_for(1100)
    expect(table.score("Moves")).to_have_text(str(len(game.moves) + 1))


@pytest.mark.thorough
def test_hints_mark_legal_moves_to_the_end_of_a_game(table):
    table.open("?deal=30")
    game = Game.deal(30)
    while game.status == "playing":
        table.press("Hint")
        move = table.find("[data-hint]").get_attribute("data-hint")
        if move != "deal":
            expect(table.find("[data-hint]")).to_have_attribute("data-card", move[:2])
        game.play(move)
        table.play(move)
        table.expect_game(game)
        expect(table.find("[data-hint]")).to_have_count(0)
        assert len(game.moves) < 100


def test_a_deal_with_no_move_but_the_reserve_is_not_stuck(table):
    table.open("?deal=8284").press("Hint")
    expect(table.find("[data-reserve][data-hint]")).to_be_visible()
    expect(table.find("[data-status]")).to_have_attribute("data-status", "playing")
    expect(table.find("#no-moves")).to_have_count(0)
