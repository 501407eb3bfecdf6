"""Losing moves of random play, and a check of each sentence that explains one."""

import random
import re
from itertools import accumulate

from harness.moves import progress_moves
from harness.support import shipped_catalogue
from scorpion import Game, Position, solve
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss
from scorpion.engine.cards import Card
from scorpion.engine.moves import DEAL
from scorpion.engine.reversible import is_lift, is_park

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SHIFT_KEEPS_THE_WIN = (
    "deal: 121\nmoves: 2D 4S QD KS-3 5H TS QC 4D 9C 9D 5C JC 3C JH AS 5D 3D KD-1 QS AC AD 8D\n"
    "8C AH 7H KC-6 2S JS 8H QH KH-2 6D 9H 6C 9S 8S JD TD 6H TH 4H deal"
)


def is_lost(position):
    return solve(position).verdict == "unwinnable"


def losing_moves(rules):
    """The position and the move that first lose each winnable deal, if random play loses it."""
    for entry in shipped_catalogue(rules):
        position, chance = Game.deal(entry.number, rules).position, random.Random(entry.number)
        while moves := progress_moves(position):
            on_the_table = [move for move in moves if move != DEAL]
            move = chance.choice(on_the_table if on_the_table and chance.random() < 0.93 else moves)
            if is_lost(position.after(move)):
                yield position, move
                break
            position = position.after(move)


def above(position, card):
    column = next((column for column in position.columns if card in column), (card,))
    return list(column[column.index(card) + 1 :])


def where_it_breaks_down(before, played, line):
    """Play a line after another move, on the readable engine, until some card cannot go."""
    position = before.after(played)
    for move in line:
        if move == DEAL or has_arrived(position, move):
            if move in position.legal_moves() and not is_lift(position, move):
                position = position.after(move)
            continue
        covers = [] if move.column else above(position, move.card.target)[:1]
        clearing = [
            other
            for other in position.legal_moves()
            if before.can_deal
            and other.card in set(covers) & set(before.reserve)
            and not is_park(position, other)
        ]
        cleared = position.after(clearing[0]) if clearing else position
        ways = [
            way
            for way in cleared.legal_moves()
            if way.card == move.card and bool(way.column) == bool(move.column)
        ]
        if not ways:
            break
        position = cleared.after(move if move in ways else ways[0])
    return position


def has_arrived(position, move):
    place = position.locate(move.card)
    if place is None:
        return move.card not in position.reserve
    column, depth = place
    under = position.columns[column][position.face_down[column] : depth][-1:]
    return under == (move.card.target,) or bool(move.column and depth == 0)


class Loss:
    def __init__(self, before, played):
        self.before, self.played, self.after = before, played, before.after(played)
        self.lines, self.cause = explain_loss(before, played, Budget())

    def is_borne_out(self):
        """Whether one winning line makes every sentence true."""
        return any(
            all(self._holds(str(sentence), line) for sentence in self.cause.why)
            for line in self.lines
        )

    def _holds(self, sentence, line):
        cards = [Card.parse(name) for name in re.findall(CARD, sentence)]
        way = list(accumulate(line, Position.after, initial=self.before))
        assert way[-1].status == "won"
        later = where_it_breaks_down(self.before, self.played, line)
        by_the_reserve = self.played == DEAL
        if sentence.startswith("The reserve") and not by_the_reserve:
            return False
        match re.sub(CARD, "X", re.sub("^(That|The reserve|It) ", "", sentence)), *cards:
            case "buried X under X, the card that it must go on.", card, target:
                is_new = target not in above(self.before, card)
                return target == card.target and target in above(self.after, card) and is_new
            case (
                "would later bury X under X, the card that it must go on."
                | "would bury X under X, the card that it must go on.",
                card,
                target,
            ):
                return target == card.target and target in above(later, card)
            case "put X on X, which X must go on.", cover, target, card:
                landed = cover in self.before.reserve and above(self.after, target) == [cover]
                return target == card.target and landed and card not in above(self.before, target)
            case "would cover X, which X must go on.", target, card:
                covered = set(above(later, target)[:1]) & set(self.before.reserve)
                return target == card.target and bool(covered)
            case "would leave no empty column for X.", king:
                return all(later.columns) and king in [move.card for move in line if move.column]
            case "gave the empty column to X.", king:
                return self.played.card == king and not self.before.is_shift(self.played)
            case "X had to move first." | "X needed it first.", card:
                return self._loses_until(card, line, way)
            case ("was too soon to deal the reserve.",):
                return by_the_reserve and line.index(DEAL) > 0
            case ("changed which cards the reserve will cover.",):
                return self._moves_the_reserve(later, way[line.index(DEAL) + 1])
        return False

    def _loses_until(self, card, line, way):
        """The line moves this card first, and the move played loses at every turn before that."""
        cards = [move.card for move in line]
        if card not in cards or self.played.card in cards[: cards.index(card)]:
            return False
        turns = way[: cards.index(card) + 1]
        return all(is_lost(p.after(self.played)) for p in turns if self.played in p.legal_moves())

    def _moves_the_reserve(self, later, dealt_on_the_line):
        """A reserve card lies on another card than the one that it lands on along the line."""

        def beneath(position, card):
            column, depth = position.locate(card) or (0, 0)
            return position.columns[column][:depth][-1:]

        reserve = self.before.reserve
        return any(beneath(later, card) != beneath(dealt_on_the_line, card) for card in reserve)
