"""The catalogues, puzzles and vetted deals that ship with the page."""

from pathlib import Path

DATA = Path(__file__).parent
