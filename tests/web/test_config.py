"""A host's configuration, and the site that it makes."""

import json
import re
import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from harness.support import assert_refused, scorpion_command
from scorpion import ScorpionError
from scorpion.engine.rules import RULE_SETS
from scorpion.web.config import Config, read_config
from scorpion.web.export import export_site
from scorpion.web.site import INDEX, PAGE, WORKER, build_site

EXAMPLE = Path(__file__).parents[2] / "examples" / "site" / "scorpion.toml"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}</svg>'


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "site.toml")

    return read_text


def keys_of(table):
    return {key: isinstance(value, dict) and keys_of(value) for key, value in table.items()}


def test_the_example_has_every_key():
    assert keys_of(tomllib.loads(EXAMPLE.read_text("utf-8"))) == keys_of(Config().model_dump())
    assert read_config(EXAMPLE).name == "Harbour Patience"


def test_an_empty_file_changes_nothing(read):
    assert build_site("static", config=read("")) == build_site("static")


def test_any_rule_set_may_come_first(read):
    for name, rules in RULE_SETS.items():
        assert read(f'rules = "{name}"').rules == read(f'rules = "{rules.title}"').rules == name


def test_a_file_from_windows_reads_the_same_or_names_its_encoding(read):
    text = 'name = "Café"\n[extras]\ndaily = false\n'
    assert read(text.replace("\n", "\r\n"), "utf-8-sig") == read(text)
    for encoding in ("utf-16", "cp1252"):
        with pytest.raises(ScorpionError, match="save it as UTF-8"):
            read(text, encoding)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('title = "x"', "'title' is not a key here: use name, "),
        ('[extras]\nname = "x"', "extras: 'name' is not a key here: use coach, "),
        ('[colours]\naccent = "#fff"', "colours: 'accent' is not a key here: use dark or light"),
        ('colours.dark.text = "#fff; } * { top: 0"', "colours.dark.text: .* is not a colour"),
        ('extras.daily = "no"', "extras.daily: it must be true or false"),
        ('extras = ["daily"]', "extras: it must be a table"),
        ("name = 7", "name: it must be text"),
        ('name = " "', "name: it is empty"),
        ('name = "a\\u0000"', "name: .* control character"),
        ('rules = "spider"', "rules: 'spider' is not a rule set"),
        ('theme = "blue"', "theme: it must be 'system', 'light' or 'dark'"),
        ('url = "example.com"', "url: 'example.com' is not an address"),
        ('url = "javascript:alert(1)"', "url: .* is not an address"),
        ('url = "https://example.com/?deal=1"', "url: .* is not an address"),
        ('url = "https://me:secret@example.com/"', "url: it holds a user name"),
        ("logo = true", "logo: it must be a file's path"),
        ('logo = "gone.svg"', "logo: cannot read .*gone.svg"),
        ('logo = "site.toml"', "logo: .* is not an SVG"),
        (f"preview = '{PAGE / 'icon.svg'}'", "preview: .* is not a PNG, JPEG or WebP"),
        (f"icon = '{PAGE / 'art/icon-apple.png'}'", "icon: .* is 180 by 180 pixels"),
        ('name = "x"\nrules = classic\n', "line 2.*'rules = classic'"),
        ('name = "x', "not TOML.*'name = \"x'"),
    ],
)
def test_a_wrong_key_or_value_is_refused_by_name(read, text, cause):
    with pytest.raises(ScorpionError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "logo",
    [
        SVG.format("><script>alert(1)</script>"),
        SVG.format('onload="alert(1)">'),
        SVG.format('><a><set attributeName="href" to="Java&#9;Script:alert(1)"/></a>'),
        SVG.format('><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="x"/>'),
        '<?xml-stylesheet type="text/xsl" href="#x"?>' + SVG.format(">"),
    ],
)
def test_a_logo_that_could_run_a_script_is_refused(read, tmp_path, logo):
    (tmp_path / "logo.svg").write_text(logo)
    with pytest.raises(ScorpionError, match=r"logo: .* holds a script"):
        read('logo = "logo.svg"')


def test_the_commands_refuse_in_one_line_and_write_nothing(tmp_path):
    config = tmp_path / "site.toml"
    config.write_text('nmae = "x"')
    assert_refused(scorpion_command("export", tmp_path / "site", "--config", config), "'nmae'")
    assert_refused(scorpion_command("serve", "--port", 0, "--config", config), "'nmae'")
    assert list(tmp_path.iterdir()) == [config]


def test_a_folder_takes_one_configuration_after_another(tmp_path):
    export_site(tmp_path)
    assert scorpion_command("export", tmp_path, "--config", EXAMPLE).returncode == 0
    assert b"<title>Harbour Patience</title>" in (tmp_path / INDEX).read_bytes()
    export_site(tmp_path)
    left = {p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("[!.]*") if p.is_file()}
    assert left == build_site("static").keys()


@pytest.mark.parametrize("own_pictures", [False, True])
def test_previews_and_home_screens_get_pictures_that_are_not_kept_offline(read, own_pictures):
    config = read_config(EXAMPLE) if own_pictures else read('url = "https://example.com/patience"')
    files = build_site("static", config=config)
    page = files[INDEX].decode()

    def size_of(name):
        assert name.encode() not in files[WORKER]
        return "{}x{}".format(*Image.open(BytesIO(files[name])).size)

    assert '"og:url" content="https://example.com/patience/"' in page
    preview = re.search('"og:image" content="https://example.com/patience/(.*)"', page)[1]
    assert size_of(preview) == "1200x630"
    touch_icon = re.search('"apple-touch-icon" href="(.*)"', page)[1]
    assert size_of(touch_icon) == ("512x512" if own_pictures else "180x180")
    icons = [i for i in json.loads(files["manifest.webmanifest"])["icons"] if i["sizes"] != "any"]
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    standard = [("192x192", None), ("512x512", None), ("512x512", "maskable")]
    expected = [("512x512", None)] if own_pictures else standard
    assert [(icon["sizes"], icon.get("purpose")) for icon in icons] == expected
