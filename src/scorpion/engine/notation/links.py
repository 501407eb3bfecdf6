"""Links to the page, wherever they stand in a line."""

import itertools
import re
from collections.abc import Iterator
from urllib.parse import parse_qsl

from scorpion.engine.notation.fields import MAX_LINK_CHARACTERS, TOO_MANY
from scorpion.engine.notation.forms import Certainty, stated_by
from scorpion.errors import NotationError, quoted

# As HTML, JSON and Markdown escape it.
# Python before 3.11.5 misreads a group that is repeated possessively, but not an atomic one.
_AMPERSAND = re.compile(r"&(?>(?:amp;)+)|&#0*38;|&#x0*26;|\\u0026|\\&", re.IGNORECASE)
_CHARACTER = r'[^\s"<>\[\]`“”«»]'
_LINK = re.compile(
    rf"(?<!{_CHARACTER})(?=deal=\d++&|{_CHARACTER}*?[?&]deal=)(?>(?:{_CHARACTER}++|(?<=-)>)+)",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"^#|\s#(?!\d)|#\s")
_BEAT = re.compile(r"[&;]beat=")
_MOST_IN_A_LINE = 10
_KEYS = {"deal", "rules", "moves"}
_SENTENCE_END = ".,;:!?)}'*_\u2019…。"


def split_links(line: str) -> tuple[list[str], str]:
    """The links in a line, outside any comment, and the line without them."""
    plain = _COMMENT.split(_AMPERSAND.sub("&", line), maxsplit=1)[0]
    links = [found[0] for found in itertools.islice(_LINK.finditer(plain), _MOST_IN_A_LINE)]
    if any(len(link) > MAX_LINK_CHARACTERS for link in links):
        raise NotationError(f"the link has over {MAX_LINK_CHARACTERS:,} characters, {TOO_MANY}")
    rest = _LINK.sub(" ", plain, count=_MOST_IN_A_LINE)
    return [link.lstrip("(").rstrip(_SENTENCE_END) for link in links], rest


def shared_win(text: str) -> str | None:
    """The link, if the text is the page's message of a win, whose words may be any host's."""
    *_, link = text.rsplit(maxsplit=1) or [""]
    if "\n" in text.strip() or not (_BEAT.search(link) and split_links(link)[0]):
        return None
    words = text.strip().removesuffix(link)
    stated = stated_by(words)
    return None if _LINK.search(words) or (stated and stated[0] is Certainty.LABELLED) else link


def link_fields(link: str) -> Iterator[tuple[str, str]]:
    """The label and value of each parameter that bears on the game."""
    address, _, fragment = link.partition("#")
    if re.search(rf"\b(?:{'|'.join(_KEYS)})=", fragment, re.IGNORECASE):
        raise NotationError(f"the link has {quoted('#' + fragment)}, but the page reads no # part")
    parameters = parse_qsl(address.replace("?", "&"))
    given = {key.lower() for key, _ in parameters}
    for key, value in parameters:
        if key.lower() in _KEYS:
            yield key.lower(), value.strip()
        elif stated := stated_by(f"{key}={value}"):
            yield from (pair for pair in stated[1].items() if pair[0] in _KEYS - given)
