"""The guide."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_stats import assert_accessible

FINDINGS = Path(__file__).parents[2] / "docs/findings.md"


def open_guide(table):
    table.open("?deal=1").press("Menu")
    table.press("Guide")
    return table.frame.get_by_role("dialog", name="Guide")


def test_the_guide_begins_with_the_goal_and_fits_the_smallest_screen(new_table):
    table = new_table((348, 261), touch=True)
    guide = open_guide(table)
    expect(guide.locator("h3").first).to_have_text("The goal")
    assert guide.locator("h3").all_inner_texts()[1:3] == ["How to move", "How a game is lost"]
    chapters = {
        "Rules": "At a real table the reserve cannot be taken back, though Undo allows it here",
        "Traps": "A space for the wrong King",
        "Tips": "Hold the reserve",
        "Relatives": "which we have not measured, are about 33% for one-suit Spider, "
        "5% for four-suit Spider and 25% for Yukon",
    }
    for name, text in chapters.items():
        table.button(name).press("Enter")
        expect(table.button(name)).to_have_attribute("aria-pressed", "true")
        expect(guide).to_contain_text(text)
        assert_accessible(table)


def test_the_pictures_are_real_cards_that_cannot_be_taken_for_the_board(table):
    guide = open_guide(table)
    pictures = guide.locator(".sketch")
    for picture, face_down in ((pictures.nth(-2), 3), (pictures.last, 15)):
        expect(picture.locator(".back")).to_have_count(face_down)
        expect(picture.locator(".front")).to_have_count(52 - face_down)
    assert not re.search(r" data-[\w-]+=", guide.locator(".chapter").inner_html())


def test_the_measured_figures_are_those_of_the_findings(table):
    findings = FINDINGS.read_text(encoding="utf-8")
    guide = open_guide(table)
    winnable = dict(re.findall(r"^\| `(open|classic)` \| [\d,]+ \| ([\d.]+%)", findings, re.M))
    for rules in ("open", "classic"):
        expect(guide).to_contain_text(f"{winnable[rules]} of {rules.title()} deals can be won")

    table.press("Tips")
    section = findings.split("## What each tip is worth")[1].split("\n## ")[0]
    first, last = map(int, re.search(r"deals (\d+) to (\d+)", section).groups())
    expect(guide).to_contain_text(f"over {last - first + 1:,} deals")
    in_open, in_classic = re.search(r"wins (\S+) under `open` and (\S+) under", section).groups()
    expect(guide).to_contain_text(f"{in_open} of Open deals and {in_classic} of Classic")
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line[:2] == "| "]
    published = [
        [f"{tip}\n{verdict.replace('`classic`', 'Classic')}"]
        + [gain.partition(" (")[0].replace("-", "\N{MINUS SIGN}") for gain in gains]
        for tip, _, *gains, verdict in rows[1:]
    ]
    shown = [row.locator("> *").all_inner_texts() for row in guide.locator("tr:has(td)").all()]
    assert published
    assert shown == published
