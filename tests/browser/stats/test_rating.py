"""The rating: which decisions count, what they add up to, and what Statistics shows."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, game_field, hint, paste
from harness.browser.lines import OPEN_WIN
from harness.browser.table import assert_accessible
from harness.support import run_of, shipped_puzzles
from scorpion.engine.rules import RULE_SETS
from tests.browser.records import (
    file_of,
    having,
    import_file,
    open_statistics,
    play_quickly,
    rated,
    result,
    send,
)

RATING_OF = 'async (results) => (await import("/store/rating.js")).ratingOf(results)'
NO_ANSWERS = "() => { app.coach.askQuietly = () => new Promise(() => {}); }"


@pytest.fixture
def rating_of(modules):
    return lambda *results: modules.evaluate(RATING_OF, list(results))


def test_decisions_move_it_and_winning_does_not(rating_of):
    lucky = rating_of(*(rated(n, 100) for n in range(20)))
    unlucky = rating_of(*(rated(n, status="stuck", lost=True, winnable=True) for n in range(20)))
    assert (set(lucky["ratings"]), lucky["grade"]) == ({1000}, "easy")
    assert unlucky["ratings"][-1] > 1950
    assert unlucky["grade"] == "expert"


def test_a_few_moves_count_for_little_and_an_unjudged_game_for_nothing(rating_of):
    assert rating_of(rated(1, stake=3, status="playing"))["ratings"] == [1029]
    assert rating_of(result(1, rated=0), rated(2, assists=["link"]))["ratings"] == []


def test_a_grade_moves_a_step_at_a_time_and_survives_one_bad_game(rating_of):
    games = [rated(n) for n in range(3)]
    assert [rating_of(*games[:n])["grade"] for n in range(4)] == [
        "easy",
        "medium",
        "hard",
        "expert",
    ]
    settled = [rated(n, 35) for n in range(30)]
    assert rating_of(*settled, rated(31, 200))["grade"] == rating_of(*settled)["grade"] == "expert"
    assert rating_of(*settled, *(rated(n, 200) for n in range(4)))["grade"] == "hard"


def test_deals_with_nothing_at_stake_give_way_to_harder_ones(rating_of):
    idle = [rated(n, stake=0) for n in range(10)]
    assert [rating_of(*idle[:n])["grade"] for n in (1, 2, 10)] == ["easy", "medium", "expert"]
    assert rating_of(*idle[:2], rated(3, 200))["grade"] == "easy"


def test_it_starts_from_results_that_earlier_releases_stored(rating_of):
    skilled = rating_of(*(result(n, "stuck", skill=90) for n in range(10)))
    assert skilled["grade"] == "expert"
    assert rating_of(*map(result, range(3)))["ratings"][-1] > 1500
    assert rating_of(result(1, "playing", lost=True, winnable=True))["ratings"][-1] < 1000
    assert rating_of(result(1, assists=["undo"]), result(2, "stuck", lost=True))["ratings"] == []


def test_the_costliest_habit_is_that_of_late(rating_of):
    old = [rated(n, 50, habits=[["keep-spaces", 50]]) for n in range(20)]
    new = [rated(n, 50, habits=[["long-chain", 50]]) for n in range(6)]
    assert [rating_of(*old, *new[:n])["habit"] for n in (1, 6)] == ["keep-spaces", "long-chain"]
    assert rating_of(rated(1, habits=[["unheard-of", 9]]))["habit"] is None


def judged(table):
    return table.page.wait_for_function(
        "() => app.results.all().find((it) => it.rated)"
    ).json_value()


def leave(table):
    table.open("?deal=1").play("7C")


def test_a_game_counts_up_to_its_first_undo_and_not_while_it_is_in_play(table):
    play_quickly(table.open(BLUNDER.query(0)), BLUNDER.moves[:5])
    table.press("Undo")
    play_quickly(table, ["JD", "6S"])
    expect(open_statistics(table)).to_contain_text("Rating 1000")
    leave(table)
    found = judged(table)
    assert (found["rated"], found["habits"], "skill" in found) == (
        5,
        [["keep-unburied", 100]],
        False,
    )
    assert found["cost"] > found["stake"] > 0
    expect(open_statistics(table)).to_contain_text("helped you most lately: Do not bury cards")


@pytest.mark.thorough
def test_a_game_counts_up_to_its_first_hint(table):
    play_quickly(table.open(OPEN_WIN.query(0)), OPEN_WIN.moves[:7])
    hint(table)
    play_quickly(table, OPEN_WIN.moves[7:])
    assert judged(table)["rated"] == 7


def test_a_later_visit_judges_a_win_though_it_was_taken_back(table):
    table.open(OPEN_WIN.query(0)).page.evaluate(NO_ANSWERS)
    play_quickly(table, OPEN_WIN.moves)
    table.page.evaluate("app.session.jumpTo(0)")
    found = judged(table.open("?deal=1"))
    assert (found["rated"], found["skill"]) == (len(OPEN_WIN.moves), 67)


def test_a_pasted_position_does_not_count(table):
    paste(table.open("?deal=1"), f"1: {run_of('S', 'K', '2')}\n2: AS\n3:\n4:\n5:\n6:\n7:\n")
    play_quickly(table, ["AS"])
    expect(table.find(".banner")).to_contain_text("Skill100%")
    expect(open_statistics(table).locator(".rating")).to_have_count(0)


def test_statistics_draws_it_by_its_landmarks_and_it_travels_in_the_file(new_table):
    games = [rated(n, 50, rules="wasp", habits=[["long-chain", 50]]) for n in (1, 2)]
    table, other = new_table((348, 261), script=having(*games)), new_table()
    send(table.open("?deal=1"), other.open("?deal=1&rules=wasp"))
    panel = open_statistics(other)
    expect(panel.get_by_role("heading", name="Rating 1342")).to_be_visible()
    expect(panel.get_by_role("img")).to_have_accessible_name(re.compile("first: 1256, 1342.$"))
    random, method = RULE_SETS["wasp"].landmarks
    expect(panel.locator(".rating p")).to_have_text(
        ["Best computer player 2000", f"The method {method}", f"Random moves {random}"]
    )
    assert_accessible(other)
    for field, value in (("cost", -1), ("habits", [["long-chain", -1]]), ("skill", 101)):
        import_file(other, file_of(result(5, **{field: value})), f"no valid “{field}”")

    other.press("Try its puzzles")
    expect(other.find("#puzzle")).to_contain_text("Find the best move")
    puzzle = shipped_puzzles()[int(game_field(other, "id").removeprefix("puzzle_")) - 1]
    assert puzzle[:2] == ("best:wasp", "long-chain")
