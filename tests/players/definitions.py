"""The players as docs/survey.md defines them, written again on the readable engine."""

from itertools import pairwise, takewhile

from scorpion.cards import ACE, KING
from scorpion.moves import DEAL
from scorpion.players.names import why_not_applicable


def is_for_good(position, move):
    faces = zip(position.columns, position.face_down, strict=True)
    on_target = any((move.card.target, move.card) in pairwise(pile[down:]) for pile, down in faces)
    return not position.is_shift(move) and not on_target


def useful_moves(position):
    return [move for move in position.legal_moves() if move.card and is_for_good(position, move)]


def sequence_length(rising):
    links = takewhile(lambda pair: pair[0].target == pair[1], pairwise(rising))
    return len(list(links)) + bool(rising)


def cards_built(seen, suit):
    pairs = [pair for column in seen.columns for pair in pairwise(column)]
    return sum(over.suit == suit and over.target == under for under, over in pairs)


def waiting_kings(column):
    return sum(card.rank == KING for card in column[1:])


def score(player, seen, move):
    card = move.card
    spare = card in seen.reserve
    source, depth = seen.locate(card) or (len(seen.columns), 0)
    goal = move.column - 1 if move.column else seen.locate(card.target)[0]
    pile = (card,) if spare else seen.columns[source]
    left, block, base = pile[:depth], pile[depth:], seen.columns[goal]
    tail = sequence_length(base[::-1])
    head = 1 + len(list(takewhile(lambda pair: pair[1].target == pair[0], pairwise(block))))
    spare_kings = sum(map(waiting_kings, seen.columns)) - seen.columns.count(())
    spare_kings += sum(each.rank == KING for each in seen.reserve)
    return {
        "greedy": (tail, -len(block), -goal, -source),
        "uncover-first": not spare and 0 < depth == seen.face_down[source],
        "long-sequence": tail + head if base else 0,
        "unmixed-suits": -len({each.suit for each in base + block} - {"?"}),
        "short-blocks": -len(block),
        "empty-early": (not spare, -len(left)),
        "no-idle-space": bool(left) or spare or spare_kings > 0,
        "unbury-kings": waiting_kings(left) - waiting_kings(base),
        "free-aces": card.rank == ACE or (bool(left) and left[-1].rank == ACE),
    }.get(player, 0)


def allowed_moves(player, seen):
    moves = useful_moves(seen)
    if why_not_applicable(player, seen.rules):
        player = "random"
    deals_at = {"deal-first": len(moves), "deal-one-left": 1}.get(player, 0)
    if seen.can_deal and len(moves) <= deals_at:
        return [DEAL]
    if player == "best-king":
        built = {move: cards_built(seen, move.card.suit) for move in moves if move.column}
        return [move for move in moves if not move.column or built[move] == max(built.values())]
    scores = {move: score(player, seen, move) for move in moves}
    return [move for move in moves if scores[move] == max(scores.values())]
