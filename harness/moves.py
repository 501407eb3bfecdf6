"""The moves that a game made for a test or a puzzle chooses from."""

from scorpion import Move, Position
from scorpion.engine.reversible import is_lift, is_park, is_slide


def progress_moves(position: Position) -> list[Move]:
    """All but shifts, lifts and slides, in the order of their text.

    Of the spaces that await no reserve card, a park takes only the last.
    """
    is_idle = is_slide if position.rules.several_targets else is_lift
    spaces = [number for number, column in enumerate(position.columns, start=1) if not column]
    awaiting = len(position.reserve) if position.can_deal else 0
    alike = [number for number in spaces[:-1] if number > awaiting]
    return [
        move
        for move in position.legal_moves()
        if not (position.is_shift(move) or is_idle(position, move))
        and not (is_park(position, move) and move.column in alike)
    ]
