"""`random`, `greedy` and the tips. Each scores its moves and draws lots among the best."""

from scorpion.kernel.bits import Stream, draw, has
from scorpion.kernel.board import DEAL, KINGS, NOTHING, RUN, Array, card_of, column_of
from scorpion.kernel.jit import compiled
from scorpion.kernel.simple.features import (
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
from scorpion.kernel.simple.view import View
from scorpion.players.names import COMPILED

CODES = {name: code for code, name in enumerate(COMPILED)}
GREEDY = CODES["greedy"]
UNCOVER_FIRST = CODES["uncover-first"]
LONG_SEQUENCE = CODES["long-sequence"]
UNMIXED_SUITS = CODES["unmixed-suits"]
SHORT_BLOCKS = CODES["short-blocks"]
EMPTY_EARLY = CODES["empty-early"]
NO_IDLE_SPACE = CODES["no-idle-space"]
UNBURY_KINGS = CODES["unbury-kings"]
BEST_KING = CODES["best-king"]
FREE_ACES = CODES["free-aces"]
DEAL_FIRST = CODES["deal-first"]
DEAL_ONE_LEFT = CODES["deal-one-left"]


@compiled
def choose(player: int, view: View, moves: Array, found: int, stream: Stream) -> int:
    """Pick the reserve or one of the first `found` moves, which are overwritten."""
    if not view.dealt and (
        found == 0 or player == DEAL_FIRST or (player == DEAL_ONE_LEFT and found == 1)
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
    if player == BEST_KING and has(KINGS, card_of(move)):
        # Changing the King afterwards leaves the odds of filling a space as they are for `random`.
        for index in range(found):
            rival = int(moves[index])
            if column_of(rival) == column_of(move) and _built(view, rival) > _built(view, move):
                move = rival
    return move


@compiled
def _score(player: int, view: View, card: int, column: int) -> int:
    source, depth = int(view.column[card]), int(view.depth[card])
    if player == GREEDY:
        preference = 64 * suited_tail(view, column) - block_size(view, card)
        return 64 * preference - 8 * column - source
    if player == UNCOVER_FIRST:
        return int(lies_on(view, card, 1 << NOTHING))
    if player == LONG_SEQUENCE:
        return 0 if has(KINGS, card) else suited_tail(view, column) + suited_head(view, card)
    if player == UNMIXED_SUITS:
        return -suits_after(view, card, column)
    if player == SHORT_BLOCKS:
        return -block_size(view, card)
    if player == EMPTY_EARLY:
        return -depth
    if player == NO_IDLE_SPACE:
        return int(depth > 0 or kings_without_a_space(view) > 0)
    if player == UNBURY_KINGS:
        return waiting_kings(view, source, depth) - waiting_kings(view, column, view.height[column])
    if player == FREE_ACES:
        return int(frees_an_ace(view, card))
    return 0


@compiled
def _built(view: View, move: int) -> int:
    return cards_built(view, card_of(move) // RUN)
