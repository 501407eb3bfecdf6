"""Configurations as hosts type them: read as meant, or refused with the cause."""

from urllib.parse import urljoin

import pytest

from scorpion import ScorpionError
from scorpion.web.config import read_config


@pytest.fixture
def read(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "new.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')

    def read_text(text):
        (tmp_path / "site.toml").write_text(text, encoding="utf-8")
        return read_config(tmp_path / "site.toml")

    return read_text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"logo = 'art\new.svg'", 'logo = "art/new.svg"'),
        (r'logo = "art\\new.svg"', 'logo = "art/new.svg"'),
        ('Name = "Quay"\ntheme = "Dark"', 'name = "Quay"\ntheme = "dark"'),
        ('TABLE = "SEA"\nbacks = "Compass"', 'table = "sea"\nbacks = "compass"'),
        ('[Colors.Dark]\ncard-back = "#abc"', '[colours.dark]\ncard_back = "#abc"'),
    ],
)
def test_another_spelling_is_read_as_meant(read, typed, meant):
    assert read(typed) == read(meant) != read("")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("colours.dark.accent = #abc", "Invalid value"),
        ("extras.daily = False", "Invalid value"),
        ("name = “Quay”", "Invalid value"),
        ("name: Quay", "Expected '='"),
    ],
)
def test_a_line_that_is_not_toml_is_named_with_its_file_and_cause(read, typed, cause):
    with pytest.raises(ScorpionError, match=f"site.toml is not TOML: {cause}.*line 2.*'{typed}'$"):
        read(f"# Ours\n{typed}\n")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (r'logo = "art\new.svg"', "logo: in double quotes a backslash starts an escape"),
        ('name = "a"\nName = "b"', "name and Name are one key"),
        ('name = "a"\nname = "b"\n', "line 2.*'name = \"b\"'$"),
        ('rules = "classic/space=any-card"', "rules: the page has no house rules"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, typed, cause):
    with pytest.raises(ScorpionError, match=cause):
        read(typed)


@pytest.mark.parametrize("end", ["", "/", "/index.html", "/index.htm", "/Default.ASPX", "/a.php"])
def test_pictures_are_found_beside_the_page_that_url_names(read, caplog, end):
    url = read(f'url = "https://example.com/game{end}"').url
    assert (urljoin(url, "a.png"), caplog.text) == ("https://example.com/game/a.png", "")


def test_a_url_that_may_name_a_page_or_a_folder_is_a_folder_with_a_warning(read, caplog):
    assert read('url = "https://example.com/play.cgi"').url == "https://example.com/play.cgi/"
    assert caplog.messages[0].endswith("if it is a page, type https://example.com/")
