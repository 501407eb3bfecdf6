"""The fair player's score for each move, by the method that suits what is still unseen."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scorpion.cards import DECK, SUITS, UNSEEN, Card
from scorpion.kernel.board import MOST_MOVES, Board, card_of, legal_moves, play
from scorpion.kernel.convert import board_of, move_of, piles_of
from scorpion.kernel.fair import steering
from scorpion.kernel.fair.lookahead import decide, new_lookahead
from scorpion.kernel.fair.playout import PLAYOUT, Playout, weigh_moves
from scorpion.kernel.fair.sampling import Effort, Table, sampled_scores
from scorpion.kernel.fair.traits import Trait
from scorpion.kernel.fair.weights import WEIGHTS
from scorpion.kernel.search import LOST, PAUSED, WON
from scorpion.moves import Move
from scorpion.position import Position
from scorpion.shifts import first_step

TO_PLAY = Effort(most_drawn=1500, most_hopeful=100, confidence=1.6)
TO_RANK = Effort(most_drawn=9000, most_hopeful=600, confidence=3.0)
OPEN_BUDGET = 50_000
VERDICT_SCORES = {WON: 1.0, PAUSED: 0.5, LOST: 0.0}


def scored_moves(seen: Position, seed: int, *, best_only: bool = False) -> dict[Move, float]:
    """Scores, in the order that settles ties. A King's move to a space just like another is
    left out, and so is a shift unless it beats every other move.

    With `best_only` it works only as hard as choosing the best move takes.
    """
    guess = _any_arrangement(seen)
    board = board_of(guess)
    log_odds = _log_odds(board)
    codes = list(log_odds)
    if seen.reserve and not any(seen.face_down):
        return _steered(guess, codes, best_only)
    if best_only and len(codes) == 1:
        scores = [0.0]
    elif any(seen.face_down):
        scores = _sampled(seen, guess, log_odds, seed, TO_PLAY if best_only else TO_RANK)
    else:
        scores = list(_solved(board, codes, best_only))
    return dict(zip(map(move_of, codes), scores, strict=False))


def favourite(seen: Position) -> Move:
    return move_of(next(iter(_log_odds(board_of(_any_arrangement(seen))))))


def _any_arrangement(seen: Position) -> Position:
    """The unseen cards filled in by the deck's order, which says nothing of where they are."""
    known = {card for pile in (*seen.columns, seen.reserve) for card in pile}
    suits = sorted(SUITS, key=lambda suit: all(card.suit != suit for card in known))
    in_play = suits[: len(SUITS) - seen.runs]
    spare = (card for card in DECK if card.suit in in_play and card not in known)

    def filled(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(spare) if card == UNSEEN else card for card in pile)

    return replace(seen, columns=tuple(map(filled, seen.columns)), reserve=filled(seen.reserve))


def _new_playout() -> Playout:
    playouts = np.zeros(1, PLAYOUT)
    playouts["weights"] = [WEIGHTS[trait] for trait in Trait]
    return playouts[0]


def _log_odds(board: Board) -> dict[int, float]:
    """The moves worth scoring, by falling log odds with the playout player."""
    playout = _new_playout()
    playout["board"] = board
    found = weigh_moves(playout)
    moves, odds = playout["moves"][:found].tolist(), playout["odds"][:found].tolist()
    by_card = {card_of(m): math.log(odd / max(odds)) for m, odd in zip(moves, odds, strict=True)}
    codes = reversed(_legal_codes(board))
    log_odds = {c: by_card[card_of(c)] for c in codes if steering.is_worth_trying(board, c)}
    return dict(sorted(log_odds.items(), key=lambda item: -item[1]))


def _sampled(
    seen: Position, guess: Position, log_odds: dict[int, float], seed: int, effort: Effort
) -> list[float]:
    # Each pile is followed by one end mark.
    cards = [card for pile in (*seen.columns, seen.reserve) for card in (*pile, None)]
    unseen_at = np.flatnonzero([card == UNSEEN for card in cards])
    table = Table(piles_of(guess), np.array(seen.face_down, np.uint8), unseen_at)
    moves, odds = np.array(list(log_odds)), np.array(list(log_odds.values()))
    stream = np.array([seed], np.uint64)
    return list(
        sampled_scores(new_lookahead(), _new_playout(), table, moves, odds, stream, effort).tolist()
    )


def _steered(position: Position, codes: list[int], best_only: bool) -> dict[Move, float]:
    lookahead, board = new_lookahead(), board_of(position)
    enough = steering.winnable_orders(lookahead, board)
    won: dict[Move, int] = {}
    for code in codes:
        won[move_of(code)] = steering.orders_won_after(lookahead, board, code, enough)
        if best_only and won[move_of(code)] >= enough:
            break
    if max(won.values()) < enough and any(map(position.is_shift, position.legal_moves())):
        goal = steering.orders_won_from(lookahead, board, enough)

        def reaches_goal(now: Position, move: Move) -> bool:
            shifted = board_of(now)
            code = next(code for code in _legal_codes(shifted) if move_of(code) == move)
            return steering.orders_won_after(lookahead, shifted, code, goal) >= goal

        if goal > max(won.values()) and (shift := first_step(position, reaches_goal)):
            won[shift] = goal
    return {move: orders / len(steering.ORDERS) for move, orders in won.items()}


def _legal_codes(board: Board) -> list[int]:
    codes = np.zeros(MOST_MOVES, np.int32)
    return [int(code) for code in codes[: legal_moves(board, codes)]]


def _solved(board: Board, codes: list[int], best_only: bool) -> Iterator[float]:
    lookahead = new_lookahead()
    for code in codes:
        after = board.copy()
        play(after, code)
        verdict = decide(lookahead, after, OPEN_BUDGET)
        yield VERDICT_SCORES[verdict]
        if best_only and verdict == WON:
            return
