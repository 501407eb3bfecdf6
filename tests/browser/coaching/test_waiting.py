"""What the player does while the coach thinks is never undone by the answer."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import ask, choose, game_field, hint, setting
from harness.support import thorough
from scorpion import Game
from tests.browser.workers import Workers

HAS_VERDICT = """() => Object.entries(localStorage).some(([key, text]) =>
    key.includes(":result:") && text.includes('"winnable":false'))"""


@pytest.fixture
def workers(table):
    return Workers(table)


@pytest.mark.parametrize(
    "question", ["Hint", thorough("No peeking"), thorough("Can I win?"), thorough("Review")]
)
def test_a_move_does_not_wait_and_drops_the_question(table, workers, question):
    table.open("?deal=1")
    if question == "No peeking":
        setting(table, "Hints", question)
    hinting = question in ("Hint", "No peeking")
    workers.hold(lambda: table.press("Hint") if hinting else choose(table, question))
    expect(table.find("#messages")).to_contain_text("Thinking")
    table.play("7C")
    game = Game.parse("deal: 1\nmoves: 7C")
    table.expect_game(game)
    assert workers.ended[0] == (question != "Review")  # A review is kept for later.
    workers.release()
    expect(table.find("#messages p, [data-hint], dialog")).to_have_count(0)
    assert game_field(table, "assists") == []
    assert len(workers.calls) == 1
    game.play(hint(table))
    assert "only a guess" not in table.notice.text_content()


def test_dismissing_the_wait_drops_the_question(table, workers):
    table.open("?deal=1")
    workers.hold(lambda: choose(table, "Show me"))
    table.press("Dismiss")
    workers.release()
    assert workers.ended[0]
    expect(table.find("#coach, [data-hint]")).to_have_count(0)


def test_a_verdict_for_the_statistics_neither_delays_a_question_nor_is_lost(table, workers):
    table.open("?deal=7").play("deal")
    table.page.evaluate("Math.random = () => 0")
    workers.hold(lambda: table.press("New deal"))
    expect(table.find("#deal")).to_have_text("Deal 1")
    move = hint(table)
    assert "only a guess" not in table.notice.text_content()
    table.play(move)
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    assert not table.page.evaluate(HAS_VERDICT)
    workers.release()
    table.page.wait_for_function(HAS_VERDICT)
    assert sorted(workers.ended) == [False, True]
    assert game_field(table, "assists") == ["hint", "verdict"]


def test_a_late_hint_leaves_the_cursor_where_the_player_put_it(table, workers):
    table.open("?deal=1")
    workers.hold(lambda: table.keys("i"))
    table.keys("a", "s")
    workers.release()
    expect(table.find("[data-hint]")).to_be_visible()
    expect(table.card("AS")).to_be_focused()


def test_a_late_review_waits_for_the_panel_opened_meanwhile(table, workers):
    table.open("?deal=1")
    workers.hold(lambda: choose(table, "Review"))
    choose(table, "How to play")
    expect(table.frame.get_by_role("dialog", name="How to play")).to_be_visible()
    workers.release()
    expect(table.frame.get_by_role("dialog", name="How to play")).to_be_visible()
    table.press("Close")
    expect(table.find("#review")).to_contain_text("This game can still be won.")
