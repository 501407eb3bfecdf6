"""The guide."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, game_field, title_of
from harness.browser.table import assert_accessible, mouse_only_if_thorough
from harness.support import by_default, shipped_puzzles
from scorpion.coach.method import family_of, habits_of
from scorpion.engine.rules import RULE_SETS
from scorpion.words import message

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
        "Method": "Make moves that lead somewhere",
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
        expect(guide).to_contain_text(f"could win {share}% of all {title_of(rules)} deals")


@pytest.mark.parametrize("rules", by_default("open", "scorpion-tail", of=RULE_SETS))
def test_the_method_is_the_tables_and_each_habit_has_a_position_to_try(table, rules):
    rule_set, shipped = RULE_SETS[rules], shipped_puzzles()
    habits = [h for h in habits_of(rule_set) if (rules, h) != ("three-blind-mice", "hold-reserve")]
    hidden = "no" if rules == "open" else "yes"
    causes = {"target": "keep-unburied", "space": "keep-spaces", "reserve": "hold-reserve"}
    for nth, habit in enumerate(habits):
        guide = open_guide(table, rules)
        table.press("Method")
        sentences = [str(message(f"habit-{each}.rule", hidden=hidden)) for each in habits]
        expect(guide.locator(".habits p")).to_have_text(sentences)
        expect(guide).to_contain_text(f"this method wins {rule_set.ladder_percent[1]}%")
        table.button("Try a position").nth(nth).click()
        expect(table.find("#puzzle")).to_be_visible()
        puzzle = shipped[int(game_field(table, "id").removeprefix("puzzle_")) - 1]
        assert causes.get(puzzle.cause, puzzle.cause) == habit
        assert family_of(puzzle.position.rules) == family_of(rule_set)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("scorpion-ii", "columns 1 to 3, the first three cards are face down"),
        ("wasp", "Any face-up card, with what lies on it, can fill an empty column"),
        ("three-blind-mice", "ten columns of five cards, and the last two are the reserve"),
    ],
)
def test_a_relative_has_its_rules(new_table, rules, words):
    table = new_table((320, 568))
    guide = open_guide(table, rules)
    expect(guide).to_contain_text(words)
    assert_accessible(table)


@mouse_only_if_thorough
def test_the_guide_opens_at_the_rules_and_closes(any_table):
    choose(any_table.open("?deal=1"), "How to play")
    guide = any_table.frame.get_by_role("dialog", name="How to play")
    expect(guide).to_contain_text("Only a King, with what lies on it, can fill an empty column")
    any_table.press("Close")
    expect(any_table.find("dialog")).to_have_count(0)
