"""Output to a pipe or a file whose encoding has no suit symbols, as on Windows."""

import os

from harness.support import assert_refused, scorpion_process


def in_cp1252(*arguments):
    return scorpion_process(*arguments, env={**os.environ, "PYTHONIOENCODING": "cp1252"})


def test_suits_are_written_as_letters():
    reason = "QC needs KC, which lies under JH; JH needs QH, which lies under QC"
    assert in_cp1252("solve", 7).stdout.startswith(f"unwinnable: {reason}\n")


def test_an_error_loses_no_character():
    assert_refused(in_cp1252("show", 1, "--rules", "7♦ж"), r"'7D\u0436' is not a rule set")
