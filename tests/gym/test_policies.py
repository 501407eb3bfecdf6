import gymnasium
import numpy as np
import pytest

from scorpion import IllegalMoveError, ScorpionError, survey
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import RULE_SETS
from scorpion.gym import as_player


def by_the_whole_table(seen, mask):
    """Any change of the observation changes its choices."""
    allowed = np.flatnonzero(mask)
    return allowed[int(seen.ravel() @ np.arange(seen.size)) % len(allowed)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_survey_plays_the_policys_own_episodes(rules):
    env = gymnasium.make("scorpion.gym:Scorpion-v0", rules=rules)
    report = survey.run(as_player(by_the_whole_table), "1-40", rules, workers=1)
    assert report.player == "by_the_whole_table"
    for row in report.rows():
        seen, info = env.reset(options={"deal": row["deal"]})
        for _ in range(row["moves"]):
            seen, *_, info = env.step(by_the_whole_table(seen, info["action_mask"]))
        end = env.unwrapped.game().position
        assert (info["status"], end.runs) == (end.status, row["runs"])
        assert (row["outcome"] in ("won", "stuck")) == leads_nowhere(end)
        assert (row["outcome"] == "won") == (end.status == "won")


def test_a_policy_reaches_other_processes():
    weights = np.random.default_rng(0).random(77)
    player = as_player(lambda seen, mask: (weights * mask).argmax())
    alone, shared = (list(survey.run(player, "1-40", workers=n).rows()) for n in (1, 2))
    assert alone == shared


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (0, IllegalMoveError, r"deal 1: the policy chose action 0 \(AC\), outside the mask"),
        (-1, ScorpionError, "deal 1: '-1' is not an action"),
    ],
)
def test_a_wrong_action_stops_the_survey_with_its_cause(action, error, cause):
    with pytest.raises(error, match=cause):
        survey.run(as_player(lambda seen, mask: action), [1], workers=1)
