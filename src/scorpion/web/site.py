"""Assembles the files that a browser gets, from the built page, its data and a host's own.

A file is published under a name that holds its content's hash, so no cache can mix two releases.
Only the few that are asked for by name have none.
"""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Mapping
from html import escape
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Literal

from scorpion.coach.vetting import read_vetted
from scorpion.data import DATA
from scorpion.kernel import MODULE
from scorpion.web import policy
from scorpion.web.branding import ART, OWN_STYLES, branded_fields, branded_files, manifest
from scorpion.web.config import Config
from scorpion.web.pool import PAGE_NODES
from scorpion.words import languages, source_of, speaking, translations

PAGE = Path(__file__).parents[1] / "page"
BUILT = Path(__file__).parent / "built"
INDEX = "index.html"
WORKER = "service-worker.js"
COACH_WORKER = "coach/worker.js"
# The script that the first releases' pages ask for. It now puts the present page in their place.
RESCUE = "main.js"
# Fetched only by those who read that language.
TRANSLATED = re.compile(r"locales/.*|manifest\.\w+\.webmanifest")
HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")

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
_DEALS = "catalogue/deals.json"
_FONT = "board/ranks.woff"
_MANIFEST = "manifest.webmanifest"
_FIELD = re.compile(r"\{\{([\w-]+)\}\}")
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
    sources = _sources(config, _hashed) | {COACH_WORKER: _built("coach/worker-file.js")}
    addresses = {name: _hashed(name, content) for name, content in sources.items()}
    files = {addresses[name]: content for name, content in sources.items()}
    files |= _manifests(config, addresses) | {"watchdog.js": _built("watchdog.js")}
    fields = _fields(config, addresses, coach_nodes) | {
        "host": host,
        "policy": policy.ANYWHERE,
        "own-policy": policy.own_files(),
        "script": addresses["app.js"],
        "font": addresses[_FONT],
        "manifest": _MANIFEST,
        "watchdog": "watchdog.js",
        "worker": addresses[COACH_WORKER],
    }
    release = _digest(repr((files, _filled(fields | {"release": ""}))).encode())
    index = _filled(fields | {"release": release})
    return files | {
        INDEX: index.encode(),
        # A module runs once under one address, and the old page may have run this one.
        RESCUE: _rescue(release, index.replace(fields["script"], f"{fields['script']}#again")),
        WORKER: _worker(release, files),
    }


def build_file(config: Config | None = None) -> bytes:
    """The same page as one file, in which each address is a `data:` URL."""
    config = config or Config()
    sources = _sources(config, _embedded)
    script = sources.pop("app.js").decode()
    addresses = {name: _embedded(name, content) for name, content in sources.items()}
    fields = _fields(config, addresses, PAGE_NODES) | {
        "host": "file",
        "release": "",
        "policy": policy.one_file(script),
        "inline-script": script,
    }
    # A link's preview needs a picture at an address of its own.
    del fields["preview"]
    # With this mark first, a browser does not guess at the text before <meta charset>.
    return _filled(fields).encode("utf-8-sig")


def _sources(config: Config, address_of: Callable[[str, bytes], str]) -> dict[str, bytes]:
    """By their names in the source."""
    files = {name: path.read_bytes() for name, path in _FETCHED.items()}
    files |= {_DEALS: _deals()} | _read((_FONT, *_PICTURES))
    for code in languages()[1:]:
        files[f"locales/{code}.ftl"] = re.sub(r"(?m)^#.*\n", "", source_of(code)).encode()
    styles = _built("styles.css").replace(_FONT.encode(), address_of(_FONT, files[_FONT]).encode())
    return branded_files(files | {"app.js": _built("main.js"), "app.css": styles}, config)


def _fields(config: Config, addresses: dict[str, str], coach_nodes: int) -> dict[str, str]:
    with speaking(config.language or "en"):
        branded = branded_fields(config, addresses)
    listed = {
        code: {"name": name, "file": addresses.get(f"locales/{code}.ftl")}
        for code, name in translations("language-name").items()
    }
    sheets = [escape(addresses[name]) for name in ("app.css", OWN_STYLES) if name in addresses]
    return branded | {
        "languages": escape(json.dumps(listed, ensure_ascii=False)),
        "coach-nodes": str(coach_nodes if config.extras.coach else 0),
        "styles": "".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets),
        "files": escape(json.dumps({name: addresses[name] for name in (*_FETCHED, _DEALS)})),
        "sprite": (PAGE / "sprite.svg").read_text(encoding="utf-8"),
    }


def _filled(fields: Mapping[str, str]) -> str:
    """The page, less each line that names a field which is not given."""
    lines = (PAGE / INDEX).read_text(encoding="utf-8").splitlines(keepends=True)
    template = "".join(line for line in lines if fields.keys() >= set(_FIELD.findall(line)))
    # In one pass, as a host's text may look like a field.
    return _FIELD.sub(lambda field: fields[field[1]], template)


def _read(patterns: tuple[str, ...]) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in PAGE.glob(pattern))
    return {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}


def _manifests(config: Config, addresses: dict[str, str]) -> dict[str, bytes]:
    """The host's, and one in each language if the game has its own name."""
    with speaking(config.language or "en"):
        files = {_MANIFEST: manifest(config, addresses)}
    for code in () if config.name else languages():
        titles, names = translations("site-title"), translations("site-name")
        own = config.model_copy(update={"name": titles.get(code), "short_name": names.get(code)})
        files[f"manifest.{code}.webmanifest"] = manifest(own, addresses)
    return files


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


def _embedded(name: str, content: bytes) -> str:
    """Text stays text, which is a quarter shorter than base64."""
    kind = media_type(name).replace(" ", "")
    if not kind.startswith("text/") and not name.endswith(".json"):
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"
    escaped = re.sub(r"[%#\0-\x1f]", lambda found: f"%{ord(found[0]):02x}", content.decode())
    return f"data:{kind},{escaped}"


def _rescue(release: str, index: str) -> bytes:
    return (
        f'if (document.documentElement.dataset.release !== "{release}") setTimeout(() => {{\n'
        f"  document.open();\n  document.write({json.dumps(index)});\n  document.close();\n}});\n"
    ).encode()


def _worker(release: str, files: dict[str, bytes]) -> bytes:
    """A host or a network may alter any file, but only a picture or a host's styles shrink much."""
    kept = [
        {
            "url": name,
            "revision": None if HASHED.search(name) else _digest(content),
            "digest": _digest(content),
            "least": 0 if name.startswith(("host/", "icon.")) else len(content) * 4 // 5,
        }
        for name, content in files.items()
        if not name.startswith(ART) and not TRANSLATED.fullmatch(name)
    ]
    listed = {"id": release, "files": [{"url": INDEX, "revision": release}, *kept]}
    return f"self.RELEASE = {json.dumps(listed)};\n".encode() + _built(WORKER)
