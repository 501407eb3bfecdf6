"""How Python and the page speak to the kernel. Importing this does not import Numba.

They write a request into the *mail*, an array of floats, and call one of `kernel.exports`, which
writes its reply in the request's place. A request's body is three arguments, a layout and, for a
game, the names of its moves.

Where a card has one target, its *name* is its index in the deck. A move's is that of its card, with
the number of the space that it takes, or 0, above the lowest `CARD_BITS`. Where a card has several,
its name is its depth and then its column, of which the reserve is the last. A move's has the column
that it goes to above those `COLUMN_BITS`. Dealing is NOTHING. A list is its length and its items.
"""

from enum import IntEnum

# The first places of the mail.
NODES = 0  # The budget, and in the reply the nodes that were searched.
ENTRIES = 1  # The room for the search's table, which follows the module's own memory.
END = 2  # Where the body ends.
BODY = 3
ARGUMENTS = 3

MOST_PLAYED = 2**15
MAIL = 2**18
PAUSE = MAIL  # The place after the mail. While it is set, a search ends with its slice.

ENTRY_BYTES, FIRST_TABLE, GROWTH = 16, 1024, 4
MOST_ENTRIES = 2**26  # The next size of table would fill all that the module can address.
PAUSED, WON, LOST, FAULTY = range(4)  # The last is a win that did not hold when it was replayed.
NO_MOVE = -1
HINTED = 1 << 16  # Added to the name of a game's move that the coach gave.
SEED = 0  # The fair player's, when it advises.
MOST_HABITS = 5


# A code is a member's value. Its name is its message's id, without the first word.
class Effect(IntEnum):
    """What a hint says that its move does."""

    MOVE, SHIFTS, SLIDES, FINISHES_RUN, FINISHES = range(5)
    USES_SPARE, EMPTIES, TURNS_UP, FREES, UNCOVERS = range(5, 10)
    LEADS_TO_TURN_UP, LEADS_TO_EMPTY, READIES, UNBURIES = range(10, 14)


class Outcome(IntEnum):
    """What a review finds."""

    WON, STILL_WINNABLE, NEVER_WINNABLE, UNDECIDED, LOST_SOMETIME, MISTAKE, BAD_LUCK = range(7)


class Said(IntEnum):
    """A sentence of a cause."""

    NONE, GAVE_SPACE, GAVE_TARGET, TOPPED, TOPPED_LATER, MOVED_TOO_SOON = range(6)
    RESERVE_FILLS, RESERVE_TOPPED, RESERVE_TOPPED_LATER, RESERVE_COVERED, TOO_SOON = range(6, 11)
    CHANGED_LANDING, LANDING_FILLS, LANDING_TOPS, LANDING_COVERS = range(11, 15)
    NEEDED_SPACE, MOVE_FIRST, DEAL_FIRST = range(15, 18)


class Kind(IntEnum):
    """Of a cause."""

    NONE, TARGET, SPACE, RESERVE = range(4)


class Why(IntEnum):
    """What one move is seen to do and another not: merits and then faults, the weightiest first.

    The last two are said of both moves, each with its number of moves.
    """

    NONE, TURNS_UP, LEADS_TO_TURN_UP, EMPTIES, LEADS_TO_EMPTY, READIES = range(6)
    UNBURIES, FREES, SHOWS_RESERVE = range(6, 9)
    WASTES_SPACE, TAKES_KINGS_SPACE, TAKES_LAST_SPACE, TAKES_SPACE = range(9, 13)
    COVERS, DEALS, UNREADIES, BURIES, TAKES_TARGET, PILES = range(13, 19)
    TURNS_UP_IN, CHAIN = range(19, 21)


class Habit(IntEnum):
    """What a method can be made of. docs/coach.md has their sentences."""

    KEEP_SPACES, LEAD_SOMEWHERE, OPEN_UP, TURN_UP, HOLD_RESERVE, KEEP_UNBURIED = range(6)
    LONG_CHAIN, KEEP_OFF_HIDDEN, EMPTY_COLUMN, SAVE_TARGETS, NONE = range(6, 11)


class Grade(IntEnum):
    EASY, MEDIUM, HARD, EXPERT = range(4)
