"""A site with a host's configuration, as its visitors see it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, game_field, setting
from harness.browser.fonts import FAMILIES
from harness.browser.lines import OPEN_WIN, SIZES
from harness.browser.table import game_after
from harness.support import thorough
from scorpion.engine.rules import RULE_SETS
from scorpion.web.config import Config, Extras, read_config
from scorpion.web.export import export_site
from scorpion.web.site import build_site

EXAMPLE = read_config(Path(__file__).parents[3] / "examples" / "site" / "scorpion.toml")
MARKUP = """</title><b>"A" & 'B'</b> {{sprite}} {{nothing}} \\1 ${x} ♠"""
LONG_NAME = "The Harbour Ferry Company's Patience for Long Crossings"


def site(config):
    return build_site("static", config=config)


def test_the_example_gives_a_first_visit_its_rules_and_look(publish, new_table):
    table = new_table(address=publish(site(EXAMPLE)), color_scheme="light").open()
    assert game_field(table, "rules") == "classic"
    title = table.find("h1")
    expect(title).to_have_css("color", "rgb(143, 220, 255)")
    expect(title).to_have_css("font-family", "system-ui, sans-serif")
    expect(table.find("body")).to_have_css("background-color", "rgb(18, 60, 87)")
    assert table.find(".logo").evaluate("(logo) => logo.decode().then(() => logo.width)") > 0
    setting(table, "Theme", "Light")
    table.open("?deal=1")
    assert game_field(table, "rules") == "open"
    expect(title).to_have_css("color", "rgb(20, 80, 122)")


def test_settings_pictures_the_hosts_colours_whichever_are_in_use(publish, new_table):
    settings = {"table": "felt", "backs": "lattice"}
    table = new_table(address=publish(site(EXAMPLE)), settings=settings).open()
    choose(table, "Settings")
    expect(table.find(".swatch[data-backs=compass]")).to_have_css("--back", "#a8481c")
    expect(table.find(".swatch[data-backs=lattice]")).to_have_css("--back", "#1f4486")
    expect(table.find(".swatch[data-table=sea]")).to_have_css("background-color", "rgb(18, 60, 87)")


@pytest.mark.thorough
@pytest.mark.parametrize("fonts", FAMILIES)
def test_on_a_narrow_phone_in_large_print_the_hosts_name_is_whole(publish, new_table, fonts):
    settings = {"large-print": True}
    table = new_table((320, 568), address=publish(site(EXAMPLE)), settings=settings, fonts=fonts)
    is_whole = "(it) => it.scrollWidth <= it.clientWidth && it.scrollHeight < it.clientHeight + 5"
    for rules in RULE_SETS:
        table.open(f"?deal=1&rules={rules}")
        assert table.find("h1").evaluate(is_whole), rules
        assert table.find("#masthead").evaluate(is_whole), rules


def test_the_hosts_text_stays_text(publish, new_table):
    address = publish(site(Config(name=MARKUP, description=MARKUP)))
    table = new_table(address=address).open(OPEN_WIN.query(-1))
    assert table.page.title() == table.find("h1").text_content() == MARKUP
    for tag in ("name=description", "property='og:title'", "property='og:description'"):
        assert table.find(f"meta[{tag}]").get_attribute("content") == MARKUP
    manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
    assert json.loads(manifest["data"])["name"] == MARKUP
    table.play(OPEN_WIN.moves[-1])
    table.press("Share")
    assert table.find("textarea").input_value().startswith(f"{MARKUP} deal 12 ")


def test_extras_that_are_left_out_are_not_offered(publish, new_table, table):
    def entries(table):
        table.open().press("Menu")
        return set(table.find(".menu-entries button").all_text_contents())

    extras = Extras(daily=False, puzzles=False, lesson=False, statistics=False, sound=False)
    plain = new_table(address=publish(site(Config(extras=extras))), newcomer=True)
    left_out = {"Daily deal", "Puzzles", "Statistics"}
    assert entries(table) - entries(plain) == left_out
    plain.press("Settings")
    expect(plain.frame.get_by_label("Theme")).to_be_visible()
    expect(plain.frame.get_by_label("Sound")).to_have_count(0)
    expect(plain.find("#daily, #welcome")).to_have_count(0)
    plain.press("Close")
    choose(plain, "How to play")
    expect(plain.button("One-minute lesson")).to_have_count(0)


@pytest.mark.parametrize(
    ("extra", "gone"),
    [
        thorough("sound", []),
        thorough("daily", ["Daily streak"]),
        thorough("puzzles", ["Puzzles solved", "Your mistakes"]),
        ("coach", ["Puzzles solved", "Your mistakes"]),
    ],
)
def test_statistics_has_no_figures_of_an_extra_that_is_left_out(publish, new_table, extra, gone):
    table = new_table(address=publish(site(Config(extras=Extras(**{extra: False})))))
    table.open("?deal=1").play("7C")
    choose(table, "Statistics")
    panel = table.find("dialog[aria-label=Statistics]")
    text = panel.text_content()
    for tab in table.button("Learning").all():
        tab.click()
        text += panel.text_content()
    figures = ["Played", "Daily streak", "Puzzles solved", "Your mistakes"]
    assert [figure for figure in figures if figure not in text] == gone


@pytest.mark.thorough
def test_a_long_name_and_a_logo_take_no_room_from_the_game(publish, new_table, table):
    named = new_table(address=publish(site(EXAMPLE.model_copy(update={"name": LONG_NAME}))))
    for one in (table, named):
        one.open("?deal=1")
    for width, height in SIZES:
        for one in (table, named):
            one.page.set_viewport_size({"width": width, "height": height})
        standard, board = (one.find("#board").bounding_box() for one in (table, named))
        assert board["width"] == standard["width"]
        assert board["height"] >= standard["height"] - 12
        for button in named.find("#chrome button:visible").all():
            expect(button).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
def test_a_changed_configuration_reaches_a_returning_visitor(publish, new_table, tmp_path):
    table = new_table(address=publish(), service_workers="allow").open(OPEN_WIN.query(5))
    table.wait_until_kept_offline()
    export_site(tmp_path / "game", site(EXAMPLE))
    table.page.reload(wait_until="commit")
    expect(table.page).to_have_title("Harbour Patience")
    table.ready().expect_game(game_after(OPEN_WIN, 5))
    assert [url for url in table.requests if url.endswith((".png", ".jpg"))] == []
