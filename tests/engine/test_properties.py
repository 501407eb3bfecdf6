import contextlib
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.support import CLASSIC_12345, random_game, sized
from scorpion import Game, ScorpionError
from scorpion.engine.rules import RULE_SETS

games = st.builds(random_game, st.integers(1, 10**20 - 1), st.sampled_from(list(RULE_SETS)))


@given(games)
def test_cards_are_conserved(game):
    for position in game.positions:
        cards = [card for pile in (*position.columns, position.reserve) for card in pile]
        assert Counter(cards) <= Counter(position.rules.deck)
        assert len(cards) == 52 - 13 * position.runs
        assert all(count % 13 == 0 for count in Counter(map(position.rules.family, cards)).values())


@given(games)
def test_undo_and_redo_restore_exactly(game):
    texts = [str(position) for position in game.positions]
    for text in reversed(texts[:-1]):
        game.undo()
        assert str(game.position) == text
    for text in texts[1:]:
        game.redo()
        assert str(game.position) == text


@given(games)
def test_text_round_trips(game):
    assert Game.parse(str(game)).positions == game.positions
    for position in game.positions[::7]:
        assert Game.parse(str(position)).position == position


@settings(max_examples=sized(100, 500))
@given(
    st.sampled_from([CLASSIC_12345 + "moves: AD deal", "scorpion: 1\ndeal: 1\nmoves: 7D", ""]),
    st.integers(0, 240),
    st.integers(0, 12),
    st.text() | st.text("<>?:#-, \n017KDdeal"),
)
def test_the_parser_raises_only_its_own_errors_on_one_line(text, start, length, noise):
    message = ""
    try:
        Game.parse(text[:start] + noise + text[start + length :])
    except ScorpionError as error:
        message = str(error)
    assert len(message.splitlines()) <= 1


@given(st.binary())
def test_bytes_are_read_or_refused(data):
    with contextlib.suppress(ScorpionError):
        assert Game.parse(data).position.runs <= 4
