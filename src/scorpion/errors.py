"""Everything that Scorpion raises for bad input. Each message is one line that names the cause."""


class ScorpionError(ValueError):
    """Input that Scorpion cannot use."""


class NotationError(ScorpionError):
    """Text that is not a card, move, deal number, rule set, position or record."""


class IllegalMoveError(ScorpionError):
    """A well-formed move that the rules refuse in this position."""


class UnseenCardError(IllegalMoveError):
    """A move that shows a `??`, with no word of which card it is. It shows in `column`, from 1."""

    column: int


def quoted(text: str) -> str:
    """A user's text, made short and printable enough to stand in a one-line message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
