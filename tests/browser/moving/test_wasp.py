"""Wasp, Scorpion II and Three Blind Mice on the table, and the picker that leads to them."""

import json

import pytest
from playwright.sync_api import expect

from scorpion import Game, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.coach.review import review
from scorpion.engine.rules import RULE_SETS
from tests.browser.coach import (
    ask,
    choose,
    expect_words,
    hint,
    in_english,
    paste,
    setting,
    title_of,
    win_by_hints,
)
from tests.browser.lines import MICE, Line
from tests.browser.records import listed
from tests.browser.table import game_after
from tests.support import random_game, run_of, shipped_catalogue

TINY = (348, 261)
RELATIVES = ["scorpion-ii", "wasp", "three-blind-mice"]
# 4S empties column 3, and 2H column 7. 6H can then go to its target or to either space.
WASP = f"""rules: wasp
1: {run_of("S", "K", "6")} {run_of("H", "K", "7")}
2: 5S
3: 4S
4: 3S 2S AS
5: 6H 5H
6: 4H 3H
7: 2H AH
"""
TWO_SPACES = "4S 2H"
# The last move gives the only space to the wrong card. With every card face up it would not lose.
WASTED_SPACE = Line(500063, "wasp", "QH 9S 4H QC JD deal QD 7H 6H KH-7")

FOLLOW_SIMPLE_HINTS = """async (rules) => {
    const { simpleHint } = await import("/engine/simple-hint.js");
    const { obviousFinish } = await import("/engine/finish.js");
    const { applyMove, dealPosition } = await import("/engine/rules.js");
    return JSON.stringify(Array.from({ length: 150 }, (_, i) => {
        let [position, moves, finishes] = [dealPosition(`${i + 1}`, rules), [], []];
        for (let move; moves.length < 200 && (move = simpleHint(position)); moves.push(move)) {
            const rest = obviousFinish(position);
            if (rest && !finishes.length) finishes.push([...moves, ...rest]);
            position = applyMove(position, move);
        }
        return [moves, ...finishes];
    }));
}"""


def wasp_after(moves):
    return Game.parse(f"{WASP}moves: {moves}")


def open_wasp(table, moves=""):
    paste(table.open("?deal=1"), f"{WASP}moves: {moves}")
    table.expect_game(wasp_after(moves))
    return table


def test_the_picker_does_not_promise_every_deal_of_one_suit(table):
    assert solve(Game.deal(621, "one-suit")).verdict == "unwinnable"
    table.open("?deal=1").open_picker()
    expect(table.button("One Suit")).to_contain_text("99.9% can be won")


@pytest.mark.parametrize("size", [TINY, (894, 670)], ids=["tiny", "desk"])
def test_the_picker_tells_each_game_and_its_share_and_leads_to_it(new_table, size):
    table = new_table(size).open("?deal=1&rules=classic")
    for name, rules in RULE_SETS.items():
        table.open_picker()
        expect(table.find(".picker [aria-pressed=true]")).to_be_focused()
        expect(table.button(title_of(name))).to_contain_text(rules.summary)
        expect(table.button(title_of(name))).to_contain_text(
            f"{rules.winnable_percent}% can be won"
        )
        table.press(title_of(name))
        expect(table.find("#rule-set")).to_have_text(title_of(name))
        table.expect_game(Game.deal(1, name))


def test_a_face_up_reserve_is_tapped_or_dragged_and_never_dealt(any_table):
    table = any_table.open(MICE.query(0))
    table.drag("6C", table.card("TD"))
    table.drag("6C", table.column(4))
    expect_words(table.notice, "Wrong suit")
    table.expect_game(game_after(MICE, 0))
    table.drag("6C", table.column(6))
    table.expect_game(game_after(MICE, 1))
    expect(table.find("#announcer")).to_contain_text(
        "6 of clubs onto 7 of clubs in column 6. The reserve holds 10 of diamonds."
    )
    table.play("TD", "deal")
    table.expect_game(game_after(MICE, 2))
    table.press("Undo")
    expect(table.find("#announcer")).to_contain_text("10 of diamonds is back in the reserve.")
    table.play(*MICE.moves[1:])
    table.reload().expect_game(game_after(MICE))
    expect(table.find("#no-moves")).to_be_visible()
    assert listed(table) == ["Deal 31: Three Blind Mice · 42 moves · Stuck"]


def test_keys_reach_ten_columns_and_both_reserve_cards(new_table):
    table = new_table(TINY).open(MICE.query(0))
    for number in range(1, 11):
        table.keys("ArrowRight")
        expect(table.column(number).locator(":focus")).to_have_count(1)
    reserve = table.frame.get_by_role("group", name="Reserve, 2 cards")
    table.keys("ArrowRight", "End")
    expect(reserve.get_by_role("button", name="10 of diamonds")).to_be_focused()
    table.keys("v")
    expect_words(table.notice, "Reserve: 6♣, 10♦.")
    table.keys("ArrowUp", "Enter", "e")
    expect(table.notice).to_have_text("Each card of this reserve moves by itself.")
    table.keys("t", "d")
    expect_words(table.notice, "10♦ is in the reserve. It can move.")
    table.keys("Enter")
    table.expect_game(game_after(MICE, 2))
    expect(table.card("TD")).to_be_focused()


def test_zero_names_the_tenth_column(table):
    empty = "".join(f"{number}:\n" for number in range(2, 11))
    text = f"rules: three-blind-mice\nreserve: KS\n1: {run_of('S', 'Q')}\n{empty}"
    paste(table.open("?deal=1"), text)
    table.keys("k", "s", "Shift+Enter", "0")
    table.expect_game(Game.parse(f"{text}moves: KS-10"))


def test_a_link_that_deals_a_face_up_reserve_says_why_it_cannot(table):
    table.open("?deal=31&rules=three-blind-mice&moves=deal")
    expect(table.find("#bad-link")).to_contain_text("Each card of this reserve moves by itself")


def test_in_wasp_a_tap_prefers_the_target_and_a_drag_or_the_list_chooses(any_table):
    table = open_wasp(any_table, TWO_SPACES)
    ways = {
        "6H": lambda: table.tap(table.card("6H")),
        "5H-3": lambda: table.tap(table.card("5H")),
        "6H-7": lambda: table.drag("6H", table.column(7)),
        "2S-7": lambda: (choose(table, "Legal moves"), table.press("Move 2 of spades to column 7")),
    }
    for move, make in ways.items():
        make()
        table.expect_game(wasp_after(f"{TWO_SPACES} {move}"))
        table.press("Undo")


def test_in_wasp_moves_to_a_space_come_last_and_by_column(new_table):
    table = open_wasp(new_table((320, 568), settings={"move-buttons": True}), TWO_SPACES)
    legal = wasp_after(TWO_SPACES).legal_moves()
    plain = sum(move.column is None for move in legal)
    row = table.find("#move-row button").all_text_contents()
    assert [" to " in label for label in row] == [False] * plain + [True] * (len(legal) - plain)
    choose(table, "Legal moves")
    expect(table.find("dialog h3")).to_have_text(["To empty column 3", "To empty column 7"])
    expect(table.find("dialog .moves button")).to_have_count(len(legal))
    expect(table.button("Move 6 of hearts onto 7 of hearts")).to_be_in_viewport()
    entering = sorted((m.card for m in legal if m.column == 7), key=lambda c: (c.suit, -c.rank))
    labels = table.find(".parks").last.locator("button").all_text_contents()
    assert [label.rstrip("\ufe0e") for label in labels] == [card.symbol for card in entering]


def test_in_wasp_keys_choose_a_space_and_a_hinted_card_goes_where_it_is_hinted(table):
    open_wasp(table, TWO_SPACES).keys("6", "h", "Shift+Enter", "7")
    table.expect_game(wasp_after(f"{TWO_SPACES} 6H-7"))
    expect(table.find("#announcer")).to_contain_text("6 of hearts with 1 card to column 7.")
    table.keys("u")
    table.page.evaluate("""async () =>
        app.events.emit("hint", { move: "6H-7", text: "" })""")
    table.tap(table.find("[data-hint]"))
    table.expect_game(wasp_after(f"{TWO_SPACES} 6H-7"))


@pytest.mark.parametrize("device", ["mouse", "touch", "keys"])
def test_in_wasp_a_fold_opens_for_a_space_and_can_be_split(new_table, device):
    table = open_wasp(new_table(TINY, touch=device == "touch", reduced_motion="reduce"))
    expect(table.card("TS")).to_have_attribute("data-fold", "inside")
    table.play("4S")
    if device == "keys":
        table.keys("k", "s", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    else:
        table.tap(table.card("TS"))
    table.expect_game(wasp_after("4S TS-3"))


def test_a_hinted_lift_frees_no_target_for_its_own_card(modules):
    script = """async (record) => {
        const { describe } = await import("/coach/hints.js");
        const { readGame } = await import("/engine/record-reader.js");
        return describe(readGame(record).positions.at(-1), "5H-3");
    }"""
    assert (
        in_english(modules.evaluate(script, str(wasp_after(TWO_SPACES))))
        == "5♥ to column 3 uncovers 6♥"
    )


def just_lost(rules):
    """A game that its last move lost, for a short cause that names only cards in sight."""
    for entry in shipped_catalogue(rules):
        game = random_game(entry.number, rules)
        found = review(game, Budget())
        while len(game.moves) > (found.lost_at or 0):
            game.undo()
        seen = set().union(*game.position.visible().columns)
        if found.cause and found.cause.cards and seen.issuperset(found.cause.cards):
            return game, found
    raise AssertionError("no such game")


def query_of(game):
    return f"?deal={game.number}&rules={game.position.rules}&moves={','.join(map(str, game.moves))}"


@pytest.mark.parametrize("rules", RELATIVES)
def test_a_lost_game_is_explained_reviewed_rewound_and_won(table, rules):
    game, found = just_lost(rules)
    table.open(query_of(game))
    expect_words(ask(table, "Can I still win?"), str(found.cause.why[-1]))
    ask(table, "Review")
    expect(table.find("#review")).to_contain_text(f"Move {found.lost_at}")
    table.press("Better moves")
    expect(table.find("[data-landing]")).to_have_count(len({m.card for m in found.would_keep}))
    table.press("Back to my game")
    ask(table, "Can I still win?")
    table.press("Rewind")
    game.undo()
    table.expect_game(game)
    setting(table, "Hints", "Fair")
    assert hint(table) == QUESTIONS["fair-hint"](game, Budget())["move"]
    setting(table, "Hints", "Winning")
    win_by_hints(table, game)


def open_own_mistake(table):
    table.open(WASTED_SPACE.query(0))
    table.play(*WASTED_SPACE.moves)
    table.page.wait_for_function("() => /mistake/.test(Object.keys(localStorage))")
    choose(table.open("?deal=1"), "Puzzles")
    expect(table.find("#puzzle")).to_contain_text("You lost a game here")


def test_a_mistake_that_needs_its_face_down_cards_comes_back_with_them(table):
    open_own_mistake(table)
    assert [column.count("down") for column in table.columns()] == [3, 3, 3, 3, 0, 0, 0]
    table.play("2D-7")
    expect_words(
        table.find("#puzzle"), "Solved. The trap was K♥ to column 7. That would give the empty"
    )


def test_lifting_a_card_and_putting_it_back_is_no_answer_to_retry(table):
    ask(table.open(WASTED_SPACE.query()), "Review")
    table.press("Retry")
    for move in ("JD-7", "JD"):
        table.play(move)
        expect(table.find("#review")).to_contain_text("Now find a move that keeps the win")
    table.play("2D-7")
    expect(table.find("#review")).to_contain_text("Yes, that keeps the win")


def test_lifting_a_card_and_putting_it_back_solves_no_puzzle(table):
    open_own_mistake(table)
    table.play("JD-7", "JD")
    table.press("Hint")
    expect(table.find("[data-hint]")).to_have_count(1)
    table.play("KH-7")
    expect(table.find("#puzzle")).to_contain_text("That loses the win")
    choose(table, "Statistics")
    table.press("Learning")
    expect(table.find("dialog .tiles dd").first).to_have_text("0")


def test_better_moves_are_not_lost_among_the_parks(table):
    ask(table.open("?deal=500003&rules=wasp&moves=AC,2H,2C,3C,JC-5"), "Review")
    table.press("Better moves")
    expect_words(table.find("#review"), "These keep the win: K♦ to column 5, the reserve, 2♦ to")


def test_a_knot_in_wasp_is_summed_up(table):
    game = Game.deal(8, "wasp")
    links = solve(game).reason.links
    bar = ask(table.open(query_of(game)), "Can I still win?")
    table.press("Reveal them")
    expect(bar).to_contain_text(f"No column can ever be emptied: {len(links) - 1} cards wait")


@pytest.mark.parametrize("rules", RELATIVES)
def test_simple_hints_end_only_with_the_game_and_finish_always_wins(modules, rules):
    played = json.loads(modules.evaluate(FOLLOW_SIMPLE_HINTS, rules))
    assert any(finishes for _, *finishes in played)
    for number, lines in enumerate(played, start=1):
        hinted, *finished = (
            Game.parse(f"rules: {rules}\ndeal: {number}\nmoves: {' '.join(line)}") for line in lines
        )
        assert hinted.status != "playing"
        assert len(set(hinted.positions)) == len(hinted.positions)
        assert all(game.status == "won" for game in finished)
