"""What playing fetches."""

import gzip

from scorpion.web.branding import ART
from scorpion.web.site import RESCUE, TRANSLATED, build_site

MOST_IN_ALL = 300_000


def files_for_play() -> dict[str, bytes]:
    """In the language that takes most."""
    files = build_site("server")
    names = [name for name in files if not name.startswith(ART) and name != RESCUE]
    largest = max(filter(TRANSLATED.fullmatch, names), key=lambda name: len(files[name]))
    return {
        name: files[name] for name in names if name == largest or not TRANSLATED.fullmatch(name)
    }


def gzip_bytes() -> int:
    return sum(len(gzip.compress(content)) for content in files_for_play().values())
