#!/usr/bin/env python3
"""Run Scorpion from a checkout, with nothing installed but Python 3.11 or newer.

python3 run.py            play in the browser
python3 run.py test       run all tests on all cores (further arguments go to pytest)
python3 run.py solve 7    any other `scorpion` command
"""

import hashlib
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = "requirements.lock"
TO_PLAY = ["--editable", "."]
TO_TEST = ["--editable", ".[dask,gym,plot]", "--group", "dev"]
# Each worker takes a stretch of neighbouring tests, which share a browser or a server.
PYTEST = ["pytest", "--numprocesses", "auto", "--dist", "worksteal"]


def install(requirements: "list[str]") -> None:
    """Bring .venv up to date, unless a stamp says that it already is."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + (ROOT / LOCK).read_bytes()
    digest = hashlib.sha256(recipe + repr((ROOT, requirements)).encode()).hexdigest()
    stamp = VENV / f"installed-{digest[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Fetching what Scorpion needs into .venv ...", file=sys.stderr)
    if not (VENV / "has-uv").exists() or not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except subprocess.CalledProcessError:
            sys.exit("Python could not put pip in .venv. On Debian and Ubuntu, get python3-venv.")
        run_module("pip", "install", "--quiet", "--constraint", LOCK, "uv")
        (VENV / "has-uv").touch()
    # Where a wheel is missing, uv then says so, rather than fail in some compiler.
    options = ["--quiet", "--only-binary", ":all:", "--python", str(PYTHON), "-c", LOCK]
    run_module("uv", "pip", "install", *options, *requirements)
    stamp.touch()


def run_module(*arguments: str) -> None:
    # uv trusts only its own certificates unless told otherwise, which fails behind a proxy.
    environment = {"UV_SYSTEM_CERTS": "1", **os.environ}
    subprocess.run([PYTHON, "-m", *arguments], cwd=ROOT, env=environment, check=True)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Scorpion needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        install(TO_TEST if testing else TO_PLAY)
    except subprocess.CalledProcessError:
        system = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
        sys.exit(f"The install failed under {system}, for the reason above.")
    if testing:
        os.chdir(ROOT)
    module = [*PYTEST, *arguments[1:]] if testing else ["scorpion", *arguments]
    command = [str(PYTHON), "-m", *module]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
