"""New deals reward thought, and the level climbs to expert."""

import json

import pytest
from playwright.sync_api import expect

import scorpion
from scorpion import Position
from scorpion.coach.catalogue import GRADING_GAMES, random_wins
from scorpion.coach.vetting import fair_wins, read_vetted
from tests.browser.coach import game_field
from tests.browser.records import result

NO_ANSWERS = "Worker.prototype.postMessage = () => {};"


def having(*results):
    entries = {f"scorpion:result:{one['id']}": {"version": 1, "value": one} for one in results}
    return f"""for (const [key, stored] of Object.entries({json.dumps(entries)}))
        localStorage[key] ??= JSON.stringify(stored);"""


def next_deal(table):
    table.page.evaluate("app.opener.newDeal()")
    return int(game_field(table, "deal"))


def test_the_level_climbs_to_expert_and_says_when_it_moves(new_table):
    table = new_table(script=having(*map(result, range(3)))).open()
    expect(table.notice).to_have_text("You have gone up a level. Difficulty: expert.")
    assert scorpion.grade(game_field(table, "deal")) == "expert"
    next_deal(table)
    expect(table.notice).to_have_text("This deal is winnable. Difficulty: expert.")
    table.play("deal")
    expect(table.score("Moves")).to_have_text("1")
    next_deal(table)
    expect(table.notice).to_have_text("You have gone down a level. Difficulty: hard.")


def test_new_deal_never_waits_for_the_coach_and_repeats_no_deal(new_table):
    table = new_table(script=NO_ANSWERS).open("?deal=1")
    deals, vetted = [next_deal(table) for _ in range(16)], read_vetted()
    assert set(deals[:4]) == set(vetted["open", "first"])
    assert set(deals) == {*vetted["open", "first"], *vetted["open", "easy"]}


@pytest.mark.parametrize("rules", ["classic", "three-blind-mice"])
def test_after_a_win_random_play_can_lose_every_deal(new_table, rules):
    table = new_table(script=having(result(1))).open(f"?deal=1&rules={rules}")
    for _ in range(4):
        assert random_wins(Position.deal(next_deal(table), rules)) < GRADING_GAMES


@pytest.mark.parametrize("grade", ["hard", "expert"])
def test_the_next_deal_is_vetted_during_play_and_kept_for_the_next_visit(new_table, grade):
    table = new_table(settings={"deals": grade}).open("?deal=1&rules=classic")
    key = f"scorpion:next-deal:classic:{grade}"
    stored = table.page.wait_for_function("(key) => localStorage[key]", arg=key, timeout=600_000)
    deal = json.loads(stored.json_value())["value"]
    assert game_field(table.open("?rules=classic"), "deal") == deal
    assert fair_wins(Position.deal(deal, "classic"))
    assert scorpion.grade(deal, rules="classic") in {grade, "expert"}
    assert str(next_deal(table)) != deal
