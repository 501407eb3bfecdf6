"""A changed rule set is honoured wherever it goes, or refused there."""

from dataclasses import dataclass, replace

import gymnasium
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from scorpion import Game, Position, ScorpionError, advise, grade, solve, survey
from scorpion.engine.rules import CLASSIC, THREE_BLIND_MICE, WASP, Rules, Space, rule_set
from scorpion.web.coach_routes import coach_routes

TWO_DOWN = replace(CLASSIC, face_down=(2, 2, 2, 2, 0, 0, 0))
TEXT = "classic/face-down=2-2-2-2-0-0-0"


@dataclass(frozen=True)
class MoreDecks(Rules):
    decks: int = 2


class KingsStay(Rules):
    def lets_into_space(self, card):
        return False


def first_move(seen, chance):
    assert seen.rules == TWO_DOWN
    return seen.legal_moves()[0]


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (TWO_DOWN, TEXT),
        (replace(CLASSIC, face_down=[2, 2, 2, 2, 0, 0, 0]), TEXT),
        (replace(TWO_DOWN, space=Space.ANY_CARD), TEXT + "/space=any-card"),
        (replace(CLASSIC, reserve="face-up"), "classic/reserve=face-up"),
        (
            replace(WASP, name="ours"),
            "ours/face-down=3-3-3-3-0-0-0/reserve=dealt/space=any-card",
        ),
    ],
)
def test_records_and_positions_keep_house_rules(rules, text):
    game = Game.deal(1, rules)
    assert (str(rules), rule_set(text)) == (text, rules)
    assert Game.parse(str(game)).position == game.position
    assert Game.parse(str(game.position)).position == game.position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clasic/space=king", "is not a rule set"),
        ("classic/suits=2", "'suits=2' is not a house rule"),
        ("classic/space=queen", "use .*space=any-card"),
        ("classic/face-down=2,2", "such as face-down=2-2-2-2-0-0-0"),
        ("classic/face-down=7-0-0-0-0-0-0", "from 0 to 6"),
    ],
)
def test_a_house_rule_that_makes_no_sense_is_refused(text, cause):
    with pytest.raises(ScorpionError, match=cause):
        Game.deal(1, text)


@pytest.mark.parametrize("details", [False, True])
def test_the_solvers_survey_honours_a_house_rule(details):
    report = survey.run("solver", "1-300", rules=TWO_DOWN, details=details)
    assert (report.wins, report.rules) == (81, TEXT)


def test_a_compiled_player_honours_a_house_rule():
    as_wasp = survey.run("greedy", "1-300", replace(CLASSIC, space=Space.ANY_CARD))
    assert as_wasp.ends == survey.run("greedy", "1-300", WASP).ends
    assert as_wasp.ends != survey.run("greedy", "1-300", CLASSIC).ends


def test_workers_get_the_house_rule():
    here, there = (survey.run(first_move, "1-40", TWO_DOWN, workers=count) for count in (1, 2))
    assert here.rows() == there.rows()


def test_a_file_keeps_its_house_rule_and_resumes_under_no_other(tmp_path):
    path = tmp_path / "a.csv"
    survey.run("solver", "1-300", TWO_DOWN, out=path)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(ScorpionError, match=f"rules {TEXT}, not classic"):
        survey.run("solver", "1-300", CLASSIC, out=path)
    assert survey.run("solver", "1-300", TEXT, out=path).wins == 81
    assert survey.load(path).rules == TEXT


def test_the_environment_honours_a_house_rule():
    env = gymnasium.make("scorpion.gym:Scorpion-v0", rules=TWO_DOWN)
    observation, _ = env.reset(seed=1)
    assert (observation[:7] == 53).sum(axis=1).tolist() == [2, 2, 2, 2, 0, 0, 0]


@pytest.mark.parametrize("rules", [TWO_DOWN, TEXT, replace(CLASSIC, name="ours")], ids=str)
def test_no_deal_is_graded_under_a_house_rule(rules):
    with pytest.raises(ScorpionError, match="no grades under house rules"):
        grade(500021, rules)


def test_the_page_is_not_handed_a_house_rule_under_a_standard_name():
    app = FastAPI()
    app.include_router(coach_routes(None))
    answer = TestClient(app).post("/api/parse", content=str(Game.deal(1, TWO_DOWN)))
    assert answer.status_code == 422
    assert "the page has no house rules" in answer.json()["detail"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (MoreDecks("classic", CLASSIC.face_down), "does not know the rule decks"),
        (KingsStay("classic", CLASSIC.face_down), "does not know the rules of a KingsStay"),
        (replace(CLASSIC, space="queen"), "do not cover the rules of classic/space=queen"),
        (replace(THREE_BLIND_MICE, reserve="stock"), "do not cover"),
    ],
)
def test_the_kernel_refuses_what_it_was_not_told(rules, cause):
    for ask in (solve, advise):
        with pytest.raises(ScorpionError, match=cause):
            ask(Position.deal(1, rules))
    with pytest.raises(ScorpionError, match=r"is not a house rule|cannot keep the rules"):
        survey.run("solver", "1-3", rules)
