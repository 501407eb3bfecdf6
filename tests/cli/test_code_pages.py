"""Output to a pipe or a file whose encoding has no suit symbols, as on Windows."""

import os
import re
import subprocess
import sys

import pytest

from harness.support import assert_refused, scorpion_process, thorough
from scorpion import Game, solve
from scorpion.words import speaking


def in_cp1252(*arguments):
    return scorpion_process(*arguments, env={**os.environ, "PYTHONIOENCODING": "cp1252"})


def test_suits_are_written_as_letters():
    reason = "QC must go on KC, which lies under JH; JH must go on QH, which lies under QC"
    assert in_cp1252("solve", 7).stdout.startswith(f"unwinnable: {reason}\n")


def test_an_error_loses_no_character():
    assert_refused(in_cp1252("show", 1, "--rules", "7♦ж"), r"'7D\u0436' is not a rule set")


@pytest.mark.parametrize(
    ("language", "code_page"),
    [("ar", "cp1256"), ("fr", "cp1252"), thorough("pl", "cp1250"), thorough("ja", "cp932")],
)
def test_a_language_needs_no_escape_in_its_own_code_page(language, code_page):
    command = [sys.executable, "-m", "scorpion", "solve", "7", "--lang", language]
    written = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": code_page})
    with speaking(language):
        words = re.findall(r"\w{2,}", solve(Game.deal(7)).reason.text)
    assert words
    assert all(word in written.decode(code_page) for word in words)
    assert "\\" not in written.decode(code_page)
