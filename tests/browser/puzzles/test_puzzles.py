"""Puzzles, and mistakes that come back as puzzles."""

import re

import pytest
from playwright.sync_api import expect

import scorpion
from harness.browser.coach import BLUNDER, ask, choose, expect_words, game_field, hint
from harness.browser.lines import OPEN_WIN, WASTED_SPACE, Line
from harness.browser.table import game_after
from harness.moves import progress_moves
from harness.support import shipped_puzzles, thorough
from scorpion import solve
from scorpion.coach.module import Budget
from scorpion.coach.review import explain_loss
from scorpion.words import message

PUZZLES = shipped_puzzles()
HAS_MISTAKE = "() => Object.keys(localStorage).some((key) => key.includes('mistake'))"


def first(kind, cause):
    return next((n, p) for n, p in enumerate(PUZZLES, start=1) if p[:2] == (kind, cause))


def on_the_table(table):
    expect(table.find("#deal")).to_contain_text("Puzzle")
    return PUZZLES[int(re.search(r"\d+", table.find("#deal").inner_text())[0]) - 1]


def why(puzzle):
    return " ".join(map(str, explain_loss(puzzle.position, puzzle.trap, Budget())[1].why))


def solve_it(table, puzzle):
    table.play(*map(str, [puzzle.trap] if puzzle.kind == "lose" else solve(puzzle.position).moves))
    expect(table.find("#puzzle")).to_contain_text("Solved")


def learning(table):
    """Puzzles solved, those at the first try, and mistakes."""
    choose(table, "Statistics")
    table.press("Learning")
    figures = table.find(".tiles dd").all_inner_texts()
    table.press("Close")
    return list(map(int, figures))


@pytest.mark.parametrize("cause", ["target", thorough("space"), thorough("reserve")])
def test_which_move_loses_is_failed_then_solved_and_explained(offline, cause):
    number, puzzle = first("lose", cause)
    table = offline(f"?puzzle={number}", size=(390, 844), touch=True)
    bar = table.find("#puzzle")
    expect(bar).to_contain_text("Which move loses?")
    expect(table.find("#deal")).to_have_text(f"Puzzle {number} · {puzzle.grade}")
    assert table.columns() == [list(map(str, cards)) for cards in puzzle.position.columns]
    expect(table.find("[data-reserve] .front")).to_have_count(len(puzzle.position.reserve))
    table.play(str(next(move for move in progress_moves(puzzle.position) if move != puzzle.trap)))
    expect(bar).to_contain_text("No, you can still win after")
    assert table.columns() == [list(map(str, cards)) for cards in puzzle.position.columns]
    solve_it(table, puzzle)
    expect_words(bar, why(puzzle))
    assert learning(table) == [1, 0, 0]


def test_an_ending_is_failed_then_won_and_no_game_is_counted(offline):
    number, puzzle = first("win", "target")
    table = offline(f"?puzzle={number}")
    bar = table.find("#puzzle")
    expect(bar).to_contain_text("Win from here")
    table.play(str(puzzle.trap))
    expect_words(bar, f"After that move, you cannot win. {why(puzzle)}")
    table.press("Try again")
    solve_it(table, puzzle)
    expect(bar).to_contain_text("The trap was")
    expect(table.find("#win")).to_have_count(0)
    assert (learning(table), table.page.evaluate("app.results.ever()")) == ([1, 0, 0], [])


@pytest.mark.thorough
def test_an_answer_that_was_shown_is_no_solve_after_a_reload_either(offline):
    number, puzzle = first("lose", "target")
    table = offline(f"?puzzle={number}")
    table.press("Show the answer")
    expect_words(table.find("#puzzle"), why(puzzle))
    expect(table.find("#puzzle")).to_contain_text("The move that loses is")
    expect(table.reload().find("#puzzle")).to_contain_text("Which move loses?")
    table.play(str(puzzle.trap))
    expect(table.find("#puzzle")).to_contain_text("The move that loses is")
    assert learning(table) == [0, 0, 0]


@pytest.mark.thorough
def test_puzzles_get_harder_as_they_are_solved_and_leave_the_game_as_it_was(offline):
    table, grades = offline(OPEN_WIN.query(4)), []
    choose(table, "Puzzles")
    for _ in range(5):
        puzzle, title = on_the_table(table), table.find("#deal").inner_text()
        grades.append(puzzle.grade)
        solve_it(table, puzzle)
        table.press("Next puzzle")
        expect(table.find("#deal")).not_to_have_text(title)
    assert grades == ["easy", "easy", "medium", "medium", "hard"]
    table.press("Back to my game")
    table.expect_game(game_after(OPEN_WIN, 4))
    assert "puzzle" not in table.page.url


@pytest.mark.thorough
def test_a_mistake_is_counted_comes_back_as_a_puzzle_and_travels_in_the_file(offline, tmp_path):
    table = offline("?deal=3")
    table.play(*BLUNDER.moves)
    expect(ask(table, "Can I win?")).to_contain_text("could no longer win")
    table.page.wait_for_function(HAS_MISTAKE)
    table.press("New deal")
    expect(table.find("#deal")).not_to_have_text("Deal 3")
    choose(table, "Puzzles")
    expect(table.find("#puzzle")).to_contain_text("You made a mistake here")
    assert table.columns() == [list(map(str, c)) for c in game_after(BLUNDER, 4).position.columns]
    expect(table.find("[data-reserve] .front")).to_have_count(0)
    table.play("JD")
    expect_words(table.find("#puzzle"), "Solved. The trap was 6♠ onto 7♠. That would")
    expect(table.find("#puzzle")).to_contain_text("Good habit: Do not bury cards")
    assert learning(table) == [1, 1, 1]

    choose(table, "Statistics")
    with table.page.expect_download() as download:
        table.press("Export")
    download.value.save_as(tmp_path / "statistics.json")
    other = offline("?deal=1")
    choose(other, "Statistics")
    with other.page.expect_file_chooser() as chooser:
        other.press("Import")
    chooser.value.set_files(tmp_path / "statistics.json")
    other.page.wait_for_function(HAS_MISTAKE)
    other.press("Close")
    assert learning(other) == [1, 1, 1]


@pytest.mark.parametrize(
    ("number", "moves", "says", "figures"),
    [
        thorough(12, ["AH", "6H"], "Solved: 6♥ onto 7♥ loses", [1, 0]),
        thorough(47, ["KD-1", "deal"], "still win after dealing the reserve", [0, 0]),
        (34, ["KC-4", "deal"], "Solved: dealing the reserve loses", [1, 0]),
    ],
)
def test_each_answer_is_judged_from_the_puzzles_own_position(table, number, moves, says, figures):
    bar = table.open(f"?puzzle={number}").find("#puzzle")
    expect(bar).to_contain_text("Which move loses?")
    table.play(moves[0])
    expect(bar).to_contain_text("taken back")
    table.play(moves[1])
    expect_words(bar, says)
    assert learning(table)[:2] == figures


@pytest.mark.thorough
def test_a_hint_marks_the_move_that_loses_and_a_reload_remembers_it(table):
    expect(table.open("?puzzle=12").find("#puzzle")).to_be_visible()
    assert hint(table) == "6H"
    expect(table.reload().find("#puzzle")).to_be_visible()
    solve_it(table, PUZZLES[11])
    assert learning(table)[:2] == [1, 0]


def test_a_puzzle_shares_itself(new_table):
    table = new_table(script="navigator.share = async (data) => { window.shared = data; };")
    table.open("?deal=5&puzzle=12").press("Share")
    assert table.page.evaluate("shared.url") == f"{table.address}?puzzle=12"


@pytest.mark.thorough
def test_unsolved_mistakes_take_turns(table):
    table.open("?deal=1")
    lines = [
        Line(3, "open", " ".join(BLUNDER.moves[:5])),
        Line(PUZZLES[0].deal, "open", " ".join(map(str, (*PUZZLES[0].moves, PUZZLES[0].trap)))),
    ]
    for at, line in enumerate(lines):
        mistake = {"id": f"m{at}", "at": at, "cause": "target", "rules": line.rules}
        mistake |= {"deal": str(line.deal), "moves": line.moves}
        table.page.evaluate("(it) => app.storage.write(`mistake:${it.id}`, it)", mistake)
    shown = []
    for kind in ["Your own", "Puzzle", "Your own", "Puzzle", "Your own"]:
        choose(table, "Puzzles")
        expect(table.find("#deal")).to_contain_text(kind)
        shown.append(game_field(table, "id"))
    assert shown[::2] == ["puzzle_m1", "puzzle_m0", "puzzle_m1"]


def test_a_link_to_no_puzzle_says_which_there_are(table):
    table.open("?puzzle=<b>0")
    expect(table.find("#bad-link")).to_contain_text(f"from 1 to {len(PUZZLES)}, not")
    expect(table.find("#bad-link")).to_contain_text("<b>0")


def open_own_mistake(table):
    table.open(WASTED_SPACE.query(0))
    table.play(*WASTED_SPACE.moves)
    table.page.wait_for_function("() => /mistake/.test(Object.keys(localStorage))")
    choose(table.open("?deal=1&rules=wasp"), "Puzzles")
    expect(table.find("#puzzle")).to_contain_text("You made a mistake here")


@pytest.mark.thorough
def test_a_mistake_comes_back_as_it_was_met_and_only_under_its_own_rules(table):
    open_own_mistake(table)
    met = scorpion.review(game_after(WASTED_SPACE), odds=True)
    odds, position = (
        met.odds[met.story.focus - 1],
        game_after(WASTED_SPACE).positions[met.story.focus - 1],
    )
    assert [column.count("down") for column in table.columns()] == list(position.face_down)
    table.page.evaluate("(move) => app.session.play(move)", str(odds.move))
    expect(table.find("#puzzle")).to_contain_text("there is a better move")
    table.page.evaluate("(move) => app.session.play(move)", str(odds.better))
    expect_words(table.find("#puzzle"), f"Good habit: {message(f'habit-{odds.habit}')}")
    choose(table.open("?deal=1&rules=classic"), "Puzzles")
    expect(table.find("#puzzle")).to_contain_text("Find the best move")


@pytest.mark.thorough
def test_lifting_a_card_is_no_answer(table):
    open_own_mistake(table)
    table.page.evaluate("app.session.play('JD-7')")
    expect(table.find("#puzzle")).to_contain_text("could move straight back")
    assert learning(table) == [0, 0, 1]
