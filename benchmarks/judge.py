"""Whether the judge can be believed, on deals that no tuning used.

Run: python -m benchmarks.judge [RULES=DEALS ...]. Several rule sets joined by + are pooled.

The fair player plays each deal. Every position that has a card unseen is put in a fifth of the
range by its chance, to be set against how often the game was then won. Then random moves and hints
play some winnable deals, to be reviewed as knowing that.
"""

import random
import sys
from collections import defaultdict
from itertools import islice

import numpy as np

import scorpion
from harness.moves import progress_moves
from harness.reason_claims import false_claims
from scorpion.coach.vetting import winnable_deals
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import rule_set

FIRST_DEAL, NODES = 3_000_001, 20_000
DEALS = {"open": 200, "classic": 4000, "scorpion-ii": 1000, "three-blind-mice": 600, "wasp": 500}
DEALS |= {"one-suit": 100, "two-suits+scorpion-tail": 200}
RANDOM_GAMES, HINTED_GAMES = 100, 16
FEWEST_GAMES, BOUND = 50, 0.05
FAIR_MISTAKES, HINT_MISTAKES, SKILL_GAP, EXPLAINED = 0.2, 1, 0.4, 0.85


def at_random(game):
    chance = random.Random(str(game))
    moves = [move for move in progress_moves(game.position) if move.card]
    return chance.choice(moves) if moves else "deal" if game.position.can_deal else fairly(game)


def fairly(game):
    return scorpion.hint(game, peek=False).move


def by_hints(game):
    return scorpion.hint(game).move


def game_by(choose, number, rules):
    game = scorpion.Game.deal(number, rules)
    while not leads_nowhere(game.position):
        game.play(choose(game))
    return game


def reviewed(game, winnable=True):
    return scorpion.review(game, odds=True, winnable=winnable, max_nodes=NODES)


def fair_reviews(names, deals):
    """Each game with its review, by whether the player knew that it could be won."""
    reviews = {False: [], True: []}
    for rules in names:
        for number in range(FIRST_DEAL, FIRST_DEAL + deals):
            game = game_by(fairly, number, rules)
            reviews[False].append((game, reviewed(game, False)))
            if reviews[False][-1][1].verdicts[0] == "winnable":
                reviews[True].append((game, reviewed(game)))
    return reviews


def is_calibrated(title, reviews):
    # By fifth, and then by game: its positions, their chances' sum, and their wins.
    sums, met = defaultdict(lambda: defaultdict(lambda: np.zeros(3))), True
    for nth, (game, review) in enumerate(reviews):
        for position, odds in zip(game.positions, review.odds, strict=False):
            if position.can_deal or any(position.face_down):
                sums[min(int(5 * odds.best), 4)][nth] += (1, odds.best, game.status == "won")
    for fifth, by_game in sorted(sums.items()):
        positions, chances, wins = np.array(list(by_game.values())).T
        miss = (wins - chances).sum() / positions.sum()
        # A game's positions share its outcome, so the error is taken over games.
        margin = 1.96 * np.linalg.norm(wins - chances - miss * positions) / positions.sum()
        is_true = len(by_game) < FEWEST_GAMES or abs(miss) <= max(BOUND, margin)
        print(
            f"{title}, {20 * fifth}-{20 * fifth + 20}%: {len(by_game)} games,"
            f" off by {100 * miss:+.1f} ± {100 * margin:.1f}{'' if is_true else ', a miss'}"
        )
        met &= is_true
    return met


def winnable_reviews(choose, names, games):
    for rules in names:
        for number in islice(winnable_deals(rule_set(rules), FIRST_DEAL), games // len(names)):
            game = game_by(choose, number, rules)
            yield game, reviewed(game)


def tally(title, reviews):
    """The mean skill, and the mistakes a game with the position before each."""
    mistakes = [
        (before, odds)
        for game, review in reviews
        for before, odds in zip(game.positions, review.odds, strict=False)
        if odds.mistake
    ]
    skill, luck = np.mean([(review.skill, review.luck) for _, review in reviews], axis=0)
    won = sum(game.status == "won" for game, _ in reviews)
    print(
        f"{title}: won {won} of {len(reviews)}, skill {skill:.2f}, luck {100 * luck:+.0f},"
        f" {len(mistakes) / len(reviews):.2f} mistakes a game"
    )
    return skill, mistakes


def measure(title, deals):
    names = title.split("+")
    fair = fair_reviews(names, deals)
    met = is_calibrated(f"{title}, any deal", fair[False])
    met &= is_calibrated(f"{title}, known winnable", fair[True])
    best, slips = tally(f"{title}, fair", fair[True])
    poor, blunders = tally(f"{title}, random", [*winnable_reviews(at_random, names, RANDOM_GAMES)])
    _, risks = tally(f"{title}, hints", [*winnable_reviews(by_hints, names, HINTED_GAMES)])
    explained = sum(odds.reasons[0].id != "why-no-reason" for _, odds in blunders)
    named = sum(bool(odds.habit) for _, odds in blunders)
    false = [claim for mistake in blunders + risks for claim in false_claims(*mistake)]
    print(f"{title}: {explained} of {len(blunders)} mistakes have a reason, {named} a habit")
    print(f"{title}: false reasons: {false}")
    sys.stdout.flush()
    met &= len(slips) <= FAIR_MISTAKES * len(fair[True]) and best - poor >= SKILL_GAP
    met &= len(risks) < HINT_MISTAKES * HINTED_GAMES
    return met and not false and explained >= EXPLAINED * len(blunders)


if __name__ == "__main__":
    asked = dict(argument.split("=") for argument in sys.argv[1:]) or DEALS
    met = [measure(title, int(deals)) for title, deals in asked.items()]
    sys.exit(0 if all(met) else "A target was missed.")
