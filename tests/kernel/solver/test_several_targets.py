"""The search for rule sets with several targets, against searches that prune nothing."""

import random
from collections import Counter
from itertools import accumulate, pairwise, takewhile

import pytest

from harness.kernel import board_of
from harness.several_targets import keeps_verdict
from harness.support import SEVERAL_TARGETS, sized
from scorpion import Position, solve
from scorpion.coach.module import Budget
from scorpion.coach.solving import search
from scorpion.engine.cards import KING
from scorpion.engine.position import settled
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.solver.several_targets.ends import never_first, never_last
from tests.kernel.solver import bare
from tests.kernel.solver.test_soundness import can_win

every_rule_set = pytest.mark.parametrize("rules", SEVERAL_TARGETS)


def tangle(seed, rules):
    """Two runs cut into pieces and heaped up, with single cards face down or in the reserve."""
    chance, rules = random.Random(seed), RULE_SETS[rules]
    deck, pieces = chance.sample(rules.deck, len(rules.deck)), []
    for _ in range(2):
        run = []
        for _ in range(KING):
            fitting = (c for c in deck if (rules.fits(c, run[-1]) if run else c.rank == KING))
            run.append(next(fitting))
            deck.remove(run[-1])
        singles = chance.sample(range(KING), 2)
        cuts = sorted({0, *singles, *(single + 1 for single in singles), KING})
        pieces += [tuple(run[start:end]) for start, end in pairwise(cuts)]
    chance.shuffle(pieces)
    reserve = ()
    if chance.random() < 0.3:
        reserve = tuple(piece[-1] for piece in pieces[:3])
        pieces[:3] = [piece[:-1] for piece in pieces[:3]]
    columns, used = [()] * 7, chance.sample(range(7), chance.choice([2, 3, 4]))
    face_down = [0] * 7
    for piece in sorted(filter(None, pieces), key=lambda piece: len(piece) > 1):
        index = chance.choice(used)
        face_down[index] += len(piece) == 1
        columns[index] += piece
    face_down = [min(down, max(len(c) - 1, 0)) for down, c in zip(face_down, columns, strict=True)]
    return settled(rules, columns, face_down, reserve, range(7))


@every_rule_set
def test_each_loss_test_and_each_verdict_agrees_with_unpruned_search(rules):
    seen = Counter()
    for position in (tangle(seed, rules) for seed in range(sized(400, 6000))):
        if (winnable := bare.can_win(position, 5000)) is None:
            continue
        board = board_of(position)
        first, last = (bool(test(board, board["loose"])) for test in (never_first, never_last))
        assert not (winnable and (first or last)), position
        expected = "winnable" if winnable else "unwinnable"
        solution = solve(position)
        assert (
            solution.verdict == search(position, Budget(10**6, 8), prune=False).verdict == expected
        )
        assert bool(solution.reason.links) == (first or last), position
        seen[winnable, first, last] += 1
    # Wins, and the losses that only one of the tests finds.
    for case in [(True, False, False), (False, True, False), (False, False, True)]:
        assert seen[case] >= 2, seen


@every_rule_set
def test_the_compiled_bare_search_agrees_with_the_readable_one(rules):
    small = (tangle(seed, rules) for seed in range(sized(20, 300)))
    verdicts = {each: bare.can_win(each, 150) for each in small}
    assert {True, False} <= set(verdicts.values())
    assert all(verdict in (None, can_win(each)) for each, verdict in verdicts.items())


def winning_steps(position):
    moves = solve(position).moves
    return zip(accumulate(moves, Position.after, initial=position), moves, strict=False)


def leading_slides(position):
    return list(takewhile(lambda step: keeps_verdict(*step), winning_steps(position)))


@every_rule_set
def test_each_slide_of_a_line_leaves_a_fresh_line_with_one_fewer(rules):
    """So it has none to spare, and hints that follow fresh lines cannot loop."""
    lengths, starts = set(), (tangle(seed, rules) for seed in range(sized(400, 6000)))
    steps = (step for start in starts for step in winning_steps(start))
    for position in (position for position, move in steps if keeps_verdict(position, move)):
        if slides := leading_slides(position):
            lengths.add(len(slides))
            assert len(leading_slides(position.after(slides[0][1]))) == len(slides) - 1, position
            for move in position.legal_moves():
                if not keeps_verdict(position, move):
                    assert not bare.can_win(position.after(move), 20_000), position
    assert lengths


@pytest.mark.parametrize(
    ("rules", "lost", "nodes"),
    [
        ("one-suit", [], 5236),
        ("two-suits", [6, 17, 45, 47, 66], 7644),
        ("scorpion-tail", [13, 23, 25, 40, 43, 82, 88], 5208),
    ],
)
def test_known_verdicts_and_node_counts(rules, lost, nodes):
    """Any change to the search shows here. The verdicts must stay; the nodes may be updated."""
    solutions = {number: solve(Position.deal(number, rules)) for number in range(1, 101)}
    assert [n for n, solution in solutions.items() if solution.verdict != "winnable"] == lost
    assert sum(solution.nodes for solution in solutions.values()) == nodes


@pytest.mark.parametrize("budget", [1, 40, 600, 3001])
def test_a_budget_that_runs_out_is_undecided(budget):
    solution = solve(Position.deal(377, "two-suits"), max_nodes=budget)
    assert (solution.verdict, solution.nodes, solution.moves) == ("undecided", budget, [])
