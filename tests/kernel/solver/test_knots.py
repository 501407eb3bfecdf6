import re
from collections import Counter
from itertools import pairwise

from harness.kernel import board_of, working_memory
from harness.support import ONE_TARGET, random_game, sized
from scorpion import Card, Game, Position, solve
from scorpion.coach.reasons import reason_for_loss
from scorpion.engine.rules import Space
from scorpion.kernel.solver.one_target.knots import KNOT, find_knot
from scorpion.kernel.solver.one_target.parking import PARKING
from tests.kernel.solver.bare import can_win

CLAUSES = "down beneath|lies under|down under|on top|is stuck|the reserve|no column|never reach"


def knot_of(position):
    """Looked for whatever the verdict, which `solve` does only after a loss."""
    knot = working_memory(KNOT)
    find_knot(knot, board_of(position), working_memory(PARKING))
    return reason_for_loss(position, iter([False, *knot["links"][: knot["length"]].tolist()]))


def confirm(position, text):
    """Read a knot's words, and check on the table that none of its cards can be first to leave."""
    clauses = [(c, [*map(Card.parse, re.findall(r"\w+[♣♦♥♠]", c))]) for c in text.split("; ")]
    if "can never reach" in text:
        ((_, (card, target)),) = clauses
        assert target == card.target
        assert not can_win(position, 3000, goal=card)
        return
    every_column = position.rules.space == Space.ANY_CARD
    if every_column:
        assert clauses.pop(0) == ("no column can ever be emptied", [])
    held = {cards[0] for _, cards in clauses}
    over = {a: b for column in position.columns for a, b in pairwise(column)}
    piles = zip(position.columns, position.face_down, strict=True)
    face_down = {card for column, down in piles for card in column[:down]}
    feet = [column[0] if column else None for column in position.columns]

    def never_finished(suit):
        return over.get(Card(1, suit)) in held or any(c.suit == suit and c.rank < 13 for c in held)

    def no_column_empties():
        return all(f in held or (f.rank == 13 and never_finished(f.suit)) for f in feet)

    assert not every_column or no_column_empties()
    for clause, (card, *others) in clauses:
        if "face down beneath it" in clause:
            assert others == [card.target]
            assert over[card.target] == card
            assert card.target in face_down
            continue
        assert over.get(card.target) != card
        assert card.rank < 13 or card not in (*feet, *position.reserve * position.can_deal)
        if "lies under" in clause:
            assert others == [card.target, over[card.target]]
            assert others[1] in held
        elif "still in the reserve" in clause:
            assert others == [card.target]
            assert card.target in held.intersection(position.reserve)
            assert not position.can_deal
        elif "face down under" in clause:
            assert card in face_down
            assert others == [over[card]]
            assert others[0] in held
        elif "lies on top of it" in clause:
            at = card
            while at != card.target:
                at, under = over[at], at
                assert at in held or at.target == under
        else:
            assert card.rank == 13
            assert never_finished(card.suit)
            assert no_column_empties()


def test_the_knot_of_open_deal_7():
    reason = solve(Game.deal(7).position).reason
    assert (
        str(reason)
        == "Q♣ must go on K♣, which lies under J♥; J♥ must go on Q♥, which lies under Q♣"
    )
    assert [str(card) for card in reason.cards] == ["QC", "KC", "JH", "QH"]


def test_every_kind_of_knot_holds_on_the_readable_engine():
    kinds = Counter()
    for rules in ONE_TARGET:
        for number in range(1, sized(61, 401)):
            positions = random_game(number, rules).positions
            for position in (positions[0], positions[len(positions) * 2 // 3]):
                if (knot := knot_of(position)).links:
                    confirm(position, knot.text)
                    assert solve(position).verdict == "unwinnable"
                    kinds.update(re.findall(CLAUSES, knot.text))
    assert len(kinds) == len(CLAUSES.split("|"))


def test_no_ring_of_buried_cards_is_shorter_than_the_one_given():
    rings = 0
    for position in map(Position.deal, range(1, 300)):
        over = {a: b for column in position.columns for a, b in pairwise(column)}
        lengths = []
        for start in over.values():
            card, length = over.get(start.target), 1
            while card not in (None, start):
                card, length = over.get(card.target), length + 1
            if card and length > 1:
                lengths.append(length)
        if lengths:
            rings += 1
            assert len(solve(position).reason.links) == min(lengths)
    assert rings > 100


def test_a_loss_with_no_knot_says_that_every_line_was_searched():
    reason = solve(Game.deal(103, "classic")).reason
    assert (str(reason), reason.cards) == ("every way of playing was tried, and none wins", [])
