"""A host's configuration: its keys, and reading them from TOML. See examples/site/scorpion.toml."""

import logging
import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    HttpUrl,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from scorpion import ScorpionError
from scorpion.engine.rules import standard_rule_set
from scorpion.errors import quoted
from scorpion.web.host_files import Picture, read_icon, read_logo, read_preview, read_text
from scorpion.words import language_code

_EXPECTED = {
    "string_type": "it must be text in quotes",
    "bool_type": "it must be true or false, with no quotes",
    "model_type": "it must be a table of keys",
}
_PAGE_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ".jsp")


def _line_of_text(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ScorpionError("it is empty")
    if any(unicodedata.category(character) == "Cc" for character in line):
        raise ScorpionError(f"{quoted(line)} holds a control character")
    return line


def _colour(text: str) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ScorpionError(f'{quoted(text)} is not a colour such as "#1f4486"')
    return text


def _address(text: str) -> str:
    """It ends in a slash or a page's name, so that other files are found relative to it."""
    refusal = f"{quoted(text)} is not an address such as https://example.com/game/, with no ? or #"
    try:
        url = HttpUrl(text)
    except ValidationError:
        raise ScorpionError(refusal) from None
    if re.search(r"[?#\s]", text.strip()):
        raise ScorpionError(refusal)
    if url.username or url.password:
        raise ScorpionError("it holds a user name or a password, which would be published")
    if str(url).lower().endswith(("/", *_PAGE_SUFFIXES)):
        return str(url)
    if "." in (last := str(url).rpartition("/")[2]):
        logging.getLogger("scorpion").warning(
            f"url: link previews take {quoted(last)} for a folder. If it is one, type {url}/ "
            f"and if it is a page, type {str(url).removesuffix(last)}"
        )
    return f"{url}/"


def _file(read: Callable[[Path], object]) -> PlainValidator:
    def read_beside_configuration(name: object, info: ValidationInfo) -> object:
        if not isinstance(name, str) or not name:
            raise ScorpionError("it must be a file's path in quotes")
        if any(character < " " for character in name):
            raise ScorpionError("in double quotes a backslash starts an escape: type / for it")
        return read(Path(info.context or "") / name.replace("\\", "/"))

    return PlainValidator(read_beside_configuration)


_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Line = Annotated[str, AfterValidator(_line_of_text)]
Colour = Annotated[str, AfterValidator(_colour)]


class _Table(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _with_known_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        typed: dict[str, str] = {}
        for key in table:
            name = key.lower().replace("-", "_").replace("colors", "colours")
            if name not in cls.model_fields:
                *others, last = cls.model_fields
                raise ScorpionError(
                    f"{quoted(key)} is not a key here: use {', '.join(others)} or {last}"
                )
            if typed.setdefault(name, key) != key:
                raise ScorpionError(f"{typed[name]} and {key} are one key: type only {name}")
        return {name: table[key] for name, key in typed.items()}


class Palette(_Table):
    accent: Colour | None = None
    on_accent: Colour | None = None
    text: Colour | None = None
    muted: Colour | None = None
    panel: Colour | None = None
    background: Colour | None = None
    card_back: Colour | None = None


class Colours(_Table):
    dark: Palette = Palette()
    light: Palette = Palette()


class Extras(_Table):
    coach: bool = True
    daily: bool = True
    puzzles: bool = True
    lesson: bool = True
    statistics: bool = True
    sound: bool = True


class Config(_Table):
    name: Line | None = None
    short_name: Line | None = None
    description: Line | None = None
    url: Annotated[str, AfterValidator(_address)] | None = None
    logo: Annotated[Picture | None, _file(read_logo)] = None
    icon: Annotated[Picture | None, _file(read_icon)] = None
    preview: Annotated[Picture | None, _file(read_preview)] = None
    stylesheet: Annotated[str | None, _file(read_text)] = None
    language: Annotated[str, AfterValidator(language_code)] | None = None
    rules: Annotated[str, AfterValidator(lambda name: standard_rule_set(name).name)] = "open"
    theme: Annotated[Literal["system", "light", "dark"], _ANY_CASE] = "system"
    table: Annotated[Literal["desert", "felt", "sea"], _ANY_CASE] = "desert"
    backs: Annotated[Literal["scorpion", "lattice", "compass"], _ANY_CASE] = "scorpion"
    colours: Colours = Colours()
    extras: Extras = Extras()


def read_config(path: Path) -> Config:
    """Raises ScorpionError with the key or the line at fault, and the cause."""
    text = read_text(path)
    try:
        return Config.model_validate(tomllib.loads(text), context=path.parent)
    except tomllib.TOMLDecodeError as error:
        line = _faulty_line(text, error)
        raise ScorpionError(f"{path} is not TOML: {error}, in {quoted(line)}") from None
    except ValidationError as error:
        raise ScorpionError(f"{path}: {_first_fault(error)}") from None


def _faulty_line(text: str, error: tomllib.TOMLDecodeError) -> str:
    number = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().split("\n")[-1]
    return line.strip()


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    details = fault.get("ctx", {})
    if fault["type"] == "literal_error":
        cause = f"it must be {details['expected']}"
    else:
        cause = str(details.get("error") or _EXPECTED.get(fault["type"], fault["msg"]))
    key = ".".join(map(str, fault["loc"]))
    return f"{key}: {cause}" if key else cause
