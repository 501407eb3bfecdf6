"""Tests of the page, in a real Chromium against a real server."""

from pathlib import Path

RELEASED = Path(__file__).parent / "released"
