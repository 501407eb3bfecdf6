"""`random`, `greedy` and the tips. Each scores its moves and draws lots among the best."""

from enum import IntEnum

from scorpion.kernel.board.bits import Stream, draw, has
from scorpion.kernel.board.cards import CARDS, KINGS, NOTHING, RUN
from scorpion.kernel.board.kinds import kind_of
from scorpion.kernel.board.moves import DEAL, card_of, column_of
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.simple.features import (
    block_size,
    cards_built,
    frees_an_ace,
    kings_without_a_space,
    lies_on,
    suited_head,
    suited_tail,
    suits_after,
    waiting_kings,
)
from scorpion.kernel.players.simple.view import View


class Player(IntEnum):
    RANDOM = 0
    GREEDY = 1
    UNCOVER_FIRST = 2
    LONG_SEQUENCE = 3
    UNMIXED_SUITS = 4
    SHORT_BLOCKS = 5
    EMPTY_EARLY = 6
    NO_IDLE_SPACE = 7
    UNBURY_KINGS = 8
    BEST_KING = 9
    FREE_ACES = 10
    DEAL_FIRST = 11
    DEAL_ONE_LEFT = 12
    METHOD = 13


@compiled
def choose(player: int, view: View, moves: Array, found: int, stream: Stream) -> int:
    """Pick the reserve or one of the first `found` moves, which are overwritten."""
    if not view.dealt and (
        found == 0 or player == Player.DEAL_FIRST or (player == Player.DEAL_ONE_LEFT and found == 1)
    ):
        return DEAL
    best, tied = 0, 0
    for index in range(found):
        score = _score(player, view, card_of(moves[index]), column_of(moves[index]))
        if tied == 0 or score > best:
            best, tied = score, 0
        if score == best:
            moves[tied] = moves[index]
            tied += 1
    move = int(moves[draw(stream, tied)])
    if player == Player.BEST_KING and not view.any_card and has(KINGS, card_of(move)):
        # Changing the King afterwards leaves the odds of filling a space as they are for `random`.
        for index in range(found):
            rival = int(moves[index])
            if column_of(rival) == column_of(move) and _built(view, rival) > _built(view, move):
                move = rival
    return move


@compiled
def _score(player: int, view: View, card: int, column: int) -> int:
    source, depth, spare = int(view.column[card]), int(view.depth[card]), has(view.spare, card)
    if player == Player.GREEDY:
        preference = 64 * suited_tail(view, column) - block_size(view, card)
        return 256 * preference - 16 * column - source
    if player == Player.UNCOVER_FIRST:
        return int(lies_on(view, card, 1 << NOTHING))
    if player == Player.LONG_SEQUENCE:
        return suited_tail(view, column) + suited_head(view, card) if view.height[column] else 0
    if player == Player.UNMIXED_SUITS:
        return -suits_after(view, card, column)
    if player == Player.SHORT_BLOCKS:
        return -block_size(view, card)
    if player == Player.EMPTY_EARLY:
        return -CARDS if spare else -depth
    if player == Player.NO_IDLE_SPACE:
        return int(depth > 0 or spare or view.any_card or kings_without_a_space(view) > 0)
    if player == Player.UNBURY_KINGS:
        return waiting_kings(view, source, depth) - waiting_kings(view, column, view.height[column])
    if player == Player.FREE_ACES:
        return int(frees_an_ace(view, card))
    return 0


@compiled
def _built(view: View, move: int) -> int:
    return cards_built(view, kind_of(view.suits, card_of(move)) // RUN)
