"""All that a reason could truly say of a move, worked out on the readable engine."""

from collections import deque
from itertools import islice

from scorpion.coach.hints import move_arguments
from scorpion.engine.cards import KING
from scorpion.engine.reversible import is_slide
from scorpion.engine.routes import card_argument, legal_routes, move_along, route_of
from scorpion.engine.rules import Space
from scorpion.words import message

MOST_LINKS = 256


def _piles(position):
    return (*position.columns, position.reserve)


def _showing(position, column):
    down = (*position.face_down, len(position.reserve) * position.can_deal)[column]
    return range(down, len(_piles(position)[column]))


def _is_waiting(position, column, depth):
    pile = _piles(position)[column]
    if column == len(position.columns) or depth == 0:
        return True
    is_hidden = depth == position.face_down[column]
    return is_hidden or not position.rules.fits(pile[depth], pile[depth - 1])


def _unseen(position):
    piles = zip(position.columns, position.face_down, strict=True)
    return [*(c for cards, n in piles for c in cards[:n]), *position.reserve * position.can_deal]


def _idle(position, face_down):
    """A card that has only just been turned up does not count."""
    piles = zip(position.columns[:3], face_down, strict=False)
    return sum(
        not cards or (len(cards) > down and str(cards[-1])[0] == "A") for cards, down in piles
    )


def _onto(position, column):
    for route in legal_routes(position):
        move = move_along(position, route)
        if route.destination == column and not is_slide(position, move):
            yield route, move


def chains(start, position, column):
    """The length and end of each chain from a move out of this column, the shortest first."""
    waiting = deque([(position, column, 1)])
    while waiting:
        position, column, length = waiting.popleft()
        if position.face_down != start.face_down:
            yield length, "turn-up"
        elif column < len(position.columns) and not position.columns[column]:
            yield length, "empty"
        else:
            yield length, None
            if column < len(position.columns) and position.runs == start.runs:
                waiting += (
                    (position.after(move), route.source, length + 1)
                    for route, move in _onto(position, column)
                )


def _first_chains(start, position, column):
    return list(islice(chains(start, position, column), MOST_LINKS))


def _of_dealing(position):
    yield ("why-shows-reserve",)
    yield ("why-deals",)
    yield "why-chain", 1
    for column, cards in enumerate(position.columns[:3]):
        for other, pile in enumerate(position.columns if cards else ()):
            for depth in _showing(position, other):
                if position.rules.fits(pile[depth], cards[-1]) and _is_waiting(
                    position, other, depth
                ):
                    covered = card_argument(position, column, len(cards) - 1)
                    yield "why-covers", covered, card_argument(position, other, depth)


def _of_chains(position, after, route):
    source, depth, destination = route
    links = _first_chains(position, after, source)
    yield "why-chain", links[-1][0]
    if turning := [length for length, end in links if end == "turn-up"]:
        yield "why-turns-up-in", turning[0]
    if not position.columns[destination] and not any(end for _, end in links):
        yield ("why-wastes-space",)
    if after.face_down != position.face_down:
        yield ("why-turns-up",)
    elif source < len(position.columns) and not after.columns[source]:
        yield ("why-empties",)
    elif source < len(position.columns) and after.runs == position.runs:
        for (column, row, _), move in _onto(after, source):
            ends = {end for _, end in _first_chains(position, after.after(move), column) if end}
            carried = row - len(position.columns[destination]) if column == destination else -1
            was = (source, depth + carried) if carried >= 0 else (column, row)
            cards = card_argument(position, source, depth - 1), card_argument(position, *was)
            yield from ((id, *cards) for id in ("why-frees", *(f"why-leads-to-{e}" for e in ends)))


def _of_landing(position, route):
    source, depth, destination = route
    piles, fits = _piles(position), position.rules.fits
    block = [depth] if source == len(position.columns) else range(depth, len(piles[source]))
    left = [
        row for row in _showing(position, source) if row < depth and source < len(position.columns)
    ]
    covered = _showing(position, destination)
    for id, column, rows in (("why-unburies", source, left), ("why-buries", destination, covered)):
        for row in (row for row in rows if _is_waiting(position, column, row)):
            for rider in (
                rider for rider in block if fits(piles[column][row], piles[source][rider])
            ):
                yield (
                    id,
                    card_argument(position, column, row),
                    card_argument(position, source, rider),
                )
    if position.face_down[destination]:
        yield ("why-piles",)
    if cards := piles[destination]:
        if any(fits(card, cards[-1]) for card in _unseen(position)):
            yield "why-takes-target", card_argument(position, destination, len(cards) - 1)
        return
    yield ("why-takes-space",)
    if position.columns.count(()) == 1:
        yield ("why-takes-last-space",)
        if position.rules.space == Space.KING and any(c.rank == KING for c in _unseen(position)):
            yield ("why-takes-kings-space",)


def truths(position, move):
    """Each is a message's id and the cards that it names."""
    if move.card is None:
        return set(_of_dealing(position))
    route, after = route_of(position, move), position.after(move)
    change = _idle(after, position.face_down) - _idle(position, position.face_down)
    found = (
        {("why-readies" if change > 0 else "why-unreadies",)}
        if change and position.can_deal
        else set()
    )
    if position.is_shift(move):
        return found
    return {*found, *_of_chains(position, after, route), *_of_landing(position, route)}


def false_claims(position, mistake):
    """Each sentence must hold for its own move, and not for the other one."""
    for said in mistake.reasons:
        if not said.id.startswith("why-") or said.id in ("why-none", "why-no-reason"):
            continue
        own, other, named = mistake.better, mistake.move, dict(said.arguments)
        if not set(message("", **move_arguments(position, own)).arguments) <= named.items():
            own, other = other, own
        claim = said.id, *(named[name] for name in ("first", "second") if name in named)
        is_shared = said.id in {id for id, *_ in truths(position, other)}
        if said.id in ("why-chain", "why-turns-up-in"):
            claim = said.id, named["moves"]
            is_shared = claim in truths(position, other)
        if is_shared or claim not in truths(position, own):
            yield str(said)
