"""Excel reads a CSV file in the system's code page, unless it starts with a byte-order mark."""

from codecs import BOM_UTF8

from scorpion import survey


def test_only_a_file_with_details_needs_the_mark(tmp_path):
    survey.run("solver", [7], details=True, out=tmp_path / "details.csv")
    survey.run("solver", [7], out=tmp_path / "plain.csv")
    details = (tmp_path / "details.csv").read_bytes()
    assert details.startswith(BOM_UTF8 + b"deal,")
    assert "Q♣ must go on K♣".encode() in details
    assert (tmp_path / "plain.csv").read_bytes().isascii()


def test_details_with_no_mark_still_open_and_resume(tmp_path):
    path = tmp_path / "a.csv"
    expected = survey.run("solver", [7, 1], details=True, out=path).rows()
    unmarked = path.read_bytes().removeprefix(BOM_UTF8)
    path.write_bytes(unmarked[:-30])
    assert survey.run("solver", [7, 1], details=True, out=path).rows() == expected
    assert path.read_bytes() == unmarked
    assert survey.load(path).rows() == expected
