import random
from collections import Counter

import pytest

from harness.support import random_game, run_of, table
from scorpion import Card, Game, Position, ScorpionError, UnseenCardError, fill_unseen
from scorpion.engine.position import require_known
from scorpion.engine.rules import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_filled_position_is_valid_and_depends_only_on_what_is_seen(rules):
    for number in range(1, 15):
        for position in random_game(number, rules).positions[::-9]:
            filled = fill_unseen(position, number)
            require_known(filled)
            assert Game.parse(str(filled)).position == filled
            assert filled.visible() == position.visible()
            assert filled == fill_unseen(position.visible(), random.Random(number))


def test_what_is_no_position_or_no_seed_is_named():
    with pytest.raises(TypeError, match="expected a Position, not Game"):
        fill_unseen(Game.deal(1), 1)
    with pytest.raises(TypeError, match=r"a seed is an integer or a random\.Random, not NoneType"):
        fill_unseen(Position.deal(1), None)


def test_every_arrangement_is_about_as_likely():
    chance, start = random.Random(1), Position.deal(1)
    counts = Counter(fill_unseen(start, chance).reserve for _ in range(600))
    assert len(counts) == 6
    assert min(counts.values()) > 70


def test_a_collected_suit_stays_out_and_a_wholly_hidden_one_may_be_any():
    assert fill_unseen(table(f"?? {run_of('S', 'Q')}").position, 0).columns[0][0] == (13, "S")
    position = table(f"{'?? ' * 13} {run_of('S', 'Q')} KS").position
    hidden = [{card.suit for card in fill_unseen(position, s).columns[0][:13]} for s in range(20)]
    assert set(map("".join, hidden)) == set("CDH")


def shown_by(before, move, after):
    turned = [
        column[now]
        for column, down, now in zip(before.columns, before.face_down, after.face_down, strict=True)
        if now < down
    ]
    return [*(before.reserve if move.card is None else ()), *turned]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_at_a_table_follows_the_real_one(rules):
    for number in range(1, 9):
        real = random_game(number, rules, steps=60)
        game = Game(real.positions[0].visible())
        for move, before, after in zip(
            real.moves, real.positions, real.positions[1:], strict=False
        ):
            game.play(move, shown_by(before, move, after))
            assert game.position == after.visible()
        assert Game.parse(str(game)).position == game.position


def test_a_dealt_ace_can_finish_a_run_and_turn_up_a_fourth_card():
    game = table(f"?? {run_of('C', low='2')}", run_of("D", low="4"), reserve="?? ?? ??")
    with pytest.raises(UnseenCardError) as needed:
        game.play("deal", "AC 3D 2D")
    assert needed.value.column == 1
    game.play("deal", "AC 3D 2D AD")
    assert game.position.columns[0] == (Card.parse("AD"),)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("KS", "KS has been seen already"),
        ("AS AS", "AS has been seen already"),
        ("AH", "hearts are collected"),
        ("AS ??", "is not a card"),
        ("AS", "would turn face up in column 2"),
        ("AS 2S 3S 4S", "4S is one card more than deal turns up"),
    ],
)
def test_cards_that_cannot_have_turned_up_are_refused_and_change_nothing(cards, cause):
    game = table(f"?? {run_of('S', low='5')}", reserve="?? ?? ??")
    before = str(game)
    with pytest.raises(ScorpionError, match=cause):
        game.play("deal", cards)
    assert str(game) == before


def test_undo_forgets_a_card_and_redo_brings_it_back():
    game = table(f"?? ?? {run_of('S', low='3')}")
    start = str(game)
    game.play("KS-2", "AS")
    game.undo()
    assert str(game) == start
    game.redo()
    assert "1: ?? <AS> KS" in str(game)
    game.undo()
    game.play("KS-2", Card.parse("2S"))
    game.play("2S", "AS")
    assert "1: <AS> <2S> KS" in str(game)
