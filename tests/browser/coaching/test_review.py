"""Why a game was lost, and its review on the board."""

import re

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import (
    BLUNDER,
    SHIFTS_FIRST,
    UNLUCKY,
    aside,
    ask,
    expect_words,
    hint,
    plain_text,
    setting,
    win_by_hints,
)
from harness.browser.lines import OPEN_WIN, RELATIVES, STUCK, WASTED_SPACE, Line, query_of
from harness.browser.table import game_after
from harness.moves import progress_moves
from harness.support import random_game, shipped_catalogue
from scorpion import Card, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from tests.browser.records import figures, play_quickly


def review_of(game):
    return QUESTIONS["review"](game, Budget())


def review(table):
    return aside(table, "Review")


def expect_cause(table, bar, answer):
    expect_words(bar, " ".join(answer["why"]))
    expect(table.find("[data-knot]")).to_have_count(len(answer["cause_cards"]))
    for card in answer["cause_cards"]:
        expect(table.card(card)).to_have_attribute("data-knot", "")


@pytest.mark.thorough
def test_a_player_who_runs_out_of_moves_asks_why(offline):
    table, game = offline("?deal=3", size=(390, 844), touch=True), game_after(BLUNDER)
    while game.status == "playing":
        game.play(progress_moves(game.position)[0])
    table.play(*map(str, game.moves))
    table.press("Why?")
    expect_words(table.find("#review"), "After move 5, 6♠ onto 7♠, you could no longer win.")
    table.press("Why it lost")
    expect_cause(table, table.find("#review"), review_of(game))
    table.press("Back to my game")
    table.expect_game(game)


def test_a_review_shows_the_move_that_lost_and_then_its_cause_and_judges_each_retry(offline):
    # Restarted, since the coach counts moves from there and the history from the very start.
    table = offline(BLUNDER.query(2))
    table.press("Restart")
    table.play(*BLUNDER.moves)
    bar = review(table)
    expect_words(bar, "After move 5, 6♠ onto 7♠, you could no longer win.")
    table.expect_game(game_after(BLUNDER, 4))
    expect(table.card("6S")).to_have_attribute("data-played", "")

    table.press("Why it lost")
    expect_cause(table, bar, review_of(game_after(BLUNDER)))
    table.expect_game(game_after(BLUNDER, 5))
    table.press("Winning moves")
    expect_words(
        bar,
        "These still let you win: 3♣ onto 4♣, 4♥ onto 5♥, 6♦ onto 7♦, J♦ onto Q♦, "
        "10♣ onto J♣, dealing the reserve.",
    )
    table.play("JD")
    expect(bar).to_contain_text("Yes, you can still win")
    table.press("Play on from here")
    game = game_after(BLUNDER, 4)
    game.play("JD")
    table.expect_game(game)
    expect(bar).to_have_count(0)


@pytest.mark.thorough
def test_the_timeline_keeps_the_whole_game_while_the_player_looks_round(offline):
    table = offline(BLUNDER.query())
    review(table).get_by_label("Timeline").press("Home")
    table.expect_game(game_after(BLUNDER, 0))
    table.keys("ArrowRight", "ArrowRight")
    table.press("Next move")
    table.expect_game(game_after(BLUNDER, 3))
    table.play("deal")
    table.press("Back to my game")
    table.expect_game(game_after(BLUNDER))


@pytest.mark.thorough
def test_a_wrong_retry_is_judged_after_its_shift_and_gets_its_own_cause(offline):
    table, game = offline(SHIFTS_FIRST.query()), game_after(SHIFTS_FIRST, 41)
    bar = review(table)
    table.play("KC-5")
    expect(bar).to_contain_text("can move back again")
    table.play("deal")
    game.play("KC-5")
    game.play("deal")
    expect(bar).to_contain_text("That cuts your chance")
    table.press("What was face down?")
    expect_words(bar, " ".join(["After that move, you cannot win.", *review_of(game)["why"]]))


@pytest.mark.thorough
def test_a_won_games_review_counts_its_traps_and_each_can_be_tried(offline):
    table, traps = offline(OPEN_WIN.query()), review_of(game_after(OPEN_WIN))["traps"]
    table.press("Review")
    bar = table.find("#review")
    bar.get_by_label("Timeline").press("End")
    expect(bar).to_contain_text(f"and avoided {len(traps)} moves")
    bar.get_by_label("Timeline").fill(f"{traps[-1]['at'] - 1}")
    expect(bar).to_contain_text("You avoided a trap here")
    game = game_after(OPEN_WIN, traps[-1]["at"] - 1)
    table.expect_game(game)
    table.play(traps[-1]["move"])
    game.play(traps[-1]["move"])
    expect(bar).to_contain_text("After that move, you cannot win")
    expect_cause(table, bar, review_of(game))


@pytest.mark.thorough
def test_bad_luck_and_a_lost_deal_are_not_the_players_fault(table):
    expect(review(table.open(UNLUCKY.query()))).to_contain_text("was sensible")
    expect(review(table.open(STUCK.query()))).to_contain_text("could not be won from the start")
    expect(table.find(".fatal")).to_have_count(0)
    table.press("Back to my game")
    expect(table.button("Rewind")).to_have_count(0)
    table.open("?deal=1").page.evaluate("localStorage.clear()")
    table.open(STUCK.query()).press("Rewind")
    expect(table.find("#coach")).to_contain_text("could not be won from the start")
    table.expect_game(game_after(STUCK))


def test_a_cause_that_names_an_unseen_card_waits_for_consent(table):
    line = Line(1672, "classic", "deal")
    answer = review_of(game_after(line))
    table.open(line.query())
    for open_bar, consent in (
        (lambda: ask(table, "Can I win?"), "Reveal them"),
        (lambda: review(table), "What was face down?"),
    ):
        bar = open_bar()
        expect(table.button(consent)).to_be_visible()
        assert answer["why"][0] not in plain_text(bar)
        expect(table.find("[data-knot]")).to_have_count(0)
        table.press(consent)
        expect_words(bar, " ".join(answer["why"]))


def test_a_sentence_gives_the_columns_of_the_board_that_is_shown(table):
    line = Line(1, "two-suits", "deal 7S4-5 5S5.2-7 9S1-6 2H2-7 8S7-6 3S6-7 AH6-7")
    table.open(line.query())

    def check(bar):
        columns, named = (
            table.columns(),
            re.findall(r"(\w+)([♥♠]) \(.*?column (\d)\)", plain_text(bar)),
        )
        for rank, suit, column in named:
            assert str(Card.parse(rank + suit)) in columns[int(column) - 1], plain_text(bar)
        return len(named)

    bar = ask(table, "Can I win?")
    expect(bar).to_contain_text("No.")
    if table.button("Reveal them").count():
        table.press("Reveal them")
    assert check(bar)
    bar = review(table)
    for played in range(len(line.moves)):
        bar.get_by_label("Timeline").fill(f"{played}")
        check(bar)


@pytest.mark.thorough
@pytest.mark.parametrize("closed_first", [False, True])
def test_a_win_inside_review_is_announced_and_can_be_kept(table, closed_first):
    line = Line(525236, "classic", "JH AS TH AD 6C KD-7 deal 8D 7S 7D 8S")
    table.open(line.query()).press("Why?")
    table.find("#review").get_by_label("Timeline").fill("5")
    game = game_after(line, 5)
    game.play("KH-7")
    play_quickly(table, ["KH-7", *map(str, solve(game).moves)])
    expect(table.find("#review")).to_contain_text("You won")
    if closed_first:
        table.press("Back to my game")
    table.press("Keep this win")
    expect(table.find(".banner")).to_be_visible()
    assert figures(table)["Wins"] == ["0", "1"]


def just_lost(rules):
    """A game that its last move lost, for a short cause that names only cards in sight."""
    for entry in shipped_catalogue(rules):
        game = random_game(entry.number, rules)
        found = scorpion.review(game)
        while len(game.moves) > (found.lost_at or 0):
            game.undo()
        seen = set().union(*game.position.visible().columns)
        if found.cause and found.cause.cards and seen.issuperset(found.cause.cards):
            return game, found
    raise AssertionError("no such game")


@pytest.mark.thorough
@pytest.mark.parametrize("rules", RELATIVES)
def test_a_lost_game_is_explained_reviewed_rewound_and_won(table, rules):
    game, found = just_lost(rules)
    table.open(query_of(game))
    expect_words(ask(table, "Can I win?"), str(found.cause.why[-1]))
    ask(table, "Review")
    table.find("#review").get_by_label("Timeline").fill(f"{found.lost_at - 1}")
    table.find("#review .actions button").first.click()
    table.press("Winning moves")
    expect(table.find("[data-landing]")).to_have_count(len({m.card for m in found.would_keep}))
    table.press("Back to my game")
    ask(table, "Can I win?")
    table.press("Rewind")
    game.undo()
    table.expect_game(game)
    setting(table, "Hints", "No peeking")
    assert hint(table) == QUESTIONS["fair-hint"](game, Budget())["move"]
    setting(table, "Hints", "May peek")
    win_by_hints(table, game)


@pytest.mark.thorough
def test_lifting_a_card_and_putting_it_back_is_no_answer_to_retry(table):
    bar = review(table.open(WASTED_SPACE.query()))
    bar.get_by_label("Timeline").fill("9")
    for move in ("JD-7", "JD"):
        table.play(move)
        expect(bar).to_contain_text("can move back again")


def test_winning_moves_are_not_lost_among_the_parks(table):
    review(table.open("?deal=500003&rules=wasp&moves=AC,2H,2C,3C,JC-5"))
    table.press("What was face down?")
    table.press("Winning moves")
    expect_words(table.find("#review"), "you win: K♦ to column 5, dealing the reserve, 2♦ to")
    expect(table.find("#review")).to_contain_text("Only someone who knew the face-down cards")
