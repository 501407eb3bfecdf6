"""What is to be said, as an id of locales/en.ftl and its arguments, and the making of its words."""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from scorpion.engine.cards import Card
from scorpion.errors import ScorpionError, quoted

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent / "locales"
_language = ContextVar("language", default="en")


class Message(NamedTuple):
    """`str` gives its words: in English, unless `speaking` another language."""

    id: str
    arguments: tuple[tuple[str, "str | int | Message"], ...] = ()

    def __str__(self) -> str:
        return _words(self, _language.get())


def message(id: str, /, **arguments: str | int | Card | Message | None) -> Message:
    """A card goes as its code, and None is left out."""
    given = [(name, value) for name, value in arguments.items() if value is not None]
    return Message(id, tuple((name, str(v) if isinstance(v, Card) else v) for name, v in given))


def series(id: str, items: Sequence[Message]) -> Message:
    """A list with commas, whose last item is joined on by "both" or "either"."""
    *others, last = items
    return message(id, first=series("list-comma", others), second=last) if others else last


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Meanwhile, messages are given in this language."""
    token = _language.set(language_code(language))
    try:
        yield
    finally:
        _language.reset(token)


def languages() -> list[str]:
    """One for each file, English first."""
    codes = [path.stem for path in LOCALES.glob("??.ftl")]
    return sorted(codes, key=lambda code: (code != "en", code))


def language_code(tag: str) -> str:
    """`pt` for `pt-BR`."""
    code = re.split("[-_]", tag.strip().lower())[0]
    if code not in languages():
        raise ScorpionError(f"{quoted(tag)} is not a language here: use {', '.join(languages())}")
    return code


@functools.cache
def source_of(language: str) -> str:
    return (LOCALES / f"{language}.ftl").read_text(encoding="utf-8-sig")


@functools.cache
def translations(id: str) -> dict[str, str]:
    """A message of one plain line in each language that has it, with no wait for Fluent."""
    line = re.compile(rf"\n{id} *= *(\S.*)")
    return {
        code: found[1].strip() for code in languages() if (found := line.search(source_of(code)))
    }


def folded(text: str) -> str:
    """Without case, accents or invisible marks."""
    if text.isascii():
        return text.lower()
    # One character at a time, since NFD takes quadratic time over a run of accents.
    bases = {
        ord(character): unicodedata.normalize("NFD", character)[0]
        if unicodedata.category(character) not in ("Mn", "Cf")
        else None
        for character in set(text)
    }
    return text.translate(bases).casefold()


# A survey gives the same clauses over and over.
@functools.lru_cache(maxsize=8192)
def _words(said: Message, language: str) -> str:
    """A message that is missing or broken in the language is given in English."""
    arguments = {name: v if isinstance(v, int) else str(v) for name, v in said.arguments}
    name, _, attribute = said.id.partition(".")
    for bundle in map(_bundle, (language, "en")):
        found = bundle.has_message(name) and bundle.get_message(name)
        if pattern := found and (found.attributes.get(attribute) if attribute else found.value):
            text, errors = bundle.format_pattern(pattern, arguments)
            if not errors:
                return str(text)
    raise LookupError(said)


def _card_in_words(code: str, case: str | None = None) -> str:
    """With its column, if it comes with one, as in `8H2` or `3H7.2`."""
    face = Card.parse(code[:2]).symbol
    if _bundle(_language.get()).use_isolating:
        face = f"\N{LEFT-TO-RIGHT ISOLATE}{face}\N{POP DIRECTIONAL ISOLATE}"
    if case:
        rank = int(code[0]) if code[0].isdigit() else code[0]
        face = str(message("card-sign", face=face, rank=rank, case=case))
    if not code[2:]:
        return face
    column, _, nth = code[2:].partition(".")
    id = "card-in-column.nth" if nth else "card-in-column"
    return str(message(id, face=face, column=int(column), nth=int(nth or 0)))


@functools.cache
def _bundle(language: str) -> "FluentBundle":
    # Most commands say nothing through it, and need not wait for it.
    from fluent.runtime import FluentBundle, FluentResource

    source = source_of(language)
    functions: dict[str, Any] = {"CARD": _card_in_words}
    runs_leftwards = bool(re.search("(?m)^language-direction *= *rtl", source))
    bundle = FluentBundle([language], functions=functions, use_isolating=runs_leftwards)
    bundle.add_resource(FluentResource(source))
    return bundle
