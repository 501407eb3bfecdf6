from itertools import islice

import pytest

from harness.claims import Loss, losing_moves
from harness.support import ONE_TARGET, run_of, sized, table
from scorpion import Game
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss, review_within
from scorpion.engine.moves import Move
from tools.puzzle_mining import KINDS

RARE = {"open": {"space"}, "three-blind-mice": {"reserve"}}


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_every_claim_is_borne_out_by_the_solver_and_the_engine(rules):
    losses = [Loss(*pair) for pair in islice(losing_moves(rules), sized(50, 150))]
    explained = [loss for loss in losses if loss.cause.kind in KINDS]
    assert [(loss.before, loss.played) for loss in explained if not loss.is_borne_out()] == []
    assert len(explained) >= 0.9 * len(losses)
    kinds = {loss.cause.kind for loss in explained}
    assert kinds >= set(KINDS) - RARE.get(rules, set())


def test_a_false_claim_is_not_borne_out():
    loss = Loss(*next(losing_moves("open")))
    held, other = (card.symbol for card in loss.cause.cards[:2])
    swapped = [
        str(s).replace(held, "?").replace(other, held).replace("?", other) for s in loss.cause.why
    ]
    loss.cause = loss.cause._replace(why=swapped)
    assert not loss.is_borne_out()


def test_a_target_put_on_top_of_its_card():
    game = table(run_of("H", "K", "9") + " 4H 8H", "7H 6H 5H", "3H 2H AH")
    game.play("7H")
    answer = review_within(game, Budget()).as_json()
    assert answer["why"] == [
        "That buried 4♥ under 5♥, the card that it must go on.",
        "4♥ had to move first.",
    ]
    assert (answer["cause"], answer["cause_cards"]) == ("target", ["4H", "5H"])


def test_with_no_winning_line_to_go_by_it_says_that_there_is_no_short_reason():
    _, cause = explain_loss(Game.deal(3).position, Move.parse("AH"), Budget(0))
    assert (cause.kind, cause.cards) == ("none", [])
    assert "no simple reason" in str(cause.why[0])
