"""Each family's habits, the strongest first. Written by tools/method.py."""

from scorpion.kernel.protocol import Habit

METHODS = {
    "classic": (
        Habit.LEAD_SOMEWHERE,
        Habit.KEEP_UNBURIED,
        Habit.KEEP_SPACES,
        Habit.LONG_CHAIN,
        Habit.HOLD_RESERVE,
    ),
    "wasp": (
        Habit.OPEN_UP,
        Habit.KEEP_UNBURIED,
        Habit.HOLD_RESERVE,
        Habit.LONG_CHAIN,
    ),
    "one-suit": (
        Habit.TURN_UP,
        Habit.SAVE_TARGETS,
        Habit.LONG_CHAIN,
        Habit.KEEP_UNBURIED,
        Habit.HOLD_RESERVE,
    ),
    "two-suits": (
        Habit.TURN_UP,
        Habit.SAVE_TARGETS,
        Habit.LONG_CHAIN,
        Habit.KEEP_UNBURIED,
        Habit.HOLD_RESERVE,
    ),
}
