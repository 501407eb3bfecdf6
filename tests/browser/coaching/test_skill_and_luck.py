"""Skill and luck in Review and on the win screen."""

import re

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import UNLUCKY, choose, expect_words, game_field, hint, plain_text
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK, Line, query_of
from harness.browser.table import game_after
from harness.support import random_game, shipped_catalogue
from scorpion.cli.review import percent_of
from scorpion.words import message
from tests.browser.records import open_statistics, play_quickly

# Hidden cards lose it between two mistakes, of which the later is the greater.
WASTED = Line(500075, "classic", "5C 7D 9D 2S 7S 8D 9H AC deal 3H 4C KC-5 2H")


def story_of(table, line, winnable=False):
    """Opens Review."""
    if winnable:
        table.page.evaluate("app.session.note({ grade: 'hard' })")
    choose(table, "Review")
    expect(table.find(".figures")).to_be_visible()
    return scorpion.review(game_after(line), odds=True, winnable=winnable)


def percent(share):
    return f"{round(100 * share)}%"


def chance(share):
    return f"{percent_of(share):g}%"


def lines_in(table, kind):
    return table.find(f".graph .{kind} path").get_attribute("d").count("M")


def badges(table):
    return sorted(table.find("#chances b").all_text_contents())


def test_review_opens_on_the_costliest_mistake_before_the_loss_with_both_moves_marked(offline):
    table = offline(WASTED.query(), size=(348, 261), touch=True)
    review, bar = story_of(table, WASTED, winnable=True), table.find("#review")
    assert review.story.focus < review.lost_at < review.story.worst
    focus = review.odds[review.story.focus - 1]

    table.expect_game(game_after(WASTED, review.story.focus - 1))
    expect_words(bar, f"from {chance(focus.best)} to {chance(focus.played)}. {' '.join(focus.why)}")
    expect(bar).to_contain_text(str(message(f"habit-{focus.habit}")))
    expect(table.find("[data-hint]")).to_have_attribute("data-hint", str(focus.better))
    expect(table.find("[data-played]")).to_have_attribute("data-card", str(focus.move))
    assert badges(table) == sorted(map(chance, (focus.best, focus.played)))

    assert lines_in(table, "mistakes") == sum(odds.mistake for odds in review.odds)
    assert lines_in(table, "cards") == sum(odds.shows for odds in review.odds) > 0
    expect(table.find(".story")).to_have_text(str(review.story.text))
    expect(table.find(".story")).to_be_in_viewport(ratio=1)
    assert table.find(".story").bounding_box()["width"] > 200
    luck = f"{round(100 * review.luck):+} points"
    expect(table.find(".figures")).to_have_text(f"Skill {percent(review.skill)} Luck {luck}")
    table.find(".figures").tap()
    expect(bar).to_contain_text("Skill is 100% if you made no clear mistake")


def test_the_better_move_is_praised_even_where_the_game_was_lost(table):
    review = story_of(table.open(WASTED.query()), WASTED)
    late, bar = review.odds[review.story.worst - 1], table.find("#review")
    assert 0 < late.best < 0.1
    expect(table.find(".scale")).to_have_text("20%0%")
    table.press("Next mistake")
    expect(bar).to_contain_text(f"from {chance(late.best)} to {chance(late.played)}")
    table.play(str(late.better))
    expect(bar.locator("> p")).to_have_text("Yes. From what can be seen, no move is better.")
    table.press("What was face down?")
    expect(bar.locator("> p")).to_have_text("It cannot be won.")


def test_compared_moves_agree_with_the_review_and_can_be_tried_by_keys(table):
    review = story_of(table.open(WASTED.query()), WASTED, winnable=True)
    bar, at = table.find("#review"), review.story.worst - 1
    table.button("Compare moves").press("Enter")
    table.keys(*["ArrowRight"] * (at + 1), "ArrowLeft")
    game, odds = game_after(WASTED, at), review.odds[at]
    table.expect_game(game)
    expect(table.find("#chances b")).to_have_count(len(game.legal_moves()))
    assert {chance(odds.best), chance(odds.played)} <= set(badges(table))
    said = table.find("[aria-live] #review > p")
    expect_words(said, f"K♣ to column 5 ({chance(odds.played)})")

    table.keys("ArrowUp", "K", "S", "Enter")
    game.play("KS-5")
    table.expect_game(game)
    expect(bar).to_contain_text("no move is better")
    expect(table.find("#chances b")).to_have_count(len(game.legal_moves()))
    table.press("Back to my game")
    expect(table.find("#chances")).to_have_count(0)
    assert "verdict" in game_field(table, "assists")


def test_a_comparison_that_is_called_off_draws_nothing(table):
    review = story_of(table.open(WASTED.query()), WASTED)
    table.page.evaluate(
        """async () => {
            const press = () => document.querySelector("#review [aria-pressed]").click();
            press(); press();
            await app.coach.ask("compare", new AbortController().signal); }"""
    )
    expect_words(table.find("#review > p"), review.text)
    assert badges(table) == []


def test_a_mistake_that_is_tried_has_its_figures_and_its_reason(table):
    line = Line(WASTED.deal, "classic", "2S")
    story_of(table.open(line.query()), line, winnable=True)
    bar = table.find("#review")
    table.keys("ArrowLeft")
    table.press("Compare moves")
    expect(bar).to_contain_text("Chances of winning")
    best, played = (
        re.search(rf"{card} onto \S+ \((\d+%)", plain_text(bar))[1] for card in ("2♠", "5♣")
    )
    table.play("5C")
    expect(bar).to_contain_text(f"That cuts your chance of winning from {best} to {played}")
    table.press("Why?")
    table.expect_game(game_after(line, 0))
    expect_words(bar, "Moving 5♣ onto 6♣ buries 4♣")
    assert badges(table) == sorted([best, played])


@pytest.mark.thorough
def test_a_hint_that_used_a_hidden_card_says_so_and_is_not_blamed(table):
    for number, _ in shipped_catalogue("classic"):
        game = scorpion.Game.deal(number, "classic")
        while move := scorpion.hint(game).move:
            game.play(move)
        if worst := scorpion.review(game, odds=True).story.worst:
            break
    moves = list(map(str, game.moves))
    table.open(Line(number, "classic", " ".join(moves)).query(worst - 1))
    assert hint(table) == moves[worst - 1]
    expect(table.notice).to_contain_text("This hint peeked at a face-down card.")
    play_quickly(table, moves[worst - 1 :])
    choose(table.reload(), "Review")
    table.find("#review").get_by_label("Timeline").fill(f"{worst - 1}")
    expect(table.find("#review")).to_contain_text("The coach gave you this move")
    mistakes = sum(odds.mistake for odds in scorpion.review(game, odds=True).odds)
    assert lines_in(table, "mistakes") == mistakes - 1


@pytest.mark.thorough
def test_the_keys_read_out_each_moves_odds(table):
    review = story_of(table.open(CLASSIC_WIN.query()), CLASSIC_WIN)
    swings = [
        0 if o.mistake else abs(s) for o, s in zip(review.odds, review.story.swings, strict=True)
    ]
    table.find("#review").get_by_label("Timeline").press("Home")
    table.keys(*["ArrowRight"] * swings.index(max(swings)))
    said = table.find("[aria-live] #review > p")
    expect(said).to_contain_text(re.compile(r"turned up changed your chance of winning from \d"))


@pytest.mark.thorough
def test_a_fair_gamble_is_called_no_mistake_before_any_card_is_blamed(table):
    review = story_of(table.open(UNLUCKY.query()), UNLUCKY)
    table.find("#review").get_by_label("Timeline").fill(f"{review.lost_at - 1}")
    expect_words(table.find("#review > p"), review.text)
    expect(table.button("What was face down?")).to_be_visible()
    expect(table.find("[data-knot]")).to_have_count(0)


@pytest.mark.thorough
@pytest.mark.parametrize("line", [CLASSIC_WIN, STUCK], ids=["won", "stuck"])
def test_a_game_without_help_adds_its_skill_to_its_result(table, line):
    play_quickly(table.open(line.query(0)), line.moves)
    skill = percent(scorpion.review(game_after(line), odds=True).skill)
    if line == CLASSIC_WIN:
        expect(table.find(".banner")).to_contain_text(f"Skill{skill}")
    else:
        # Asking why counts as help, but only from then on.
        table.press("Why?")
        table.press("Back to my game")
    table.page.wait_for_function("() => app.results.all()[0].rated")
    assert f"{table.page.evaluate('app.results.all()[0].skill')}%" == skill


@pytest.mark.thorough
def test_a_game_with_help_shows_its_skill_but_adds_none(table):
    table.open("?deal=12").press("Hint")
    table.find("[data-hint]").wait_for()
    play_quickly(table, OPEN_WIN.moves)
    expect(table.find(".banner")).to_contain_text("Skill67%")
    expect(open_statistics(table).locator(".rating")).to_have_count(0)
    assert "skill" not in table.page.evaluate("app.results.all()[0]")


def test_a_chance_that_seemed_left_after_a_losing_move_is_told_as_what_could_be_seen(table):
    table.open(query_of(random_game(500123, "classic", 60))).page.evaluate(
        "app.commands.review.run()"
    )
    said = "you could no longer win. From what you could see, it cut your chance of winning"
    expect(table.find("#review")).to_contain_text(said)
