"""Writes the page as a folder for any static host, or as one file."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from scorpion import ScorpionError
from scorpion.web.site import build_site

RECEIPT = ".scorpion-export.json"
_RECEIPT_VERSION = 1
_SIGNATURE = b"<!-- scorpion-export "
_DRAFT = ".scorpion-export.tmp"


def export_site(folder: Path, files: dict[str, bytes] | None = None) -> int:
    """Writes the site and returns its number of files.

    A receipt lists what was written. A later export replaces or removes only files that still
    match it, and changes nothing if any other file is in its way. Wherever an export is cut off,
    each file is whole and the receipt accounts for it, so that any release can try again.
    """
    files = files or build_site("static")
    try:
        if folder.exists() and not folder.is_dir():
            raise ScorpionError(f"{folder} is a file, not a folder")
        ours = _unchanged_files(folder)
        for name in files:
            _check_free(folder, name, ours)
        digests = {name: _digest(content) for name, content in files.items()}
        _write_receipt(folder, files=ours, planned=digests)
        for name, content in files.items():
            _write_whole(folder, name, content)
        for name in ours.keys() - files.keys():
            (folder / name).unlink()
            with suppress(OSError):  # It ends at the first folder that is not empty.
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        _write_receipt(folder, files=digests)
    except OSError as error:
        raise ScorpionError(f"cannot export to {folder}: {error.strerror}") from error
    return len(files)


def export_file(path: Path, page: bytes) -> None:
    """Replaces only an earlier export that nobody has edited, which its last line shows."""
    try:
        if path.is_symlink() or (path.exists() and not _is_signed(path)):
            raise _in_the_way(path)
        _write_whole(path.parent, path.name, _signed(page))
    except OSError as error:
        raise ScorpionError(f"cannot export to {path}: {error.strerror}") from error


def _signed(page: bytes) -> bytes:
    return page + _SIGNATURE + f"{_RECEIPT_VERSION} {_digest(page)} -->\n".encode()


def _is_signed(path: Path) -> bool:
    content = path.read_bytes()
    return content == _signed(content.rpartition(_SIGNATURE)[0])


def _write_receipt(folder: Path, **lists: dict[str, str]) -> None:
    receipt = json.dumps({"version": _RECEIPT_VERSION, **lists}, indent=1)
    _write_whole(folder, RECEIPT, receipt.encode())


def _write_whole(folder: Path, name: str, content: bytes) -> None:
    draft = folder / _DRAFT
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.unlink(missing_ok=True)  # It may be a link.
        draft.write_bytes(content)
        draft.replace(folder / name)
    finally:
        draft.unlink(missing_ok=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _in_the_way(path: Path) -> ScorpionError:
    return ScorpionError(
        f"{path} is not from a Scorpion export, or was edited since; nothing was written. "
        "Move it away, and use --config to change the site"
    )


def _unchanged_files(folder: Path) -> dict[str, str]:
    """The digests of the files that an earlier export wrote here and nobody has edited."""
    path = folder / RECEIPT
    if path.is_symlink():
        raise _in_the_way(path)
    if not path.exists():
        return {}
    try:
        receipt = json.loads(path.read_bytes())
        if receipt["version"] != _RECEIPT_VERSION:
            raise ScorpionError(f"{folder} was exported by a newer Scorpion; nothing was written")
        listed = [*dict(receipt["files"]).items(), *dict(receipt.get("planned", {})).items()]
        return {
            name: digest
            for name, digest in listed
            if (folder / name).resolve().is_relative_to(folder.resolve())
            and (folder / name).is_file()
            and _digest((folder / name).read_bytes()) == digest
        }
    except ScorpionError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise _in_the_way(path) from error


def _check_free(folder: Path, name: str, ours: dict[str, str]) -> None:
    path = folder / name
    for parent in (folder / relative for relative in Path(name).parents[:-1]):
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            raise _in_the_way(parent)
    if path.is_symlink() or (path.exists() and name not in ours):
        raise _in_the_way(path)
