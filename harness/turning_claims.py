"""A check of each sentence that explains a loss where cards have several targets.

A card is known here by where it lay before the move, which is read from the sentence's words.
"""

import random
import re
from itertools import count

from harness.claims import CARD, is_lost
from harness.moves import progress_moves
from scorpion import Card, Position, solve
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss
from scorpion.engine.moves import DEAL
from scorpion.engine.routes import legal_routes, move_along, route_of

NAMED = rf"({CARD})(?: \(([^)]*)\))?"
ORDINALS = ("first", "second", "third", "fourth")
RESERVE = 7
NODES = 20_000


def losing_moves(rules):
    """The position and the move with which random play first loses each winnable deal."""
    for number in count(1):
        position, chance = Position.deal(number, rules), random.Random(number)
        verdict = solve(position, max_nodes=NODES).verdict
        while verdict == "winnable" and (moves := progress_moves(position)):
            before, move = position, chance.choice(moves)
            position = before.after(move)
            verdict = solve(position, max_nodes=NODES).verdict
            if verdict == "unwinnable":
                yield before, move


def places_named(position, face, where):
    """All that the words fit. Only a card that is not face up may share its name."""
    piles, face_down = (*position.columns, position.reserve), (*position.face_down, 3)
    places = [
        (column, depth)
        for column, cards in enumerate(piles)
        for depth, card in enumerate(cards)
        if card == Card.parse(face)
    ]
    if position.rules.copies == 1:
        return places
    column = int(where[-1]) - 1 if "column" in where else RESERVE
    is_hidden = column == RESERVE or "face down" in where
    places = [at for at in places if at[0] == column and (at[1] < face_down[column]) == is_hidden]
    ordinal = [places[nth] for nth, word in enumerate(ORDINALS) if word in where]
    assert is_hidden or len(ordinal or places) == 1
    return ordinal or places


def first_places(position):
    piles = (*position.columns, position.reserve)
    return [[(column, depth) for depth in range(len(cards))] for column, cards in enumerate(piles)]


def carried(places, position, move):
    """Where each card first lay, in the shape of the position after a move."""
    places = [list(pile) for pile in places]
    if move == DEAL:
        for column, place in enumerate(places[RESERVE]):
            places[column].append(place)
    else:
        source, depth, destination = route_of(position, move)
        places[destination] += places[source][depth:]
    after = position.after(move)
    piles = zip(places, (*after.columns, after.reserve), strict=True)
    return [pile[: len(cards)] for pile, cards in piles]


def is_above(places, upper, lower):
    return any(lower in pile and upper in pile[pile.index(lower) + 1 :] for pile in places)


class Loss:
    def __init__(self, before, played):
        self.before, self.played = before, played
        self.lines, self.cause = explain_loss(before, played, Budget())
        self.places = first_places(before)
        self.moved = self._mover(self.places, before, played)

    def is_borne_out(self):
        return all(self._holds(str(sentence)) for sentence in self.cause.why)

    def _holds(self, sentence):
        before, fits = self.before, self.before.rules.fits
        named = re.findall(NAMED, sentence)
        faces = [Card.parse(face) for face, _ in named]
        options = [places_named(before, *name) for name in named]
        after = carried(self.places, before, self.played)
        if re.match("The reserve (put|buried|would)", sentence) and self.played != DEAL:
            return False
        match re.sub(NAMED, "X", re.sub("^(That|The reserve) ", "", sentence)), *options:
            case "gave the empty column to X.", [king]:
                return king == self.moved and faces[0].rank == 13
            case "put X on X, where another card had to go first.", [card], [target]:
                return card == self.moved and self.places[self.played.column - 1][-1] == target
            case "buried X under X, the card that it must go on.", cards, targets:
                return fits(faces[0], faces[1]) and any(
                    is_above(after, target, card) and not is_above(self.places, target, card)
                    for target in targets
                    for card in cards
                )
            case "put X on X, which X must go on.", covers, [target], _:
                landed = any(after[target[0]][-2:] == [target, cover] for cover in covers)
                return landed and fits(faces[2], faces[1])
            case "would leave no empty column for X.", _:
                return faces[0].rank == 13 and all(after[:RESERVE])
            case "X needed it first.", cards:
                rival = self.played.card
                same = faces[0].rank == 13 or fits(faces[0], before.rules.targets(rival)[0])
                return same and faces[0].rank == rival.rank and self._loses_until(cards)
            case "X had to move first.", cards:
                return self._loses_until(cards)
            case ("had to be dealt first.",):
                return self._loses_until([DEAL])
            case ("It was too soon to deal the reserve." | "move came too soon.",):
                return (self.played == DEAL) == ("deal" in sentence)
        return False

    def _loses_until(self, cards):
        """On some winning line one of them moves first, and the move played loses until it has."""
        for line in self.lines:
            position, places = self.before, self.places
            for move in line:
                mover = self._mover(places, position, move)
                routes = [move_along(position, route) for route in legal_routes(position)]
                again = [
                    m for m in (DEAL, *routes) if self._mover(places, position, m) == self.moved
                ]
                if mover == self.moved or not all(is_lost(position.after(m)) for m in again):
                    break
                if mover in cards:
                    return True
                position, places = position.after(move), carried(places, position, move)
        return False

    @staticmethod
    def _mover(places, position, move):
        if move == DEAL:
            return DEAL
        source, depth, _ = route_of(position, move)
        return places[source][depth]
