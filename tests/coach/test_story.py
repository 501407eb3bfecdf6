"""One judge: a review's figures, sentence and reasons agree, whatever the game."""

import random
import re
import statistics
from dataclasses import replace

import pytest

import scorpion
from harness.reason_claims import false_claims
from harness.support import RULE_NAMES, random_game, shipped_catalogue, sized
from harness.support import with_unseen_reshuffled as reshuffled
from scorpion import Game
from scorpion.coach.module import Budget
from scorpion.coach.review import review_within
from scorpion.engine.reversible import leads_nowhere

# Games to a rule set, 300 in all. The quicker ones get more.
GAMES = dict(zip(RULE_NAMES, (130, 60, 30, 30, 16, 6, 14, 14), strict=True))
NODES = 20_000
PUT_OFF = (
    "?deal=500059&rules=two-suits&moves=QH4-7,2H5-4,8S4-3,6S3-7,QS6-5,7H7-5,4S5-6,6H1-5,7S1-5,8S5-7,"
    "9S7-1,3H4-7,deal,TS1-2,3S2-3,9H3-2,4S2-6,4H6-3"
)
WASTED = "?deal=500075&rules=classic&moves=5C,7D,9D,2S,7S,8D,9H,AC,deal,3H,4C,KC-5,2H"


def assert_figures_add_up(game, review):
    odds, story = review.odds, review.story
    assert [entry.move for entry in odds] == game.moves
    end = odds[-1].played + story.swings[-1]
    for entry, after in zip(odds, [*(entry.best for entry in odds[1:]), end], strict=True):
        assert 0 <= entry.played <= entry.best <= 1
        assert entry.shows or entry.played == after
    costs = [entry.best - entry.played for entry in odds]
    assert odds[0].best + review.luck - sum(costs) == pytest.approx(end)
    assert not leads_nowhere(game.position) or end == pytest.approx(float(game.status == "won"))
    kept = 1.0
    for entry, cost, before in zip(odds, costs, game.positions, strict=False):
        assert bool(entry.why) == entry.mistake
        if entry.mistake:
            assert cost >= min(0.05, entry.best / 2) > 0
            assert entry.better in set(before.legal_moves()) - {entry.move}
            kept *= entry.played / entry.best
        elif "undecided" not in review.verdicts:
            assert not cost or cost < min(0.05, entry.best / 2)
    assert review.skill == pytest.approx(kept)


def assert_one_story(review):
    story, lost_at = review.story, review.lost_at
    costs = {n: e.best - e.played for n, e in enumerate(review.odds, start=1) if e.mistake}
    in_time = {n: cost for n, cost in costs.items() if review.verdicts[n - 1] != "unwinnable"}
    assert story.worst == max(costs, key=costs.get, default=None)
    assert story.focus == max(in_time, key=in_time.get, default=None)
    if lost_at:
        assert review.finding == ("mistake" if lost_at in costs else "bad luck")
    text = str(story.text)
    named = set(map(int, re.findall(r"\d+", text)))
    assert named <= {story.focus, story.worst, lost_at}
    assert bool(named & costs.keys()) == bool(costs)
    assert "undecided" in review.verdicts or not story.focus or story.focus in named
    assert ("no clear mistake" in text or "not your fault" in text) <= (review.skill == 1)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_figures_sentence_and_reasons_agree(rules):
    checked = 0
    for nth, entry in enumerate(
        shipped_catalogue(rules)[: sized(GAMES[rules] // 10 + 1, GAMES[rules])]
    ):
        # Some are cut short, and some may be lost as dealt.
        known = nth % 4 != 3
        game = random_game(entry.number if known else nth, rules, 25 if nth % 5 == 4 else 200)
        review = scorpion.review(game, odds=True, winnable=known and nth % 2, max_nodes=NODES)
        assert_figures_add_up(game, review)
        assert_one_story(review)
        for odds, before in zip(review.odds, game.positions, strict=False):
            assert list(false_claims(before, odds)) == [], game
            checked += bool(odds.habit)
    assert checked or not sized(False, True)


def test_a_false_reason_would_be_found():
    game = Game.parse(WASTED)
    odds = scorpion.review(game, odds=True, winnable=True).odds
    at, mistake = next((at, entry) for at, entry in enumerate(odds) if entry.habit)
    assert list(false_claims(game.positions[at], mistake)) == []
    assert list(false_claims(game.positions[at], mistake._replace(better=mistake.move)))


def test_putting_off_the_best_move_is_no_mistake():
    put_off, following = scorpion.review(Game.parse(PUT_OFF), odds=True).odds[16:]
    assert (put_off.shows, put_off.mistake) == (False, False)
    assert put_off.played == following.best > 0.5


@pytest.mark.parametrize("winnable", [False, True])
def test_luck_is_not_blamed_beside_a_low_skill(winnable):
    review = scorpion.review(Game.parse(WASTED), odds=True, winnable=winnable)
    assert review.skill < 0.5
    assert "mistake" in str(review.story.text)
    assert "luck" not in f"{review.text} {review.story.text}"


@pytest.mark.parametrize("winnable", [False, True])
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_judge_does_not_peek(rules, winnable):
    """The same moves are played from a start in which the cards still unseen lie otherwise."""
    differed = 0
    for entry in shipped_catalogue(rules)[: sized(1, 4)]:
        game = random_game(entry.number, rules, sized(8, 22))
        start, now = game.positions[0], game.position
        other = reshuffled(now, random.Random(entry.number))
        piles = zip(other.columns, other.face_down, start.columns, strict=True)
        twin = Game(
            replace(
                start,
                columns=tuple(cards[:down] + first[down:] for cards, down, first in piles),
                reserve=other.reserve if now.can_deal else start.reserve,
            )
        )
        for move in game.moves:
            twin.play(move)
        assert twin.position == other
        # The public function would refuse a twin that cannot be won.
        both = [review_within(each, Budget(NODES), winnable, True).odds for each in (game, twin)]
        assert both[0] == both[1]
        differed += other != now
    assert differed


@pytest.mark.parametrize("rules", sized(["classic"], ["open", "classic", "wasp", "two-suits"]))
def test_advice_gives_the_chances_of_a_review(rules):
    gaps = []
    for entry in shipped_catalogue(rules)[:3]:
        game = random_game(entry.number, rules, 18)
        for odds, before in list(
            zip(scorpion.review(game, odds=True).odds, game.positions, strict=False)
        )[::3]:
            score = dict(scorpion.advise(before).moves)[odds.move]
            assert score == odds.played or not odds.shows
            gaps.append(abs(score - odds.played))
    # A review is higher where the game's next moves showed a plan that the playouts miss.
    assert statistics.median(gaps) < 0.02


@pytest.mark.parametrize("rules", sized(["classic"], RULE_NAMES))
def test_the_fair_player_makes_no_mistake_and_hints_follow_it(rules):
    for entry in shipped_catalogue(rules)[: sized(2, 3)]:
        game = Game.deal(entry.number, rules)
        while move := scorpion.hint(game, peek=False).move:
            game.play(move)
        assert scorpion.review(game, odds=True, winnable=True, max_nodes=NODES).skill == 1
        assert scorpion.advise(game.positions[3]).move == game.moves[3]


def test_a_position_that_recurs_is_not_judged_again():
    game = Game.parse("rules: two-suits\ndeal: 500001\nmoves: TS5-2 AH6-7 2S7-1 QH6-7 7H1-4")
    short = scorpion.review(game, odds=True)
    for _ in range(500):
        game.play("7H4-6")
        game.play("7H6-4")
    long = scorpion.review(game, odds=True)
    assert long.odds[:5] == short.odds
    assert {(entry.best, entry.played) for entry in long.odds[5:]} == {(long.odds[5].best,) * 2}


def test_an_undecided_search_is_no_loss():
    game = Game.deal(3)
    for move in scorpion.solve(game).moves[:-5]:
        game.play(move)
    review = scorpion.review(game, odds=True, max_nodes=1)
    assert review.finding == "undecided"
    assert review.skill == 1
    assert min(entry.played for entry in review.odds) > 0
