"""Assembles the files that a browser gets, from the built page, its data and a host's own.

A file is published under a name that holds its content's hash, so no cache can mix two releases.
Only the few that are asked for by name have none.
"""

import base64
import hashlib
import json
import re
from html import escape
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Literal

from scorpion.coach.vetting import read_vetted
from scorpion.data import DATA
from scorpion.kernel import MODULE
from scorpion.web.branding import ART, OWN_STYLES, branded_fields, branded_files, manifest
from scorpion.web.config import Config
from scorpion.web.pool import PAGE_NODES
from scorpion.words import languages, source_of, speaking

PAGE = Path(__file__).parents[1] / "page"
BUILT = Path(__file__).parent / "built"
INDEX = "index.html"
WORKER = "service-worker.js"
# The script that the first releases' pages ask for. It now puts the present page in their place.
RESCUE = "main.js"
# Fetched only by those who read that language.
TRANSLATED = re.compile(r"locales/.*|manifest\.\w+\.webmanifest")
HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")

# No frame-ancestors: any site may embed the game. The coach's worker starts from a blob, which is
# the only way in a sandboxed frame. Safari 15.4 knows child-src, but not worker-src.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self' blob:; "
    "child-src 'self' blob:; frame-src 'none'; base-uri 'none'; form-action 'none'"
)

# Python's mimetypes reads the Windows registry, which often calls a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
}
_FETCHED = {"catalogue/puzzles.txt": DATA / "puzzles.txt", "coach/kernel.wasm": MODULE}
_FONT = "board/ranks.woff"
_PICTURES = ("icon.svg", f"{ART}*.png", f"{ART}*.jpg")


def media_type(name: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(name).suffix]


def build_site(
    host: Literal["server", "static"], coach_nodes: int = PAGE_NODES, config: Config | None = None
) -> dict[str, bytes]:
    """Every file of the page by its relative address, each after those that it names.

    ``host`` tells the page who sends it. ``coach_nodes`` is the page's budget for one question,
    and 0 turns its coach off.
    """
    config = config or Config()
    fetched = {name: path.read_bytes() for name, path in _FETCHED.items()}
    fetched["catalogue/deals.json"] = _deals()
    font = _read((_FONT,))
    styles = _built("styles.css").replace(_FONT.encode(), _hashed(_FONT, font[_FONT]).encode())
    built = {"app.js": _built("main.js"), "app.css": styles}
    sources = branded_files(built | font | fetched | _read(_PICTURES), config)
    addresses = {name: _hashed(name, content) for name, content in sources.items()}
    files = {addresses[name]: content for name, content in sources.items()}
    with speaking(config.language or "en"):
        files["manifest.webmanifest"] = manifest(config, addresses)
        branded = branded_fields(config, addresses)
    translated, listed = _translations(config, addresses)
    files |= translated
    files["watchdog.js"] = _built("watchdog.js")

    sheets = [addresses[name] for name in ("app.css", OWN_STYLES) if name in addresses]
    fields = branded | {
        "languages": escape(json.dumps(listed, ensure_ascii=False)),
        "host": host,
        "coach-nodes": str(coach_nodes if config.extras.coach else 0),
        "policy": CONTENT_SECURITY_POLICY,
        "script": addresses["app.js"],
        "font": addresses[_FONT],
        "styles": "".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets),
        "files": escape(json.dumps({name: addresses[name] for name in fetched})),
        "sprite": (PAGE / "sprite.svg").read_text(encoding="utf-8"),
    }
    template = (PAGE / INDEX).read_text(encoding="utf-8")
    release = fields["release"] = _digest(repr((files, fields, template)).encode())
    # In one pass, as a host's text may look like a field.
    index = re.sub(r"\{\{([\w-]+)\}\}", lambda field: fields[field[1]], template)
    return files | {
        INDEX: index.encode(),
        # A module runs once under one address, and the old page may have run this one.
        RESCUE: _rescue(release, index.replace(fields["script"], f"{fields['script']}#again")),
        WORKER: _worker(release, files),
    }


def _read(patterns: tuple[str, ...]) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in PAGE.glob(pattern))
    return {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}


def _translations(
    config: Config, addresses: dict[str, str]
) -> tuple[dict[str, bytes], dict[str, dict[str, str]]]:
    """Each language's files, and for the page its own name and the address of its words."""
    files, listed = {}, {}
    for code in languages():
        source = re.sub(r"(?m)^#.*\n", "", source_of(code))
        # Parsing every language would take seconds, so only the names are read here.
        named = dict(re.findall(r"(?m)^(language-name|site-name|site-title) *= *(.*\S)", source))
        listed[code] = {"name": named.get("language-name", code)}
        if code != "en":
            address = listed[code]["file"] = _hashed(f"locales/{code}.ftl", source.encode())
            files[address] = source.encode()
        if not config.name:
            own = {"name": named.get("site-title"), "short_name": named.get("site-name")}
            files[f"manifest.{code}.webmanifest"] = manifest(
                config.model_copy(update=own), addresses
            )
    return files, listed


def _deals() -> bytes:
    """The lists of winnable deals and of vetted ones, in one request and in forms that pack well.

    A catalogue has a letter for each byte, and a vetted list the gaps between its deals.
    """
    lists = {
        path.stem: "".join(chr(byte + ord("#")) for byte in path.read_bytes())
        for path in sorted(DATA.glob("*.bin"))
    }
    vetted = {
        " ".join(key): [later - earlier for earlier, later in pairwise([0, *deals])]
        for key, deals in read_vetted().items()
    }
    return json.dumps({"winnable": lists, "vetted": vetted}, separators=(",", ":")).encode()


def _built(name: str) -> bytes:
    return (BUILT / name).read_bytes()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _hashed(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}.{_digest(content)}"))


def _rescue(release: str, index: str) -> bytes:
    return (
        f'if (document.documentElement.dataset.release !== "{release}") setTimeout(() => {{\n'
        f"  document.open();\n  document.write({json.dumps(index)});\n  document.close();\n}});\n"
    ).encode()


def _worker(release: str, files: dict[str, bytes]) -> bytes:
    """With each file's hash, a visit in the middle of an upload keeps nothing of that release."""
    kept: list[dict[str, str | None]] = [
        {
            "url": name,
            "revision": None if HASHED.search(name) else _digest(content),
            "integrity": f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}",
        }
        for name, content in files.items()
        if not name.startswith(ART) and not TRANSLATED.fullmatch(name)
    ]
    listed = {"id": release, "files": [{"url": INDEX, "revision": release}, *kept]}
    return f"self.RELEASE = {json.dumps(listed)};\n".encode() + _built(WORKER)
