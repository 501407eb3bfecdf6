import copy
import random
import warnings
from itertools import chain
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from harness.support import SEVERAL_TARGETS, assert_stays_in_bounds, random_game, sized
from scorpion import Game, Move, Position, ScorpionError, fill_unseen, solve
from scorpion.coach.native import array_of
from scorpion.engine.cards import DECK, UNSEEN
from scorpion.engine.rules import RULE_SETS
from scorpion.gym.encoding import encoding_of

ID = "scorpion.gym:Scorpion-v0"
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def allowed(env, info):
    return [env.unwrapped.moves[action] for action in np.flatnonzero(info["action_mask"])]


def step(env, move):
    return env.step(env.unwrapped.moves.index(Move.parse(str(move))))


def is_pointless(position, move):
    if not position.is_shift(move):
        return False
    columns = {move.source or position.locate(move.card)[0] + 1, move.column}
    return not (position.can_deal and columns & {1, 2, 3})


def documented_observation(position):
    seen, numbers = position.visible(), {card: n for n, card in enumerate((*DECK, UNSEEN), 1)}
    rows = [[numbers[card] for card in column] for column in seen.columns]
    rows.append(sorted(numbers[card] for card in seen.reserve))
    return [row + [0] * (52 - len(row)) for row in rows]


def drawn_deals(env, seed, count):
    deals = []
    for index in range(count):
        env.reset(seed=None if index else seed)
        deals.append(env.unwrapped.game().position)
    return deals


@every_rule_set
def test_it_passes_gymnasiums_checker_with_no_warning(rules):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, rules=rules, render_mode="ansi").unwrapped)


@every_rule_set
def test_every_step_agrees_with_the_readable_engine(rules):
    env, chance, left_out, statuses = gymnasium.make(ID, rules=rules), random.Random(1), 0, set()
    for number in range(1, sized(21, 121)):
        seen, info = env.reset(options={"deal": number}) if number % 2 else env.reset(seed=number)
        position = Position.deal(number, rules) if number % 2 else env.unwrapped.game().position
        assert Game.parse(str(position)).position == position
        for _ in range(150):
            legal = position.legal_moves()
            useful = [move for move in legal if not is_pointless(position, move)]
            left_out += len(legal) - len(useful)
            assert sorted(allowed(env, info), key=str) == useful
            assert seen.tolist() == documented_observation(position)
            assert info["status"] == position.status
            assert seen.dtype == info["action_mask"].dtype == np.int8
            if not useful:
                break
            move = chance.choice([move for move in useful if move.card] or useful)
            before, position = position, position.after(move)
            seen, reward, terminated, _, info = step(env, move)
            assert reward == position.runs - before.runs
            assert (terminated, info["illegal"]) == (position.status != "playing", False)
        statuses.add(info["status"])
        assert env.unwrapped.game().position == position
    assert left_out > 0
    # With several targets a slide is usually left, and in One Suit nearly always.
    assert "stuck" in statuses or rules in sized(SEVERAL_TARGETS, ["one-suit"])


@every_rule_set
def test_the_solvers_lines_win_inside_the_mask(rules):
    env, wins = gymnasium.make(ID, rules=rules), 0
    for number in [*range(1, 201), 7261]:
        line = solve(Position.deal(number, rules), max_nodes=20_000).moves
        if line:
            env.reset(options={"deal": number})
            _, rewards, terminated, _, infos = zip(*(step(env, move) for move in line), strict=True)
            assert not any(info["illegal"] for info in infos)
            assert (sum(rewards), terminated[-1], infos[-1]["status"]) == (4, True, "won")
            wins += 1
    assert wins >= 15


def test_the_shift_that_classic_7261_needs_is_in_the_mask():
    env, game, shifts = gymnasium.make(ID, rules="classic"), Game.deal(7261, "classic"), 0
    _, info = env.reset(options={"deal": 7261})
    for move in solve(game).moves:
        assert move in allowed(env, info)
        shifts += game.position.is_shift(move)
        game.play(move)
        *_, info = step(env, move)
    assert shifts > 0
    assert info["status"] == "won"


@every_rule_set
def test_nothing_shown_depends_on_an_unseen_card(rules):
    chance, changed = random.Random(2), 0
    for number in range(1, 31):
        for position in random_game(number, rules).positions[::5]:
            other = fill_unseen(position, chance)
            changed += other != position
            start = encoding_of(position.rules).start
            np.testing.assert_equal(start(array_of(position))[1:], start(array_of(other))[1:])
    assert changed > 30


@pytest.mark.parametrize(
    ("rules", "count", "after_the_targets", "last"),
    [
        ("open", 77, "KC-1", "deal"),
        ("classic", 77, "KC-1", "deal"),
        ("scorpion-ii", 77, "KC-1", "deal"),
        ("wasp", 413, "AC-1", "deal"),
        ("three-blind-mice", 88, "KC-1", "KS-10"),
    ],
)
def test_the_actions_keep_their_numbers(rules, count, after_the_targets, last):
    env = gymnasium.make(ID, rules=rules)
    names = [str(move) for move in env.unwrapped.moves]
    assert env.action_space == gymnasium.spaces.Discrete(count)
    assert names[:48] == [rank + suit for suit in "CDHS" for rank in "A23456789TJQ"]
    assert (names[48], names[-1], len(set(names))) == (after_the_targets, last, count)


@pytest.mark.parametrize(
    ("rules", "count", "named"),
    [
        ("one-suit", 2549, {1: "AS1-2", 7: "AS2-1", 50: "AS1.2-2", 197: "2S1-2"}),
        ("two-suits", 2549, {1: "AS1-2", 50: "AS1.2-2", 99: "2S1-2", 1275: "AH1-2"}),
        ("scorpion-tail", 365, {1: "AC-2", 7: "2C-1", 363: "KS-7"}),
    ],
)
def test_so_do_the_actions_that_name_a_destination(rules, count, named):
    names = [str(move) for move in gymnasium.make(ID, rules=rules).unwrapped.moves]
    assert {action: names[action] for action in named} == named
    assert (len(names), len(set(names)), names[-1]) == (count, count, "deal")


def test_a_seed_gives_the_same_deals_again():
    env = gymnasium.make(ID)
    first = drawn_deals(env, 5, 10)
    assert drawn_deals(gymnasium.make(ID), 5, 10) == drawn_deals(env, 5, 10) == first
    assert len({*first, *drawn_deals(env, 6, 10)}) == 20


def test_only_winnable_deals_are_drawn_on_request():
    def verdicts(**options):
        deals = drawn_deals(gymnasium.make(ID, rules="classic", **options), 0, 20)
        return {solve(position).verdict for position in deals}

    assert verdicts(winnable=True) == {"winnable"}
    assert "unwinnable" in verdicts()


def test_a_chosen_deal_is_dealt_even_if_it_is_lost_and_only_once():
    env = gymnasium.make(ID, winnable=True)
    env.reset(options={"deal": "7"})
    assert env.unwrapped.game().number == 7
    env.reset()
    assert env.unwrapped.game().position != Position.deal(7)


def test_a_deal_with_no_move_is_never_drawn_and_ends_at_its_first_step():
    env, dead = gymnasium.make(ID, rules="three-blind-mice").unwrapped, 143_121
    deals = [Position.deal(number, "three-blind-mice") for number in (dead, 1)]
    shuffles = (np.array([*map(DECK.index, chain(*each.columns, each.reserve))]) for each in deals)
    env.np_random = SimpleNamespace(permutation=lambda cards: next(shuffles))
    env.reset()
    assert env.game().position == deals[1]
    assert env.reset(options={"deal": dead})[1]["status"] == "stuck"
    assert env.step(0)[2] is True


@every_rule_set
def test_an_action_outside_the_mask_changes_nothing(rules):
    env = gymnasium.make(ID, rules=rules, max_episode_steps=10**6)
    for number in range(1, sized(3, 11)):
        seen, info = env.reset(options={"deal": number})
        for _ in range(40):
            if info["status"] != "playing":
                break
            refused = np.flatnonzero(info["action_mask"] == 0)
            for action in refused[:: 1 + len(refused) // 450]:
                again, reward, terminated, _, after = env.step(action)
                assert (reward, terminated, after["illegal"]) == (0, False, True)
                assert np.array_equal(again, seen)
            seen, *_, info = env.step(info["action_mask"].argmax())
        assert seen.tolist() == documented_observation(env.unwrapped.game().position)


def try_every_action():
    for rules in RULE_SETS:
        env = gymnasium.make(ID, rules=rules).unwrapped
        for seed in range(5):
            env.reset(seed=seed)
            for action in [*range(env.action_space.n)] * 20:
                env.step(action)


@pytest.mark.thorough
def test_no_index_is_out_of_bounds():
    assert_stays_in_bounds("tests.gym.test_environment", "try_every_action")


def test_a_game_that_goes_in_circles_is_truncated():
    env = gymnasium.make(ID, rules="wasp")
    _, info = env.reset(options={"deal": 7})
    for count in range(1, 501):
        *_, terminated, truncated, info = env.step(info["action_mask"].argmax())
        assert (terminated, truncated, info["illegal"]) == (False, count == 500, False)


@pytest.mark.parametrize("action", [-1, 77, 2**70, 1.0, "7D", None, np.array([1, 2])])
def test_what_is_no_action_is_refused(action):
    env = gymnasium.make(ID)
    env.reset(seed=0)
    with pytest.raises(ScorpionError, match="is not an action: use a whole number from 0 to 76"):
        env.step(action)


@pytest.mark.parametrize(
    ("making", "options", "cause"),
    [
        ({"rules": "spider"}, None, "'spider' is not a rule set"),
        ({}, {"deal": 0}, "a deal number is"),
        ({}, {"dael": 1}, "'dael' is not an option"),
    ],
)
def test_a_wrong_setting_is_named(making, options, cause):
    with pytest.raises(ScorpionError, match=cause):
        gymnasium.make(ID, **making).reset(options=options)


def test_the_text_shows_what_a_player_sees():
    env = gymnasium.make(ID, rules="classic", render_mode="ansi")
    env.reset(options={"deal": 12345})
    step(env, "AD")
    assert "reserve: ?? ?? ??\n" in env.render()
    assert "\n3: ?? ?? 2H\n" in env.render()


def test_a_copy_plays_on_by_itself():
    env = gymnasium.make(ID)
    start, _ = env.reset(options={"deal": 1})
    ahead, *_ = step(copy.deepcopy(env), "7D")
    assert not np.array_equal(ahead, start)
    assert env.unwrapped.game().moves == []
    assert np.array_equal(step(env, "7D")[0], ahead)


def test_many_play_side_by_side():
    envs = gymnasium.make_vec(ID, 3, rules="classic")
    (_, info), ends = envs.reset(seed=0), 0
    for _ in range(100):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert list(info["status"] != "playing") == list(terminated)
        ends += terminated.sum()
    assert ends > 3
