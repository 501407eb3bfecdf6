"""The players as docs/python.md defines them, written again on the readable engine."""

from itertools import pairwise, takewhile

from harness.moves import progress_moves
from harness.reason_claims import truths
from scorpion import fill_unseen
from scorpion.coach.method import habits_of
from scorpion.engine.cards import ACE, KING
from scorpion.engine.moves import DEAL
from scorpion.engine.reversible import is_slide
from scorpion.engine.routes import route_of
from scorpion.survey.players import why_not_applicable


def is_for_good(position, move):
    if position.rules.several_targets:
        return not position.is_shift(move) and not is_slide(position, move)
    faces = zip(position.columns, position.face_down, strict=True)
    on_target = any((move.card.target, move.card) in pairwise(pile[down:]) for pile, down in faces)
    return not position.is_shift(move) and not on_target


def useful_moves(position):
    return [move for move in position.legal_moves() if move.card and is_for_good(position, move)]


def slides_out(start):
    """The first moves of the shortest ways to slide to a move for good."""
    level = {(move, start.after(move)) for move in start.legal_moves() if is_slide(start, move)}
    while not (firsts := {first for first, now in level if progress_moves(now)}):
        level = {
            (a, now.after(b)) for a, now in level for b in now.legal_moves() if is_slide(now, b)
        }
    return firsts


def family(seen, card):
    return card.suit if card.suit == "?" else seen.rules.family(card)


def fits(seen, card, target):
    return "?" not in (card.suit, target.suit) and seen.rules.fits(card, target)


def sequence_length(seen, rising):
    links = takewhile(lambda pair: fits(seen, *pair), pairwise(rising))
    return len(list(links)) + bool(rising)


def cards_built(seen, king):
    pairs = [pair for column in seen.columns for pair in pairwise(column)]
    return sum(
        fits(seen, over, under) and family(seen, over) == family(seen, king)
        for under, over in pairs
    )


def waiting_kings(column):
    return sum(card.rank == KING for card in column[1:])


def score(player, seen, move):
    card = move.card
    spare = card in seen.reserve
    if seen.rules.several_targets:
        source, depth, goal = route_of(seen, move)
    else:
        source, depth = seen.locate(card) or (len(seen.columns), 0)
        goal = move.column - 1 if move.column else seen.locate(card.target)[0]
    pile = (card,) if spare else seen.columns[source]
    left, block, base = pile[:depth], pile[depth:], seen.columns[goal]
    tail = sequence_length(seen, base[::-1])
    head = 1 + len(list(takewhile(lambda pair: fits(seen, pair[1], pair[0]), pairwise(block))))
    spare_kings = sum(map(waiting_kings, seen.columns)) - seen.columns.count(())
    spare_kings += sum(each.rank == KING for each in seen.reserve)
    return {
        "greedy": (tail, -len(block), -goal, -source),
        "uncover-first": not spare and 0 < depth == seen.face_down[source],
        "long-sequence": tail + head if base else 0,
        "unmixed-suits": -len({family(seen, each) for each in base + block} - {"?"}),
        "short-blocks": -len(block),
        "empty-early": (not spare, -len(left)),
        "no-idle-space": bool(left) or spare or spare_kings > 0,
        "unbury-kings": waiting_kings(left) - waiting_kings(base),
        "free-aces": card.rank == ACE or (bool(left) and left[-1].rank == ACE),
    }.get(player, 0)


def habit_scores(seen, move):
    """Each sentence of the method, from what the reasons' own checker finds true of the move."""
    position = fill_unseen(seen, 0)
    said = {id.removeprefix("why-"): rest for id, *rest in truths(position, move)}
    turns_up = "turns-up-in" in said
    opens_up = turns_up or "empties" in said or "leads-to-empty" in said
    return {
        "lead-somewhere": (turns_up, opens_up or "frees" in said),
        "open-up": opens_up,
        "turn-up": (turns_up, -said.get("turns-up-in", [0])[0]),
        "keep-unburied": ("unburies" in said) - ("buries" in said),
        "keep-spaces": "wastes-space" not in said,
        "save-targets": "takes-target" not in said,
        "long-chain": min(said["chain"][0], 5),
        "hold-reserve": (move != DEAL, ("readies" in said) - ("unreadies" in said)),
    }


def by_the_habits(seen, moves):
    scores = {move: habit_scores(seen, move) for move in moves}
    for habit in habits_of(seen.rules):
        most = max(scores[move][habit] for move in moves)
        moves = [move for move in moves if scores[move][habit] == most]
    return moves


def allowed_moves(player, seen):
    moves = useful_moves(seen)
    if player == "method" and moves:
        return by_the_habits(seen, moves + [DEAL] * seen.can_deal)
    if why_not_applicable(player, seen.rules):
        player = "random"
    deals_at = {"deal-first": len(moves), "deal-one-left": 1}.get(player, 0)
    if seen.can_deal and len(moves) <= deals_at:
        return [DEAL]
    if not moves:
        return slides_out(seen)
    if player == "best-king":
        built = {move: cards_built(seen, move.card) for move in moves if move.card.rank == KING}
        return [move for move in moves if move not in built or built[move] == max(built.values())]
    scores = {move: score(player, seen, move) for move in moves}
    return [move for move in moves if scores[move] == max(scores.values())]
