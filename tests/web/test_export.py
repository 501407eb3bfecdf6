import errno
import hashlib
import itertools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.support import assert_refused, scorpion_command
from scorpion import ScorpionError
from scorpion.web.export import RECEIPT, export_file, export_site

FIRST = {"index.html": b"one", "core/old.js": b"old"}
SECOND = {"index.html": b"two", "core/new.js": b"new"}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_command_writes_a_static_site(tmp_path):
    result = scorpion_command("export", tmp_path / "new" / "site")
    assert result.returncode == 0
    assert b'data-host="static"' in contents(tmp_path)["new/site/index.html"]


def test_the_command_refuses_in_one_line(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert_refused(scorpion_command("export", tmp_path), "index.html is not from a Scorpion")
    assert_refused(scorpion_command("export", tmp_path / "index.html"), "not from a Scorpion")
    assert_refused(scorpion_command("export", tmp_path / "index.html" / "x"), "cannot export")
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_second_export_replaces_its_own_files_and_leaves_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    export_site(tmp_path, FIRST)
    export_site(tmp_path, SECOND)
    assert contents(tmp_path) == {**SECOND, "CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "core/new.js", RECEIPT])
def test_an_edited_or_foreign_file_stops_the_export_before_any_change(tmp_path, name):
    export_site(tmp_path, FIRST)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(ScorpionError, match="nothing was written"):
        export_site(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_an_edited_file_of_an_old_release_is_not_removed(tmp_path):
    export_site(tmp_path, FIRST)
    (tmp_path / "core/old.js").write_bytes(b"mine")
    export_site(tmp_path, SECOND)
    assert contents(tmp_path)["core/old.js"] == b"mine"


@pytest.mark.parametrize("name", ["index.html", "core", RECEIPT])
def test_a_link_is_never_written_through(tmp_path, name):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / name).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ScorpionError, match="nothing was written"):
        export_site(tmp_path / "site", FIRST)
    assert contents(tmp_path) == {}


def test_a_receipt_cannot_claim_files_outside_its_folder(tmp_path):
    site = tmp_path / "site"
    export_site(site, FIRST)
    (tmp_path / "outside").write_bytes(FIRST["index.html"])
    receipt = json.loads((site / RECEIPT).read_text())
    receipt["files"]["../outside"] = receipt["files"]["index.html"]
    (site / RECEIPT).write_text(json.dumps(receipt))
    export_site(site, SECOND)
    assert (tmp_path / "outside").exists()


def test_a_newer_receipt_is_refused(tmp_path):
    (tmp_path / RECEIPT).write_text('{"version": 2}')
    with pytest.raises(ScorpionError, match="newer Scorpion"):
        export_site(tmp_path, FIRST)


THIRD = {"index.html": b"three", "core/new.js": b"newer", "core/third.js": b"3"}


def export_to_a_full_disk(folder, files, whole_writes, monkeypatch):
    """The disk fills halfway through the write that follows `whole_writes` others."""
    write_bytes, writes = Path.write_bytes, itertools.count()

    def write_until_full(path, content):
        if next(writes) < whole_writes:
            return write_bytes(path, content)
        write_bytes(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_until_full)
        with pytest.raises(ScorpionError, match="No space left on device"):
            export_site(folder, files)


@pytest.mark.parametrize("older", [None, FIRST], ids=["first export", "over an older one"])
@pytest.mark.parametrize("retry", [SECOND, THIRD], ids=["same release", "newer release"])
@pytest.mark.parametrize("whole_writes", range(len(SECOND) + 2))
def test_a_full_disk_does_not_block_the_retry(tmp_path, monkeypatch, older, retry, whole_writes):
    if older:
        export_site(tmp_path, older)
    export_to_a_full_disk(tmp_path, SECOND, whole_writes, monkeypatch)
    assert contents(tmp_path).items() <= FIRST.items() | SECOND.items()
    export_to_a_full_disk(tmp_path, retry, 1, monkeypatch)
    export_site(tmp_path, retry)
    assert contents(tmp_path) == retry


def test_a_file_edited_after_a_cut_off_export_is_still_kept(tmp_path, monkeypatch):
    export_to_a_full_disk(tmp_path, SECOND, 2, monkeypatch)
    (tmp_path / "index.html").write_bytes(b"tw")
    with pytest.raises(ScorpionError, match="nothing was written"):
        export_site(tmp_path, SECOND)


def test_the_receipt_of_the_first_release_still_works(tmp_path):
    (tmp_path / "old.js").write_bytes(b"old")
    digests = {"old.js": hashlib.sha256(b"old").hexdigest()}
    (tmp_path / RECEIPT).write_text(json.dumps({"version": 1, "files": digests}, indent=1))
    export_site(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND


def test_no_folder_of_an_old_release_is_left_empty(tmp_path):
    export_site(tmp_path, {"index.html": b"", "a/b/old.js": b"", "c/d/old.js": b""})
    (tmp_path / "c" / "mine").write_bytes(b"")
    export_site(tmp_path, {"index.html": b""})
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {RECEIPT, "index.html", "c", "c/mine"}


@pytest.mark.parametrize("name", ["game.html", "new/GAME.HTML"])
def test_a_name_that_ends_in_html_is_one_file_under_2_mb(tmp_path, name):
    example = Path(__file__).parents[2] / "examples/site/scorpion.toml"
    assert scorpion_command("export", tmp_path / name).returncode == 0
    assert scorpion_command("export", tmp_path / name, "--config", example).returncode == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]
    assert b"<title>Harbour Patience" in (tmp_path / name).read_bytes()
    assert (tmp_path / name).stat().st_size < 2_000_000


@pytest.mark.parametrize("edit", [lambda _: b"mine", lambda page: b" " + page, lambda _: b""])
def test_one_file_does_not_replace_one_that_is_foreign_or_edited(tmp_path, edit):
    path = tmp_path / "game.html"
    export_file(path, b"one")
    path.write_bytes(edited := edit(path.read_bytes()))
    with pytest.raises(ScorpionError, match="nothing was written"):
        export_file(path, b"two")
    assert path.read_bytes() == edited


def test_one_file_is_refused_where_there_is_a_folder(tmp_path):
    (tmp_path / "game.html").mkdir()
    assert_refused(scorpion_command("export", tmp_path / "game.html"), "cannot export")


def test_a_folder_is_refused_where_there_is_a_file(tmp_path):
    (tmp_path / "site").write_text("mine")
    assert_refused(scorpion_command("export", tmp_path / "site"), "not a folder")


def test_the_pages_workflow_publishes_the_site_and_the_one_file(tmp_path):
    workflow = (Path(__file__).parents[2] / ".github/workflows/pages.yml").read_text("utf-8")
    steps = re.findall(r"- run: (?!pip)(.*)", workflow)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "CONFIG": "scorpion.toml", "PATH": path}
    subprocess.run(["sh", "-ec", "\n".join(steps)], cwd=tmp_path, env=environment, check=True)
    assert {"index.html", "service-worker.js", "game.html"} <= contents(tmp_path / "_site").keys()
