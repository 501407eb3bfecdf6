"""Chunks on their way to another process, and the answers that come back."""

import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from scorpion.errors import ScorpionError
from scorpion.survey.chunks import Chunk, Played, play_chunk

Answer = Played | BaseException
"""A player's error travels as a value, so that it is not mistaken for a worker's failure."""


def pack(chunk: Chunk) -> bytes:
    if chunk.function is None:
        return pickle.dumps(chunk)
    import cloudpickle  # Unlike pickle, it can send a lambda or a notebook's function.

    try:
        return cast(bytes, cloudpickle.dumps(chunk))
    except (TypeError, pickle.PicklingError) as error:
        raise ScorpionError(
            f"{chunk.settings.player} cannot be sent to a worker ({error}): use workers=1"
        ) from None


def answer_to(packed: bytes, announce: Callable[[int], None] = lambda deal: None) -> Answer:
    try:
        return play_chunk(pickle.loads(packed), announce)
    except BaseException as error:
        return _fit_to_travel(error)


def _fit_to_travel(error: BaseException) -> BaseException:
    story = "".join(traceback.format_exception(error))
    with suppress(Exception):
        if not isinstance(error, ScorpionError):
            error.add_note(f"In the worker:\n{story}")
        copy = pickle.loads(pickle.dumps(error))
        # Some errors lose their notes when they are pickled, and the deal is named in a note.
        is_whole = getattr(copy, "__notes__", None) == getattr(error, "__notes__", None)
        if is_whole and isinstance(copy, Exception | KeyboardInterrupt):
            return copy
    return RuntimeError(story)


def unpack(answer: Answer) -> Played:
    if isinstance(answer, BaseException):
        raise answer
    return answer
