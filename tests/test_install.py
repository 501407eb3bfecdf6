"""The wheel, and an install from a git URL, hold the whole game."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*command, cwd, **variables):
    environment = {**os.environ, "UV_SYSTEM_CERTS": "1", **variables}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, cwd):
    return run(sys.executable, "-m", "uv", *arguments, "--python", sys.executable, cwd=cwd)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_exports_the_same_site_as_the_checkout(source, tmp_path):
    target = tmp_path / "installed"
    uv("pip", "install", "--no-deps", "--target", target, source(tmp_path / "source"), cwd=tmp_path)

    def installed(*arguments):
        return run(sys.executable, *arguments, cwd=tmp_path, PYTHONPATH=str(target))

    assert str(target) in installed("-c", "import scorpion; print(scorpion.__file__)")
    installed("-m", "scorpion", "export", "from-install")
    run(sys.executable, "-m", "scorpion", "export", "from-checkout", cwd=tmp_path)
    assert files_in(tmp_path / "from-install") == files_in(tmp_path / "from-checkout")


def test_a_failed_install_shows_its_cause_and_blames_nothing_else(tmp_path):
    for name in ("run.py", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    project = '[project]\nname = "x"\nversion = "1"\ndependencies = ["numpy<1"]\n'
    (tmp_path / "pyproject.toml").write_text(project)
    done = subprocess.run([sys.executable, tmp_path / "run.py"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "numpy<1" in done.stderr
    assert "The install failed under Python 3." in done.stderr
    assert "python3-venv" not in done.stderr
