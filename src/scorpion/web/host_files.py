"""The files that a configuration names. Each reader raises ScorpionError with the cause."""

import re
import struct
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from scorpion import ScorpionError

SMALLEST_ICON = 192

_SIGNATURES = {
    ".png": rb"\x89PNG\r\n\x1a\n.{4}IHDR.{8}",
    ".jpg": rb"\xff\xd8\xff",
    ".webp": rb"RIFF.{4}WEBP",
}
_SVG = "{http://www.w3.org/2000/svg}svg"
_HTML = "{http://www.w3.org/1999/xhtml}"


@dataclass(frozen=True)
class Picture:
    suffix: str
    """By its content, whatever the file is called."""
    content: bytes

    def png_size(self) -> tuple[int, int]:
        width, height = struct.unpack_from(">II", self.content, 16)
        return width, height


def read_text(path: Path) -> str:
    try:
        return _read(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ScorpionError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def read_logo(path: Path) -> Picture:
    content = _read(path)
    if suffix := _bitmap_suffix(content):
        return Picture(suffix, content)
    try:
        parser = ElementTree.iterparse(BytesIO(content), events=("start", "pi"))
        elements = [element for _, element in parser]
    except (ElementTree.ParseError, ValueError, LookupError):
        elements = []
    if not any(element.tag == _SVG for element in elements):
        raise ScorpionError(f"{path} is not an SVG (with its xmlns), PNG, JPEG or WebP picture")
    # The page shows it as an image, where nothing runs, but anyone can open its address.
    if any(map(_can_run, elements)):
        raise ScorpionError(f"{path} holds a script or HTML; save it as a plain SVG or a PNG")
    return Picture(".svg", content)


def read_icon(path: Path) -> Picture:
    content = _read(path)
    if _bitmap_suffix(content) != ".png":
        raise ScorpionError(f"{path} is not a PNG picture")
    icon = Picture(".png", content)
    width, height = icon.png_size()
    if width != height or width < SMALLEST_ICON:
        raise ScorpionError(
            f"{path} is {width} by {height} pixels; it must be a square of {SMALLEST_ICON} or more"
        )
    return icon


def read_preview(path: Path) -> Picture:
    content = _read(path)
    if suffix := _bitmap_suffix(content):
        return Picture(suffix, content)
    raise ScorpionError(f"{path} is not a PNG, JPEG or WebP picture")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ScorpionError(f"cannot read {path}: {error.strerror}") from error


def _bitmap_suffix(content: bytes) -> str | None:
    return next((s for s, start in _SIGNATURES.items() if re.match(start, content, re.S)), None)


def _can_run(element: ElementTree.Element) -> bool:
    if not isinstance(element.tag, str):
        # An XSL style sheet can write a script.
        return (element.text or "").startswith("xml-stylesheet")
    return (
        element.tag.startswith(_HTML)
        or element.tag.endswith("}script")
        or any(
            name.lower().startswith("on") or "javascript:" in "".join(value.lower().split())
            for name, value in element.attrib.items()
        )
    )
