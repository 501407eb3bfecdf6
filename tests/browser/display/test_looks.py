"""Themes, tables, backs, the four-colour deck, large print, forced colours and left hands."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import setting
from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN
from harness.support import random_game


def style(locator, name, part=None):
    return locator.evaluate("(it, [name, part]) => getComputedStyle(it, part)[name]", [name, part])


def test_the_theme_follows_the_system_until_one_is_chosen(new_table):
    table = new_table(color_scheme="dark").open("?deal=1")
    page, night = table.find("html"), style(table.find("body"), "backgroundImage")
    table.page.emulate_media(color_scheme="light")
    expect(page).to_have_css("color-scheme", "light only")
    assert style(table.find("body"), "backgroundImage") != night
    setting(table, "Theme", "Dark")
    assert style(table.reload().find("body"), "backgroundImage") == night


def test_the_four_colour_deck_is_remembered_but_not_used_where_red_goes_on_black(table):
    def inks():
        return {style(table.card(f"8{suit}").locator(".face"), "color") for suit in "CDHS"}

    table.open("?deal=1")
    assert len(inks()) == 2
    setting(table, "Four-colour deck", True)
    table.reload()
    assert len(inks()) == 4
    table.open("?deal=1&rules=scorpion-tail")
    assert (
        len(
            set(
                table.find("[data-card] > .face").evaluate_all(
                    "(faces) => faces.map((face) => getComputedStyle(face).color)"
                )
            )
        )
        == 2
    )


def test_a_fold_shows_each_end_in_its_own_colour(new_table):
    moves = ",".join(map(str, random_game(3, "scorpion-tail").moves))
    table = new_table((348, 261)).open(f"?deal=3&rules=scorpion-tail&moves={moves}")
    fold = table.find("[data-fold=label][data-card='8H'], [data-fold=label][data-card='8D']").first
    expect(fold).to_have_text("8\N{EN DASH}5")
    assert style(fold.locator(".face"), "color") == style(
        table.card("KD").locator(".face"), "color"
    )
    assert style(fold.locator(".fold-end"), "color") == style(
        table.card("KS").locator(".face"), "color"
    )


def test_large_print_is_larger_at_once(new_table):
    table = new_table((390, 844)).open("?deal=1")
    face = table.card("8H").locator(".face")
    before = float(style(face, "fontSize").removesuffix("px"))
    setting(table, "Large print", True)
    assert float(style(face, "fontSize").removesuffix("px")) >= 1.25 * before


def test_left_handed_swaps_the_reserve_and_the_buttons_but_not_the_columns(new_table):
    table = new_table((844, 390), touch=True).open("?deal=1")
    setting(table, "Left-handed", True)
    table.reload()
    parts = [table.button("Undo"), *map(table.column, range(1, 8)), table.find("[data-reserve]")]
    across = [table.centre(part)[0] for part in parts]
    assert across == sorted(across)
    table.drag("7C", table.card("8C"))
    expect(table.score("Moves")).to_have_text("1")


def test_in_forced_colours_lines_tell_cards_and_marks_apart(new_table):
    table = new_table(forced_colors="active").open(FIFTY_CARD_COLUMN.query(30))
    table.keys("8", "d")
    face = table.card("8D").locator(".face")
    assert style(face, "outlineStyle") == "solid"
    assert style(face, "backgroundColor") == style(table.find("#notice p"), "backgroundColor")
    assert style(table.card("8D"), "outlineStyle", "::before") == "solid"
    rings = [style(table.card(card), "borderTopStyle", "::after") for card in ("9D", "7D", "6D")]
    assert rings == ["solid", "dashed", "none"]
    table.open_picker()
    borders = [style(table.button(name), "borderTopWidth") for name in ("All face up", "Classic")]
    assert borders[0] != borders[1]


@pytest.mark.thorough
def test_each_table_and_each_back_looks_its_own(new_table):
    table = new_table(reduced_motion="reduce").open(CLASSIC_WIN.query(0))
    for label, names, part in (
        ("Table", ("Desert", "Green felt", "Sea"), "#stage"),
        ("Card backs", ("Scorpion", "Lattice", "Compass"), "[data-reserve]"),
    ):
        pictures = set()
        for name in names:
            setting(table, label, name)
            pictures.add(table.find(part).screenshot())
        assert len(pictures) == 3
