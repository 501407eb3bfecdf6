"""The welcome and the lesson: from the export, with no network."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import (
    choose,
    expect_words,
    game_field,
    in_english,
    plain_text,
    tap_marked,
)
from harness.browser.lines import PHONE
from harness.several_targets import SLIDES_TO_THE_END
from harness.support import by_default, thorough
from scorpion import Card, Game, solve
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss
from scorpion.engine.moves import Move
from scorpion.engine.rules import RULE_SETS

SLIDES_LINK = f"?deal=22379&rules=one-suit&moves={','.join(map(str, SLIDES_TO_THE_END.moves))}"


def test_a_first_visit_gets_an_easy_deal_and_goes_through_the_lesson(offline):
    table = offline(size=(390, 844), touch=True, newcomer=True)
    expect(table.find("#deal")).to_contain_text("easy")
    expect(table.find("#welcome")).to_contain_text("from King to Ace")
    dealt, lesson = table.columns(), table.find("#lesson")
    table.press("One-minute lesson")
    for words in ("its suit", "all that lies on it", "empty column", "reserve", "runs win", "lose"):
        expect(lesson).to_contain_text(words)
        tap_marked(table)
    expect(table.score("Runs")).to_have_text("1/4")
    expect(lesson).to_contain_text("had to move first")
    expect(table.find("[data-knot]")).to_have_count(2)
    table.press("Start playing")
    assert table.columns() == dealt
    assert game_field(table, "assists") == []


def test_the_offer_is_made_until_it_is_answered(new_table):
    table = new_table(newcomer=True)
    expect(table.open().reload().find("#welcome")).to_be_visible()
    table.press("Dismiss")
    expect(table.open().find("#welcome")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        thorough("?deal=x", "That link does not work"),
        ("?deal=12&beat=95-49-none", "Your friend won"),
        thorough("?deal=12&beat=x", "is damaged"),
        thorough(SLIDES_LINK, "No useful moves left"),
    ],
    ids=["bad link", "result", "damaged result", "no moves"],
)
def test_the_offer_hides_nothing_that_a_link_has_to_say(new_table, query, words):
    table = new_table((348, 261), newcomer=True).open(query)
    expect(table.find(".bar:visible")).to_contain_text(words)
    if query != SLIDES_LINK:
        table.press("Dismiss")
        expect(table.find("#welcome")).to_be_visible()


def test_a_phone_has_room_for_both_a_friends_result_and_the_offer(new_table):
    table = new_table((390, 844), newcomer=True).open("?deal=12&beat=95-49-none")
    expect(table.find(".bar:visible")).to_contain_text(["Goal", "Your friend won"])


def test_the_offer_blocks_nothing(new_table):
    table = new_table(newcomer=True)
    expect(table.open().find("#welcome")).to_be_visible()
    table.play("deal")
    expect(table.score("Moves")).to_have_text("1")
    expect(table.find("#welcome")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "title"), [("?deal=12", "Deal 12"), thorough("?puzzle=12", "Puzzle 12")]
)
def test_a_newcomer_from_a_link_gets_the_goal_and_the_lesson_and_comes_back(
    new_table, query, title
):
    table = new_table(newcomer=True).open(query)
    expect(table.find("#bars")).to_contain_text("from King to Ace")
    table.press("One-minute lesson")
    table.press("Skip")
    expect(table.find("#deal")).to_contain_text(title)


@pytest.mark.thorough
def test_each_step_names_its_card_agrees_with_hint_and_outlasts_a_slip_or_a_reload(table):
    choose(table.open("?deal=1"), "Lesson")
    for number, move in enumerate(["3S", "6H", "KS-2", "deal", "AS", "7H"], start=1):
        tapped = "Tap it" if move == "deal" else f"ap {Move.parse(move).card.symbol}"
        expect_words(table.find("#lesson"), tapped)
        table.keys("n", "i")
        expect(table.notice).to_contain_text(re.compile("^(Move|Deal)"))
        expect(table.find("[data-hint]")).to_have_attribute("data-hint", move)
        expect(table.reload().find("#lesson")).to_contain_text(f"{number}/6")
        table.play(move)
    table.press("Start playing")
    expect(table.reload().find("#deal")).to_have_text("Deal 1")


def test_the_lesson_takes_back_another_move_and_can_be_skipped(table):
    choose(table.open("?deal=1"), "Lesson")
    expect(table.find("#lesson")).to_contain_text("1/6")
    table.play("deal")
    expect(table.notice).to_contain_text("play the marked one")
    expect(table.find("[data-reserve] > .card")).to_have_count(3)
    table.press("Skip")
    expect(table.find("#deal")).to_have_text("Deal 1")


@pytest.mark.parametrize("rules", by_default("scorpion-ii", "wasp", "scorpion-tail", of=RULE_SETS))
def test_the_lesson_is_played_under_the_rules_on_the_table_and_is_true_of_them(new_table, rules):
    table, terms = new_table(newcomer=True).open(f"?deal=1&rules={rules}"), RULE_SETS[rules]
    said = [table.find("#welcome p").inner_text()]
    table.press("One-minute lesson")
    while not table.button("Start playing").count():
        said.append(plain_text(table.find("#lesson p")))
        marked = table.find("[data-hint]").get_attribute("data-card")
        assert (Card.parse(marked).symbol if marked else "Tap it") in said[-1]
        assert ("darker strip" in said[-1]) <= bool(table.find("[data-fold]").count())
        tap_marked(table)
        expect(table.score("Moves")).to_have_text(str(len(said) - 1))
    assert game_field(table, "rules") == rules
    expect(table.score("Runs")).to_have_text("1/4")
    text = " ".join(said)
    assert ("suit" in text) != ("other colour" in text) == (terms.suits == "alternating")
    assert ("Only a King" in text) != ("Any card can fill" in text) == (terms.space != "king")
    assert ("first three columns" in text) == (terms.reserve == "dealt")


def test_a_learner_who_undoes_the_trap_may_play_the_move_that_had_to_come_first(table):
    table.open("?deal=1&lesson=7").press("Undo")
    table.play("4H")
    expect(table.find("#lesson")).to_contain_text("Yes, you can still win after that move.")


@pytest.mark.parametrize("rules", ["open", "classic", "scorpion-ii", "three-blind-mice"])
def test_the_solver_bears_out_the_lessons_trap(modules, rules):
    lesson = modules.evaluate(
        """(rules) => import("/features/guide/lesson-script.js").then(
            ({ lessonUnder, TRAP }) => ({ ...lessonUnder(rules), ...TRAP }))""",
        rules,
    )
    columns = [f"{n}: {' '.join(cards)}" for n, cards in enumerate(lesson["start"]["columns"], 1)]
    reserve = " ".join(lesson["start"]["reserve"])
    position = Game.parse("\n".join([f"rules: {rules}", f"reserve: {reserve}", *columns])).position
    *safe, trap = (
        Move.parse(step.get("card", "deal").replace("KS", "KS-2")) for step in lesson["steps"]
    )
    for move in safe:
        position = position.after(move)
    assert solve(position.after(lesson["way"])).verdict == "winnable"
    assert solve(position.after(trap)).verdict == "unwinnable"
    why = explain_loss(position, trap, Budget())[1].why
    assert list(map(str, why)) == in_english(lesson["why"])


def test_a_first_visit_chooses_its_cards_and_print_with_the_game_on_the_table(new_table):
    table = new_table(PHONE, touch=True, newcomer=True).open()
    table.press("Face-down cards")
    expect(table.button("Face-down cards")).to_have_attribute("aria-pressed", "true")
    table.press("Large print")
    expect(table.find("html")).to_have_attribute("data-large-print", "true")
    assert game_field(table.open(), "rules") == "classic"
