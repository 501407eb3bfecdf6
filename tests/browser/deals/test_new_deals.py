"""New deals are winnable and reward thought, and their level follows the player."""

import json

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import choose, deal_after, game_field, setting
from harness.support import shipped_catalogue, thorough
from scorpion import Game, Position
from scorpion.coach.vetting import is_vetted, read_vetted
from tests.browser.records import result, win_deals, win_this_deal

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


@pytest.mark.parametrize("rules", [thorough("classic"), "three-blind-mice"])
def test_after_a_win_random_play_can_lose_every_deal(new_table, rules):
    table = new_table(script=having(result(1))).open(f"?deal=1&rules={rules}")
    for _ in range(4):
        start = Position.deal(next_deal(table), rules)
        assert is_vetted(start, "medium" if rules == "three-blind-mice" else "easy")


@pytest.mark.thorough
@pytest.mark.parametrize("grade", ["hard", "expert"])
def test_the_next_deal_is_vetted_during_play_and_kept_for_the_next_visit(new_table, grade):
    table = new_table(settings={"deals": grade}).open("?deal=1&rules=classic")
    key = f"scorpion:next-deal:classic:{grade}"
    stored = table.page.wait_for_function("(key) => localStorage[key]", arg=key, timeout=600_000)
    deal = json.loads(stored.json_value())["value"]
    assert game_field(table.open("?rules=classic"), "deal") == deal
    assert is_vetted(Position.deal(deal, "classic"), grade)
    assert scorpion.grade(deal, rules="classic") == grade
    assert str(next_deal(table)) != deal


def grade_after(table, button):
    before = table.find("#deal").inner_text()
    table.press(button)
    expect(table.find("#deal")).not_to_have_text(before)
    return table.find("#deal").inner_text().rpartition(" · ")[2]


@pytest.mark.thorough
def test_deals_step_up_after_wins_without_help_and_down_after_losses(table):
    expect(table.open().find("#deal")).to_contain_text("easy")
    table.press("Hint")
    expect(table.find("[data-hint]")).to_have_count(1)
    grades = []
    for _ in range(4):
        win_this_deal(table)
        grades.append(grade_after(table, "Play another"))
    grades.append(grade_after(table, "New deal"))
    for _ in range(2):
        table.play("deal")
        grades.append(grade_after(table, "New deal"))
    assert grades == ["easy", "medium", "hard", "expert", "expert", "hard", "medium"]


@pytest.mark.thorough
def test_leaving_an_unwinnable_deal_keeps_the_level(table):
    win_deals(table, 1)
    table.open("?deal=7").play("deal")
    table.press("New deal")
    expect(table.find("#deal")).to_contain_text("medium")


def grades(rules):
    return dict(shipped_catalogue(rules))


def test_new_deals_are_winnable_and_of_the_grade_chosen(new_table):
    # A newcomer's welcome would take the place of the notice.
    table = new_table(settings={"welcomed": True})
    first = int(game_field(table.open(), "deal"))
    expect(table.notice).to_have_text(
        f"This deal is winnable. Difficulty: {grades('open')[first]}."
    )
    expect(table.reload().find("#deal")).to_have_attribute("data-kind", "winnable")
    table.play("deal")
    assert deal_after(table, lambda: table.switch_to("Classic")) in grades("classic")
    for grade in ("easy", "medium", "hard"):
        setting(table, "New deals", grade.title())
        assert grades("classic")[deal_after(table, lambda: table.press("New deal"))] == grade
    assert deal_after(table, lambda: table.switch_to("All face up")) == first
    setting(table, "New deals", "Any shuffle")
    deal_after(table, lambda: table.press("New deal"))
    assert game_field(table, "notes") == {}
    expect(table.notice).to_be_empty()


@pytest.mark.parametrize(
    "body",
    [
        "<html>A login page",
        thorough('{"open": [1, 0, 0]}'),
        thorough(f'{{"open": {[2] * 10_001}}}'),
    ],
    ids=range(3),
)
def test_a_catalogue_that_does_not_load_stops_no_play(table, body):
    table.page.route("**/*.json", lambda route: route.fulfill(body=body))
    expect(table.open().notice).to_contain_text("did not load")
    table.expect_game(Game.deal(game_field(table, "deal")))
    choose(table, "Today's deal")
    expect(table.notice).to_contain_text("no daily deal")
    table.page.unroute_all()
    assert deal_after(table, lambda: table.press("New deal")) in grades("open")
