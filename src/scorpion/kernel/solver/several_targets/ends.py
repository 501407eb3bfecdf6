"""Two tests for a loss: some loose cards of which none can be the first to move, or the last."""

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import ACES, ALL_CARDS, CARDS, FLOOR, KINGS
from scorpion.kernel.board.kinds import CLUBS, DIAMONDS, alike, followers, run_from, targets
from scorpion.kernel.board.state import OFF_TABLE, Board, undealt
from scorpion.kernel.jit import compiled


@compiled
def is_knotted(board: Board) -> bool:
    return bool(never_last(board, board.loose) or never_first(board, board.loose))


@compiled
def is_frozen(board: Board) -> bool:
    """True only if, after the reserve, no slides can lead to a move for good."""
    may_finish = _kings_of_runs(board.suits, _on_table(board) & ~board.loose, _exposed(board))
    return not may_finish and never_first(board, board.loose) == board.loose


@compiled
def never_first(board: Board, pending: int) -> int:
    """The cards of `pending` that can never leave, even once all other loose cards have."""
    reserve, face_down = undealt(board), int(board.face_down)
    in_play, bare = _on_table(board) | reserve, _exposed(board) | reserve
    leaving = board.loose & ~pending
    while True:
        leaving &= ~reserve
        while leaving:
            base = 1 << board.under[lowest(leaving)]
            bare, face_down, leaving = bare | base, face_down & ~base, leaving & leaving - 1
        placed = in_play & ~pending & ~face_down
        kings = _kings_of_runs(board.suits, placed, bare)
        if bare >> FLOOR or kings & placed:
            kings = KINGS
        leaving = pending & ~face_down & (followers(board.suits, bare & ALL_CARDS) | kings)
        if not leaving:
            return pending
        pending &= ~leaving


@compiled
def _on_table(board: Board) -> int:
    cards = 0
    for card in range(CARDS):
        cards |= int(board.column[card] != OFF_TABLE) << card
    return cards


@compiled
def _exposed(board: Board) -> int:
    """With the floors of empty columns."""
    places = 0
    for column in range(board.columns):
        places |= 1 << board.top[column]
    return places


@compiled
def _kings_of_runs(suits: int, placed: int, bare: int) -> int:
    """The Kings of each family that has a card of every lower kind placed, and an Ace bare."""
    kings = 0
    for ace in (CLUBS, DIAMONDS):
        family = alike(suits, run_from(suits, ace))
        if not family & ~KINGS & ~alike(suits, placed) and family & ACES & bare:
            kings |= family & KINGS
    return kings


@compiled
def never_last(board: Board, pending: int) -> int:
    """The cards of `pending` that another of them must follow: the game is played backwards."""
    pending &= ~undealt(board)
    while True:
        cards, before = pending, pending
        open_to_cover = targets(board.suits, board.loose & ~pending) | ACES
        while cards:
            card = lowest(cards)
            base, cards = int(board.under[card]), cards & cards - 1
            if base >= FLOOR or has(open_to_cover & ~(board.face_down & pending), base):
                pending &= ~(1 << card)
        if pending == before:
            return pending
