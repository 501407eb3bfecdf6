"""Whatever a player does in a puzzle, a review or the lesson, the solver bears out what is said."""

import random
import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, SHIFTS_FIRST, UNLUCKY, choose, plain_text
from harness.browser.lines import OPEN_WIN
from harness.support import shipped_puzzles, sized, thorough
from scorpion import Game, solve
from scorpion.engine.cards import Card

POSITION = """() => { const { rules, columns, faceDown, reserve } = app.session.state.position;
    const pile = (cards, i) => cards.map((card, row) => row < faceDown[i] ? `<${card}>` : card);
    const lines = columns.map((cards, i) => `${i + 1}: ${pile(cards, i).join(" ")}`);
    return [`rules: ${rules}`, `reserve: ${reserve.join(" ")}`, ...lines].join("\\n"); }"""
CLAIMS = {
    "winnable": "Yes, you can still win|No, you can still win"
    "|Which move loses|Win from here|Go on to the win"
    "|marked move|can (still )?be won|Solved\\.|That is the answer"
    "|You won|avoided a trap|\\d/6",
    "unwinnable": "you cannot win|Solved:|move that loses|cannot be won|already lost|Undo takes it",
}
# These speak of the chances, which are from what can be seen.
ODDS = "chance of winning|can be seen|real choice"
LOST_IT = r"move (\d+), .*(could no longer win|it lost the game)"


def check(table, bar):
    expect(bar).not_to_contain_text("Thinking")
    said = plain_text(bar.locator("> p"))
    position = Game.parse(table.page.evaluate(POSITION)).position
    claimed = [verdict for verdict, words in CLAIMS.items() if re.search(words, said)]
    verdict = solve(position).verdict
    if lost := re.search(LOST_IT, said):
        # Review shows the position before the move that it tells of.
        is_ahead = int(lost[1]) > int(table.score("Moves").text_content())
        claimed = ["winnable" if is_ahead else "unwinnable"]
    assert claimed == [verdict] or (not claimed and re.search(ODDS, said)), said
    if kept := re.match(r"No, you can still win after (\S+[♣♦♥♠]) onto", said):
        (move,) = [move for move in position.legal_moves() if move.card == Card.parse(kept[1])]
        assert solve(position.after(move)).verdict == "winnable"
    return position, verdict


def wander(table, name, seed, steps):
    """Any moves, often two before the coach has answered, and Undo, Redo and Restart."""
    bar, chance, heard = table.find(name), random.Random(seed), set()
    expect(bar).to_be_visible()
    for _ in range(steps):
        position, verdict = check(table, bar)
        heard.add(verdict)
        actions = []
        for _ in range(chance.choice([1, 1, 2])):
            if (moves := position.legal_moves()) and chance.random() < 0.7:
                move = chance.choice(moves)
                position = position.after(move)
                actions.append(f"play('{move}')")
            else:
                actions.append(chance.choice(["undo()", "undo()", "redo()", "restart()"]))
        table.page.evaluate("".join(f"app.session.{action};" for action in actions))
    return heard


@pytest.mark.thorough
def test_face_up_puzzles(table):
    count = sum(puzzle.kind in ("lose", "win") for puzzle in shipped_puzzles())
    numbers = [12, 34, 47, *random.Random(1).sample(range(1, count), sized(3, 20))]
    heard = [wander(table.open(f"?puzzle={number}"), "#puzzle", number, 12) for number in numbers]
    assert set().union(*heard) == set(CLAIMS)


@pytest.mark.parametrize(
    "line",
    [BLUNDER, thorough(UNLUCKY), thorough(SHIFTS_FIRST), thorough(OPEN_WIN)],
    ids=lambda it: it.deal,
)
def test_reviews(table, line):
    choose(table.open(line.query()), "Review")
    assert "winnable" in wander(table, "#review", line.deal, sized(20, 80))


@pytest.mark.thorough
def test_the_lesson(table):
    assert "winnable" in wander(table.open("?lesson=6"), "#lesson", 1, 30)
