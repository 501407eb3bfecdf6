"""Retakes the pictures in docs/images. Run from the repository's root: python -m tools.pictures"""

from pathlib import Path

from harness.browser.coach import VISIBLE_KNOT, ask, choose
from harness.browser.launching import chromium, scorpion_server
from harness.browser.lines import FIFTY_CARD_COLUMN
from harness.browser.table import Table

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WRONG_KING = "?deal=524525&rules=classic&moves=deal,4D,6D,8S,AH,7H,JC,9D,9S,5S,3H,KH-7"


def review(table: Table) -> None:
    choose(table, "Review")
    table.find(".figures").wait_for()


# Name, screen size, theme, address, and what the player does.
PICTURES = [
    ("review", (1280, 800), "dark", WRONG_KING, review),
    ("phone", (390, 844), "light", FIFTY_CARD_COLUMN.query(30), lambda t: t.card("8D").hover()),
    ("knot", (894, 560), "dark", VISIBLE_KNOT, lambda t: ask(t, "Can I win?").wait_for()),
]


def main() -> None:
    with scorpion_server() as address, chromium() as browser:
        for name, (width, height), theme, query, act in PICTURES:
            viewport = {"width": width, "height": height}
            with browser.new_context(
                viewport=viewport, reduced_motion="reduce", color_scheme=theme
            ) as context:
                table = Table(context.new_page(), address).open(query)
                act(table)
                table.page.wait_for_timeout(1000)
                table.page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
