"""The players that `--player` names."""

import os
import pkgutil
import sys

from scorpion.errors import ScorpionError, quoted
from scorpion.survey.chunks import PlayerFunction
from scorpion.survey.players import TIPS
from scorpion.survey.running import built_in


def players_named(options: list[str]) -> dict[str, str | PlayerFunction]:
    """By the names that their results will have."""
    players: dict[str, str | PlayerFunction] = {}
    for word in (word.strip() for option in options for word in option.split(",")):
        if ":" in word:
            players[word.replace(":", ".")] = _imported(word)
        else:
            names = TIPS if word.lower() == "tips" else [built_in(word.lower())]
            players |= {name: name for name in names}
    return players


def _imported(name: str) -> PlayerFunction:
    """The present folder comes first, as with `python -m`. Workers inherit the path."""
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    try:
        function = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (ImportError, AttributeError, ValueError) as error:
        raise ScorpionError(f"{quoted(name)} is not a module:function here: {error}") from None
    if not callable(function):
        raise ScorpionError(f"{quoted(name)} is not a function")
    return function  # type: ignore[no-any-return]
