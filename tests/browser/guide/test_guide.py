"""The guide."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, title_of
from harness.browser.table import assert_accessible, mouse_only_if_thorough
from scorpion.engine.rules import RULE_SETS
from scorpion.survey.players import why_not_applicable

FINDINGS = Path(__file__).parents[3] / "docs/findings.md"


def open_guide(table, rules="open"):
    table.open(f"?deal=1&rules={rules}").press("Menu")
    table.press("How to play")
    return table.frame.get_by_role("dialog", name="How to play")


def test_the_guide_begins_with_the_goal_and_fits_the_smallest_screen(new_table):
    table = new_table((348, 261), touch=True)
    guide = open_guide(table)
    expect(guide.locator("h3").first).to_have_text("The goal")
    assert guide.locator("h3").all_inner_texts()[1:3] == ["How to move", "How a game is lost"]
    chapters = {
        "Rules": "At a real table the reserve cannot be taken back, though Undo allows it here",
        "Traps": "An empty column for the wrong card",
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
    table.press("Relatives")
    for picture, face_down in zip(
        guide.locator(".sketch").all(), (15, 12, 15, 9, 15, 15, 15), strict=True
    ):
        expect(picture.locator(".back")).to_have_count(face_down)
        expect(picture.locator(".front")).to_have_count(52 - face_down)
    assert not re.search(r" data-[\w-]+=", guide.locator(".chapter").inner_html())


def test_the_measured_figures_are_those_of_the_findings(table):
    findings = FINDINGS.read_text(encoding="utf-8")
    guide = open_guide(table)
    shares = re.findall(r"^\| `(open|classic)` \| [\d,]+ \| ([\d.]+)%", findings, re.M)
    winnable = dict(shares[:2])
    for rules, chapter in (("open", "Rules"), ("classic", "Relatives")):
        table.press(chapter)
        share = round(float(winnable[rules]))
        expect(guide).to_contain_text(f"{share}% of {title_of(rules)} deals can be won")

    table.press("Tips")
    section = findings.split("## What each tip is worth")[1].split("\n## ")[0]
    first, last = map(int, re.search(r"deals (\d+) to (\d+)", section).groups())
    expect(guide).to_contain_text(f"over {last - first + 1:,} deals")
    in_open, in_classic = re.search(r"wins (\S+) under `open` and (\S+) under", section).groups()
    expect(guide).to_contain_text(f"{in_open} of All face up deals and {in_classic} of Classic")
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line[:2] == "| "]
    published = [
        [f"{tip}\n{verdict.replace('`classic`', 'Classic')}"]
        + [gain.partition(" (")[0].replace("-", "\N{MINUS SIGN}") for gain in gains]
        for tip, _, *gains, verdict in rows[1:]
    ]
    open_guide(table, "classic")
    table.press("Tips")
    shown = [row.locator("> *").all_inner_texts() for row in guide.locator("tr:has(td)").all()]
    assert published
    assert shown == published


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("scorpion-ii", "three deepest cards of columns 1 to 3 are face down"),
        ("wasp", "Any face-up card, with what lies on it, enters an empty column"),
        ("three-blind-mice", "ten columns of five cards, and the last two are the reserve"),
    ],
)
def test_a_relative_has_its_rules_and_a_tip_that_cannot_apply_says_so(new_table, rules, words):
    table = new_table((320, 568))
    guide = open_guide(table, rules)
    expect(guide).to_contain_text(words)
    assert_accessible(table)
    table.press("Tips")
    section = FINDINGS.read_text(encoding="utf-8").split("## What each tip is worth")[1]
    tips = re.findall(r"^\| ([A-Z][^|]+) \| `([\w-]+)` \|", section.split("\n## ")[0], re.M)
    assert len(tips) == guide.locator("tr:has(td)").count()
    for tip, player in tips:
        why = why_not_applicable(player, RULE_SETS[rules])
        caveats = [re.compile(f"^Does not apply to {RULE_SETS[rules].title}: ")] if why else []
        expect(guide.locator("tr", has_text=tip).locator(".caveat")).to_have_text(caveats)


@mouse_only_if_thorough
def test_the_guide_opens_at_the_rules_and_closes(any_table):
    choose(any_table.open("?deal=1"), "How to play")
    guide = any_table.frame.get_by_role("dialog", name="How to play")
    expect(guide).to_contain_text("Only a King, with what lies on it, enters an empty column")
    any_table.press("Close")
    expect(any_table.find("dialog")).to_have_count(0)
