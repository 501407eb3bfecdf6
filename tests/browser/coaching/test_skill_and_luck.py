"""Skill and luck in Review, on the win screen and in Statistics."""

import re

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import UNLUCKY, choose, expect_words, plain_text
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK, Line
from harness.browser.table import game_after
from tests.browser.records import file_of, import_file, open_statistics, play_quickly, result


def story_of(table, line, **options):
    """Opens Review, and waits for all the moves to be weighed."""
    choose(table, "Review")
    expect(table.find(".figures")).to_be_enabled()
    return scorpion.review(game_after(line), odds=True, **options)


def percent(share):
    return f"{round(100 * share)}%"


def lines_in(table, kind):
    return table.find(f".graph .{kind} path").get_attribute("d").count("M")


def test_the_graph_sets_mistakes_apart_from_the_cards_and_the_worst_comes_first(offline):
    table = offline(CLASSIC_WIN.query(), size=(390, 844), touch=True)
    review, bar = story_of(table, CLASSIC_WIN), table.find("#review")
    worst = review.odds[review.story.worst - 1]

    assert lines_in(table, "mistakes") == sum(odds.mistake for odds in review.odds) > 0
    assert lines_in(table, "cards") == sum(odds.shows for odds in review.odds) > 0
    expect(table.find(".story")).to_have_text(str(review.story.text))
    luck = f"{round(100 * review.luck):+}"
    expect(table.find(".figures")).to_have_text(f"Skill {percent(review.skill)} Luck {luck}")
    table.expect_game(game_after(CLASSIC_WIN, review.story.worst))
    expect(bar).to_contain_text(f"from {percent(worst.best)} to {percent(worst.played)}")
    expect_words(bar, f"A better move was {worst.better.card.symbol}")

    table.press("Try another move")
    table.expect_game(game_after(CLASSIC_WIN, review.story.worst - 1))
    table.find(".figures").tap()
    expect(bar).to_contain_text("Skill is the share of your chances that you kept")
    table.press("Worst decision")
    table.expect_game(game_after(CLASSIC_WIN, review.story.worst))


@pytest.mark.thorough
def test_the_keys_read_out_each_moves_odds(table):
    review = story_of(table.open(CLASSIC_WIN.query()), CLASSIC_WIN)
    swings = [
        0 if o.mistake else abs(s) for o, s in zip(review.odds, review.story.swings, strict=True)
    ]
    table.find("#review").get_by_label("Timeline").press("Home")
    said = table.find("[aria-live] #review > p")
    expect(said).to_contain_text(f"the chance of winning was {percent(review.odds[0].best)}")
    table.keys(*["ArrowRight"] * (swings.index(max(swings)) + 1))
    expect(said).to_contain_text(re.compile(r"What it showed took your chance of winning from \d"))


@pytest.mark.thorough
def test_a_player_who_has_begun_to_look_round_is_left_there(table):
    table.open(CLASSIC_WIN.query()).page.evaluate(
        """async () => { await app.commands.review.run();
            document.querySelector(".steps button").click(); }"""
    )
    expect(table.find(".figures")).to_be_enabled()
    table.expect_game(game_after(CLASSIC_WIN, -1))


@pytest.mark.thorough
def test_a_deal_that_was_dealt_as_winnable_is_judged_knowing_that(table):
    line = Line(CLASSIC_WIN.deal, "classic", CLASSIC_WIN.moves[0])
    table.open(line.query()).page.evaluate("app.session.note({ grade: 'hard' })")
    known = story_of(table, line, winnable=True).odds[0].best
    assert known > 2 * scorpion.review(game_after(line), odds=True).odds[0].best
    table.find("#review").get_by_label("Timeline").press("Home")
    expect(table.find("#review")).to_contain_text(f"was {percent(known)}")


@pytest.mark.thorough
def test_a_fair_gamble_is_called_luck_before_any_card_is_blamed(table):
    choose(table.open(UNLUCKY.query()), "Review")
    said = table.find("#review > p")
    expect(table.find(".story")).to_contain_text(re.compile("It was the cards|Bad luck"))
    table.find("#review").get_by_label("Timeline").fill(
        f"{scorpion.review(game_after(UNLUCKY)).lost_at}"
    )
    expect(said).to_have_text(re.compile(r"^Bad luck\..*against it\.$"))
    expect(table.find("[data-knot]")).to_have_count(0)


@pytest.mark.thorough
def test_a_cause_that_would_give_the_answer_away_waits_to_be_asked_for(table):
    line = Line(524525, "classic", "5C 8S 4D deal")
    review = story_of(table.open(line.query()), line)
    said = table.find("#review > p")
    assert review.cause_tells
    assert not [
        move for move in review.would_keep if move.card and move.card.symbol in plain_text(said)
    ]
    expect(table.find("[data-knot]")).to_have_count(0)
    table.press("Why?")
    expect_words(said, " ".join(review.why))


@pytest.mark.thorough
@pytest.mark.parametrize("line", [CLASSIC_WIN, STUCK], ids=["won", "stuck"])
def test_a_game_without_help_adds_its_skill_to_the_statistics(table, line):
    play_quickly(table.open(line.query(0)), line.moves)
    skill = percent(scorpion.review(game_after(line), odds=True).skill)
    if line == CLASSIC_WIN:
        expect(table.find(".banner")).to_contain_text(f"Skill{skill}")
    else:
        # Asking why counts as help, but only from then on.
        table.press("Why?")
        table.press("Back to my game")
    expect(open_statistics(table)).to_contain_text(f"Your last game: {skill}.")


@pytest.mark.thorough
def test_a_game_with_help_shows_its_skill_but_adds_none(table):
    table.open("?deal=12").press("Hint")
    table.find("[data-hint]").wait_for()
    play_quickly(table, OPEN_WIN.moves)
    expect(table.find(".banner")).to_contain_text("Skill67%")
    expect(open_statistics(table).locator(".skills")).to_have_count(0)


def test_imported_skills_are_charted_for_their_rule_set(table):
    panel = open_statistics(table.open("?deal=12"))
    games = [result(1, skill=40), result(2), result(3, skill=90), result(4, skill=7, rules="wasp")]
    import_file(table, file_of(*games), "Imported 4 games")
    expect(panel.get_by_role("img")).to_have_accessible_name(re.compile("first: 40%, 90%$"))
    expect(panel).to_contain_text("Your last 2 games: 65% on average.")
    import_file(table, file_of(result(5, skill=101)), "result 1 has no valid “skill”")
