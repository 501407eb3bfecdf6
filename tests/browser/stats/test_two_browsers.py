"""Two browsers that exchange files come to agree."""

import json
import random
from dataclasses import dataclass, replace
from functools import cache

import pytest

from harness.browser.lines import OPEN_WIN, lost_line, winning_line
from harness.browser.table import game_after
from harness.support import random_game, shipped_catalogue, sized
from tests.browser.records import (
    exported,
    figures,
    import_file,
    listed,
    open_statistics,
    play_quickly,
    send,
    stored,
    tiles,
    turn_to,
    win_deals,
)

RULES = ["open", "classic"]
# The clock of a game goes with the step, so that the later word on it is the one played longer.
PLAY = """({ rules, deal, moves, step }) => {
    const { session, games, opener } = app;
    opener.open(games.forDeal({ rules, deal }));
    session.state.game.elapsed = step * 1e6;
    session.restart();
    for (const move of moves) session.play(move);
}"""


@cache
def lines_of(rules, deal):
    """The moves that bring a winnable deal to each status. Some cannot be lost."""
    game = random_game(deal, rules)
    return {
        game.status: list(map(str, game.moves)),
        "playing": ["deal"],
        "won": winning_line(deal, rules),
    }


@dataclass(frozen=True)
class Fact:
    status: str
    at: int
    step: int
    holder: "Model"
    lost: bool = False

    @property
    def is_open(self):
        return self.status != "won" and not self.lost


class Model:
    """One browser, as docs/playing.md has it. A game is its rule set and its deal."""

    def __init__(self):
        self.games, self.resets, self.undone = {}, {}, set()

    def leave(self, wanted):
        for game, fact in self.games.items():
            if fact.is_open and fact.holder is self and wanted(game, fact):
                self.games[game] = replace(fact, lost=True)

    def play(self, game, status, step):
        self.leave(lambda other, fact: other != game and fact.status == "stuck")
        old = self.games.get(game, Fact("playing", step, step, self))
        if old.is_open and (game not in self.games or old.holder is not self):
            self.leave(lambda other, _: other[0] == game[0])
        self.games[game] = Fact(status, step if status == "won" else old.at, step, self, old.lost)

    def counted(self, rules):
        cleared = {
            each
            for step, (_, games) in self.resets.items()
            if step not in self.undone
            for each in games
        }
        return {
            game: fact
            for game, fact in sorted(self.games.items(), key=lambda item: item[1].at)
            if game[0] == rules and not {(game, True), (game, fact.status == "won")} & cleared
        }

    def take(self, other):
        for game, theirs in other.games.items():
            both = [theirs, self.games.get(game, theirs)]
            wins = [fact for fact in both if fact.status == "won"]
            last = min(wins, key=lambda it: it.at) if wins else max(both, key=lambda it: it.step)
            self.games[game] = replace(last, lost=any(fact.lost for fact in both))
        self.resets |= other.resets
        self.undone |= other.undone

    def figures(self, rules):
        facts = self.counted(rules).values()
        ends = "".join("w" if fact.status == "won" else " " for fact in facts if not fact.is_open)
        playing = sum(fact.is_open and fact.status == "playing" for fact in facts)
        streaks = [len(wins) for wins in ends.split(" ")]
        rate = f"{int(100 * ends.count('w') / len(ends) + 0.5)}%" if ends else ""
        shown = {
            "Played": [str(len(facts)), f"{playing} in play" if playing else ""],
            "Won": [str(ends.count("w")), rate],
            "Streak": [str(streaks[-1]), f"best {max(streaks)}"],
        }
        return shown if facts else {}


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(sized(1, 4)))
def test_two_browsers_that_play_reset_and_exchange_files_count_as_the_model_does(new_table, seed):
    chance = random.Random(seed)
    browsers = [(new_table().open("?deal=1"), Model()) for _ in range(2)]
    fresh = [(rules, each.number) for rules in RULES for each in shipped_catalogue(rules)[-40:]]
    chance.shuffle(fresh)
    for step in range(1, 41):
        (table, model), (other_table, other) = chance.sample(browsers, 2)
        action = chance.choices(["begin", "go on", "receive", "reset", "undo"], [6, 4, 4, 2, 1])[0]
        unwon = [game for game, fact in model.games.items() if fact.status != "won"]
        rules = chance.choice(RULES)
        if action == "receive":
            send(other_table, table)
            model.take(other)
        elif action in ("begin", "go on"):
            game = chance.choice(unwon) if unwon and action == "go on" else fresh.pop()
            status, moves = chance.choice(list(lines_of(*game).items()))
            move = {"rules": game[0], "deal": str(game[1]), "moves": moves, "step": step}
            table.page.evaluate(PLAY, move)
            model.play(game, status, step)
        open_statistics(table)
        ended = {
            (game, it.status == "won")
            for game, it in model.counted(rules).items()
            if not it.is_open
        }
        in_force = [
            at for at, (of, _) in model.resets.items() if of == rules and at not in model.undone
        ]
        if action == "reset" and ended and turn_to(table, rules):
            table.button("Reset statistics").dispatch_event("click")
            model.resets[step] = rules, ended
        elif action == "undo" and in_force and turn_to(table, rules):
            table.button("Undo the reset").dispatch_event("click")
            model.undone.add(max(in_force))
        for each in RULES:
            assert (tiles(table) if turn_to(table, each) else {}) == model.figures(each), (
                step,
                action,
            )
        table.press("Close")
    (home, _), (away, _) = browsers
    send(home, away)
    send(away, home)
    for table in (home, away):
        open_statistics(table)
    for rules in RULES:
        assert turn_to(home, rules) == turn_to(away, rules)
        assert tiles(home) == tiles(away)


def test_a_stuck_game_on_the_table_counts_the_same_in_both_browsers(new_table):
    home, away = new_table(), new_table().open("?deal=7")
    for deal, status in ((1, "won"), (2, "won"), (3, "stuck")):
        play_quickly(home.open(f"?deal={deal}"), lines_of("open", deal)[status])
    for streak in ("2", "0"):
        send(home, away, "Imported")
        assert figures(home)["Streak"] == figures(away.reload())["Streak"] == [streak, "best 2"]
        home.open("?deal=7")


@pytest.mark.thorough
def test_a_win_of_an_older_game_elsewhere_leaves_the_game_on_the_table_in_play(new_table):
    home, away = new_table(), new_table().open("?deal=7")
    play_quickly(home.open("?deal=12"), OPEN_WIN.moves[:1])
    send(home, away, "Imported")
    home.open("?deal=1").play("7D")
    play_quickly(away.open("?deal=12"), OPEN_WIN.moves[1:])
    send(away, home, "Imported")
    assert (figures(home)["Played"], figures(home)["Won"]) == (["2", "1 in play"], ["1", "100%"])


@pytest.mark.thorough
def test_two_browsers_that_exchange_files_agree(new_table):
    home, away, lost = new_table(), new_table(), lost_line()
    win_deals(home, 1)
    play_quickly(home.open(lost.query(0)), lost.moves[:3])
    send(home, away.open("?deal=7"), "Imported 2 games")
    assert json.loads(exported(away))["version"] == 3
    older = exported(home)
    play_quickly(home, lost.moves[3:])
    send(home, away, "Imported 1 game")
    away.open(lost.query(0)).expect_game(game_after(lost))
    open_statistics(away)
    import_file(away, older, "nothing new")

    # One game goes on in both, and parts.
    play_quickly(home.open("?deal=12"), OPEN_WIN.moves[:2])
    send(home, away.open("?deal=7"), "Imported")
    play_quickly(home, OPEN_WIN.moves[2:6])
    away.open("?deal=12").play("deal")
    send(home.open("?deal=7"), away.open("?deal=7"), "Imported")
    send(away, home, "Imported")
    send(home, away, "nothing new")
    assert stored(home) == stored(away)
    assert figures(home) == figures(away)
    assert listed(home) == listed(away)
    assert len(listed(home)) == 4


@pytest.mark.thorough
def test_a_game_going_on_each_of_two_devices_is_in_play_on_both(new_table):
    home, away = new_table(), new_table()
    win_deals(home, 1)
    home.open("?deal=12").play("5C")
    away.open("?deal=3").play("AH")
    send(away, home, "Imported")
    shown = figures(home)
    assert (shown["Played"], shown["Streak"]) == (["3", "2 in play"], ["1", "best 1"])
    home.open("?deal=2").play("deal")
    assert figures(home)["Streak"] == ["0", "best 1"]
