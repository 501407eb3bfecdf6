"""Positions under rules that give a card several targets."""

import random

from harness.moves import progress_moves
from harness.support import random_game, run_of
from scorpion import Card, Game
from scorpion.engine.reversible import is_slide
from scorpion.engine.rules import rule_set
from scorpion.engine.unseen import lacking


def table_of(rules, *columns, hide_the_rest=False):
    """A game from its first columns. The cards not given may lie in column 7, under an Ace."""
    columns = [*columns, *[""] * (7 - len(columns))]
    if hide_the_rest:
        given = [Card.parse(name.strip("<>")) for name in " ".join([*columns, "AS"]).split()]
        columns[6] = " ".join(f"<{card}>" for card in lacking(rule_set(rules), given)) + " AS"
    lines = [f"{number}: {cards}" for number, cards in enumerate(columns, start=1)]
    return Game.parse("\n".join([f"rules: {rules}", *lines]))


def among_slides(rules, deals):
    """Positions of real games that have no other moves than slides, and those that slides reach."""
    for number in deals:
        chance = random.Random(number)
        for position in random_game(number, rules).positions[-20:]:
            for _ in range(3):
                slides = [move for move in position.legal_moves() if is_slide(position, move)]
                if progress_moves(position) or not slides:
                    break
                yield position
                position = position.after(chance.choice(slides))


def is_over_by_trial(start, most=300):
    """By trying every slide. None if they reach too many positions."""
    reached, waiting = {start}, [start]
    for position in waiting:
        if progress_moves(position):
            return False
        if len(reached) > most:
            return None
        slides = [move for move in position.legal_moves() if is_slide(position, move)]
        waiting += (new := {position.after(move) for move in slides} - reached)
        reached |= new
    return True


THREE_FIVES = Game.deal(1, "one-suit")
"""Column 5 is 5S 5S 9S 5S 3S 7S 8S, and columns 3 and 7 end in 6S."""
ONLY_SLIDES = table_of("one-suit", "9S 8S 7S 6S 5S 4S 3S 2S AS", "9S", hide_the_rest=True)
SLIDE_FINISHES = table_of("one-suit", run_of("S", "K", "7"), run_of("S", "7"), hide_the_rest=True)
"""The only move, 6S2-1, is a slide that finishes a run."""
SLIDES_TO_THE_END = Game.parse(
    """rules: one-suit
    deal: 22379
    moves: AS2-7 QS5-1 9S6-2 KS2-5 2S7-2 KS1-7 JS4-2 TS2.2-1 7S3-2 KS7.2-6 QS6.2-7 AS5-7 6S2-5
    QS5-3 7S5.2-6 2S7-5 JS5-7 deal 8S6-1 JS1-6 5S6-1 8S1-3 9S3-1"""
)
COUNTLESS_SLIDES = table_of(
    "one-suit",
    "<QS> <TS> KS QS 5S 4S 2S 3S",
    "<8S> <6S> KS QS 9S 8S 5S 4S 7S 6S 7S 6S JS",
    "<4S> <2S> KS QS JS TS 5S 4S 9S",
    "<2S> <2S> KS",
    "9S 8S 5S",
    "JS TS 9S 8S JS TS 7S",
    "7S 6S 3S AS 3S AS 3S AS AS",
)
"""Too many to try. None can part the 2S of column 1 from the 3S that lies on it."""


def keeps_verdict(position, move):
    return position.is_shift(move) or is_slide(position, move)
