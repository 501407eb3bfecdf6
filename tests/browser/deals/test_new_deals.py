"""New deals are winnable and reward thought, and their grade follows the player's rating."""

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import choose, deal_after, game_field, setting
from harness.support import shipped_catalogue, thorough
from scorpion import Game, Position
from scorpion.coach.vetting import is_vetted, read_vetted
from tests.browser.records import having, rated, result

NO_ANSWERS = "Worker.prototype.postMessage = () => {};"


def next_deal(table):
    table.page.evaluate("app.opener.newDeal()")
    return int(game_field(table, "deal"))


def test_the_rating_chooses_the_grade_and_the_page_says_when_that_moves(new_table):
    table = new_table(script=having(*map(rated, range(3)))).open()
    expect(table.notice).to_have_text("Your deals get harder. Difficulty: expert.")
    assert scorpion.grade(game_field(table, "deal")) == "expert"
    table.play("deal")
    expect(table.score("Moves")).to_have_text("1")
    next_deal(table)
    expect(table.notice).to_have_text("This deal can be won. Difficulty: expert.")
    table.page.evaluate(having(rated(4, 300)))
    next_deal(table)
    expect(table.notice).to_have_text("Your deals get easier. Difficulty: hard.")


def test_an_expert_who_has_played_every_shipped_deal_gets_the_oldest_again(new_table):
    deals = read_vetted()["open", "expert"]
    table = new_table(script=having(*(rated(n, deal=str(deal)) for n, deal in enumerate(deals))))
    assert int(game_field(table.open(), "deal")) == deals[0]
    assert next_deal(table) == deals[1]
    expect(table.notice).to_have_text("This deal can be won. Difficulty: expert.")


def test_new_deal_never_waits_for_the_coach_and_repeats_no_deal(new_table):
    table = new_table(script=NO_ANSWERS).open("?deal=1")
    deals, vetted = [next_deal(table) for _ in range(16)], read_vetted()
    assert set(deals[:4]) == set(vetted["open", "first"])
    assert len(set(deals[4:]) & set(vetted["open", "easy"])) == 12


@pytest.mark.parametrize("rules", [thorough("classic"), "three-blind-mice"])
def test_after_a_win_random_play_can_lose_every_deal(new_table, rules):
    table = new_table(script=having(result(1))).open(f"?deal=1&rules={rules}")
    for _ in range(4):
        start = Position.deal(next_deal(table), rules)
        assert is_vetted(start, "medium" if rules == "three-blind-mice" else "easy")


def grades(rules):
    return dict(shipped_catalogue(rules))


def test_new_deals_are_winnable_and_of_the_grade_chosen(new_table):
    # A newcomer's welcome would take the place of the notice.
    table = new_table(settings={"welcomed": True})
    first = int(game_field(table.open(), "deal"))
    expect(table.notice).to_have_text(f"This deal can be won. Difficulty: {grades('open')[first]}.")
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
