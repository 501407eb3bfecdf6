"""That a game was left, and that the statistics were reset, are stored and travel in the file."""

import json
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.coach import choose, title_of
from tests.browser.lines import OPEN_WIN, winning_line
from tests.browser.records import (
    FIGURES,
    figures,
    file_of,
    import_file,
    open_statistics,
    play_quickly,
    result,
    send,
)
from tests.support import random_game, shipped_catalogue, sized

RELEASED = Path(__file__).parents[1] / "released"
"""`storage-with-devices.json` and `statistics-2.json` are from one browser at commit db61952."""
RULES = ["open", "classic"]
# The clock of a game goes with the step, so that the later word on it is the one played longer.
PLAY = """({ rules, deal, moves, step }) => {
    const { session, library, opener } = app;
    opener.open(library.forDeal({ rules, deal }));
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
    """One browser, as docs/statistics.md has it. A game is its rule set and its deal."""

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


def tiles(table):
    shown = table.find("dialog[open]").evaluate(FIGURES)
    return {name: shown[name] for name in ("Played", "Won", "Streak") if name in shown}


def turn_to(table, rules):
    """Says whether the rule set has a tab."""
    tab = table.find(".chapter-tabs").get_by_role("button", name=title_of(rules), exact=True)
    return tab.count() and tab.evaluate("(button) => !button.click()")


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


def test_a_win_of_an_older_game_elsewhere_leaves_the_game_on_the_table_in_play(new_table):
    home, away = new_table(), new_table().open("?deal=7")
    play_quickly(home.open("?deal=12"), OPEN_WIN.moves[:1])
    send(home, away, "Imported")
    home.open("?deal=1").play("7D")
    play_quickly(away.open("?deal=12"), OPEN_WIN.moves[1:])
    send(away, home, "Imported")
    assert (figures(home)["Played"], figures(home)["Won"]) == (["2", "1 in play"], ["1", "100%"])


def test_a_reset_spares_other_rule_sets_the_stars_and_the_game_in_hand(new_table):
    table, other = new_table(timezone_id="UTC"), new_table().open("?deal=1")
    table.page.clock.set_fixed_time(datetime(2027, 3, 10, 12, tzinfo=UTC))
    table.open("?deal=12").play("5C")
    panel = open_statistics(table)
    history = file_of(result(0, daily="2027-03-10"), result(1), result(2, rules="classic"))
    import_file(table, history, "Imported 3 games")
    table.button("Reset statistics").focus()
    table.keys("Enter")
    expect(panel.get_by_role("status")).to_contain_text("The count for All face up starts again")
    expect(table.button("Undo the reset")).to_be_focused()
    assert tiles(table)["Played"] == ["1", "1 in play"]
    assert turn_to(table, "classic")
    assert tiles(table)["Won"] == ["1", "100%"]
    table.press("Close")
    expect(table.find("#daily")).to_have_attribute("title", "Today's deal is won")
    choose(table, "Daily deal")
    expect(table.button("March 10, won")).to_be_visible()
    table.press("Close")
    send(table, other, "Imported 2 games. Games that a reset keeps out of the statistics: 2.")


def test_older_games_that_are_imported_after_a_reset_are_shown(table):
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(result(100)), "Imported 1 game")
    table.press("Reset statistics")
    import_file(table, file_of(*map(result, range(8))), "Imported 8 games")
    assert tiles(table)["Played"][0] == "8"


def test_stored_results_and_resets_keep_the_figures_that_their_release_showed(new_table):
    kept = (RELEASED / "storage-with-devices.json").read_text(encoding="utf-8")
    table = new_table(
        script=f"if (!localStorage['scorpion:device']) Object.assign(localStorage, {kept});"
    )
    for _ in range(2):
        shown = figures(table.open("?deal=3"))
        assert (shown["Played"][0], shown["Won"], shown["Streak"]) == (
            "6",
            ["2", "50%"],
            ["1", "best 1"],
        )
    panel = open_statistics(table)
    states = ["Stuck", "Won", "In play", "Unfinished", "Won", "Unfinished"]
    expect(panel.locator("li b")).to_have_text(states)
    table.press("Undo the reset")
    assert tiles(table)["Played"][0] == "7"
    assert turn_to(table, "classic")
    assert tiles(table)["Played"][0] == "1"


def test_a_file_of_version_2_gives_the_figures_that_it_gave_in_its_release(table):
    text = (RELEASED / "statistics-2.json").read_text(encoding="utf-8")
    assert json.loads(text)["version"] == 2
    open_statistics(table.open("?deal=7"))
    import_file(table, text, "Imported 9 games")
    import_file(table, text, "nothing new")
    assert tiles(table) == {
        "Played": ["7", "1 in play"],
        "Won": ["3", "50%"],
        "Streak": ["0", "best 1"],
    }
