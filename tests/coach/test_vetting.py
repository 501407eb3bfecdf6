import json

import pytest

import scorpion
from harness.kernel import count_wins, fair_wins
from harness.support import RULE_NAMES, assert_refused, scorpion_command, shipped_catalogue, sized
from scorpion import Position, ScorpionError
from scorpion.coach import vetting
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.coach.vetting import EXPERT_RANDOM_WINS, GRADING_GAMES
from tools.vetted import SIZE

VETTED = vetting.read_vetted()


def random_wins(start):
    return count_wins("random", start, GRADING_GAMES)


def test_a_deal_has_a_grade_if_it_can_be_won():
    assert scorpion.grade(500885, rules="open") == scorpion.grade("500885") == "easy"
    assert scorpion.grade(7) is None
    for grade in vetting.GRADES:
        assert scorpion.grade(VETTED["open", grade][0]) == grade
    with pytest.raises(ScorpionError, match="deal number"):
        scorpion.grade(0)
    with pytest.raises(ScorpionError, match="spider"):
        scorpion.grade(1, rules="spider")


def test_a_deal_that_random_play_cannot_lose_is_passed_over():
    assert random_wins(Position.deal(500885)) == GRADING_GAMES
    for rules in RULE_NAMES:
        starts = (Position.deal(number, rules) for number in VETTED[rules, "easy"])
        assert all(random_wins(start) < GRADING_GAMES for start in starts)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_shipped_deals_have_their_grades(rules):
    listed = dict(shipped_catalogue(rules))
    assert [listed[number] for number in VETTED[rules, "first"]] == ["easy"] * 4
    for grade in vetting.GRADES:
        is_empty = (rules, grade) == ("three-blind-mice", "easy")
        deals = VETTED[rules, grade]
        assert deals == sorted(set(deals))
        assert not deals if is_empty else len(deals) >= SIZE
        assert {listed[number] for number in deals} <= {grade.replace("expert", "hard")}
    assert RULE_SETS[rules].grade_wins[1] > EXPERT_RANDOM_WINS
    fresh = [
        count_wins("random", Position.deal(n, rules), 50, 1000) for n in VETTED[rules, "expert"]
    ]
    assert sum(fresh) <= 50 * len(fresh) / 20


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_fair_player_wins_the_shipped_deals(rules):
    """If not, the player has changed: run python -m tools.vetted."""
    for grade in sized(["hard"], ["first", *vetting.GRADES]):
        for number in VETTED[rules, grade][::-40][: sized(1, 3)]:
            assert fair_wins(Position.deal(number, rules))


@pytest.mark.parametrize("rules", sized(["open"], ["open", "classic"]))
def test_pick_and_the_shipped_list_mean_the_same_by_vetted(rules):
    for grade in ("easy", "medium", "hard"):
        picked = scorpion_command("pick", "--rules", rules, "--grade", grade, "--count", 12)
        assert list(map(int, picked.stdout.split())) == VETTED[rules, grade][:12]


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_a_deal_is_vetted_for_its_own_grade_alone(rules):
    for grade in sized(["medium"], ["medium", "hard", "expert"]):
        start = Position.deal(VETTED[rules, grade][0], rules)
        assert [each for each in vetting.GRADES if vetting.is_vetted(start, each)] == [grade]


def test_only_three_blind_mice_has_vetted_deals_that_random_play_cannot_lose():
    assert not vetting.is_vetted(Position.deal(500885), "easy")
    number = next(vetting.deals_of_grade(RULE_SETS["three-blind-mice"], "easy"))
    assert random_wins(Position.deal(number, "three-blind-mice")) == GRADING_GAMES


@pytest.mark.parametrize("grade", vetting.GRADES)
def test_pick_lists_deals_of_a_grade(grade):
    count = len(VETTED["open", grade]) + 1 if grade == "expert" else 2  # One more than are shipped.
    arguments = ["pick", "--rules", "open", "--grade", grade, "--count", count]
    deals = json.loads(scorpion_command(*arguments, "--json").stdout)["deals"]
    assert len(set(deals)) == count
    assert [scorpion.grade(deal) for deal in deals[-2:]] == [grade] * 2
    assert scorpion_command(*arguments).stdout.split() == deals


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--grade", "first", "use easy, medium, hard, expert"),
        ("--count", 0, "the count"),
        ("--rules", "spider", "spider"),
        ("--rules", "classic/space=any-card/reserve=face-up", "house rules"),
    ],
)
def test_pick_names_bad_input(option, value, cause):
    assert_refused(scorpion_command("pick", option, value), cause)
