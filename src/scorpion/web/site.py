"""Assembles the files a browser gets from those in ``page/``.

Nothing here lists files by hand: a module, style sheet or data file added to the folder is
served, exported and kept for offline play.
"""

import hashlib
import json
import posixpath
import re
from pathlib import Path, PurePosixPath
from typing import Literal

from scorpion.web.branding import ART, OWN_STYLES, branded_fields, branded_files
from scorpion.web.config import Config
from scorpion.web.pool import PAGE_NODES
from scorpion.web.rule_sets import rule_sets_module

PAGE = Path(__file__).parents[1] / "page"
INDEX = "index.html"
WORKER = "service-worker.js"
# A first visit is dealt from the start of a catalogue, and does not wait for the rest.
FIRST_LIST_BYTES = 500

# No frame-ancestors: any site may embed the game. The coach's worker starts from a blob, which is
# the only way in a sandboxed frame.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'"
)

# Python's mimetypes reads the Windows registry, which often calls a script plain text.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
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
}
_STYLE_ORDER = ["core", "ui", "board"]
_STATIC_IMPORT = re.compile(r'^(?:import|export|\}) (?:.*?from )?"(\.[^"]+)";$', re.MULTILINE)


def media_type(name: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(name).suffix]


def build_site(
    host: Literal["server", "static"],
    source: Path = PAGE,
    coach_nodes: int = PAGE_NODES,
    config: Config | None = None,
) -> dict[str, bytes]:
    """Every file of the page by its relative address. ``host`` tells the page who sends it.

    ``coach_nodes`` is the page's budget for one question, and 0 turns its coach off.
    """
    config = config or Config()
    files = {
        name: path.read_bytes()
        for name, path in sorted((p.relative_to(source).as_posix(), p) for p in source.rglob("*"))
        if path.suffix in _MEDIA_TYPES and not path.name.startswith(".")
    }
    for name in [name for name in files if name.endswith(".bin")]:
        files[name.replace(".bin", "-first.bin")] = files[name][:FIRST_LIST_BYTES]
    files["core/rule-sets.js"] = rule_sets_module()
    files = branded_files(files, config)
    sheets = [name for name in files if name.endswith(".css") and name != OWN_STYLES]
    sheets.sort(key=_style_rank)
    later = [name for name in sheets if name.endswith(".later.css")]
    files["later.css"] = b"\n".join([files.pop(name) for name in later])
    files["styles.css"] = b"\n".join([files.pop(name) for name in sheets if name not in later])

    fields = branded_fields(config) | {
        "host": host,
        "coach-nodes": str(coach_nodes if config.extras.coach else 0),
        "policy": CONTENT_SECURITY_POLICY,
        "preloads": "".join(f'<link rel="modulepreload" href="{m}">' for m in _modules(files)),
        "sprite": files.pop("sprite.svg").decode(),
    }
    # In one pass, as a host's text may look like a field.
    index = re.sub(r"\{\{([\w-]+)\}\}", lambda field: fields[field[1]], files[INDEX].decode())
    files[INDEX] = index.encode()

    played = [name for name in files if name != WORKER and not name.startswith(ART)]
    release = {
        "version": hashlib.sha256(repr(files).encode()).hexdigest()[:16],
        "files": ["./" if name == INDEX else name for name in played],
    }
    files[WORKER] = f"self.RELEASE = {json.dumps(release)};\n".encode() + files[WORKER]
    return files


def _style_rank(name: str) -> int:
    """Features come last, so that their rules win."""
    folder = name.partition("/")[0]
    return _STYLE_ORDER.index(folder) if folder in _STYLE_ORDER else len(_STYLE_ORDER)


def _modules(files: dict[str, bytes]) -> list[str]:
    """What main.js needs to start, for the browser to fetch at once instead of level by level."""
    found = ["main.js"]
    for module in found:
        for relative in _STATIC_IMPORT.findall(files[module].decode().replace("\r", "")):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name in files and name not in found:
                found.append(name)
    return found[1:]
