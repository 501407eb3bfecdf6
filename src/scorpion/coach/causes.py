"""Why a move lost the win, in two sentences. docs/coach-method.md has the method."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from scorpion.coach.replay import Snag, first_snag, on_top_of
from scorpion.engine.cards import Card
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.words import Message, message

KINDS = ("target", "space", "reserve")

CHANGED = "cause-changed-landing"
# These claim that a card had to go before the move that was played.
FIRST = ("cause-move-first", "cause-needed-space")


class Cause(NamedTuple):
    """`kind` is one of `KINDS`, or "none". `cards` are those named, the one held up first.

    `at_once` says that the harm shows right after the move. `foresight` is how many moves of the
    winning line can still be made before it is felt.
    """

    kind: str
    why: list[Message]
    cards: list[Card]
    at_once: bool = False
    foresight: int = 0


NO_SHORT_CAUSE = Cause("none", [message("cause-none")], [])


def find_cause(
    before: Position, played: Move, lines: list[list[Move]], is_lost: Callable[[Position], bool]
) -> Cause:
    """The plainest that any of these winning lines shows: seen at once, and then soonest felt."""
    snags = [(line, first_snag(before, played, line)) for line in lines]
    blamed = [(_blame(before, played, line, snag), line) for line, snag in snags if snag]
    causes = [(cause, line) for cause, line in blamed if cause]
    for cause, line in sorted(causes, key=lambda pair: (not pair[0].at_once, pair[0].foresight)):
        # A card had to go first only if the move played loses at every turn until it has gone.
        waiting = line[: cause.foresight] if cause.why[-1].id in FIRST else []
        turns = list(accumulate(waiting, Position.after, initial=before))[1:]
        if all(is_lost(turn.after(played)) for turn in turns if played in turn.legal_moves()):
            return cause
    return NO_SHORT_CAUSE


def _blame(before: Position, played: Move, line: list[Move], snag: Snag) -> Cause | None:
    after, card = before.after(played), snag.card
    target = None if snag.needs_space else card.target
    overtaken = played.card not in [move.card for move in line[: snag.step + 1]]
    riders = on_top_of(snag.position, card)
    down_to_target = riders[: riders.index(target) + 1] if target in riders else ()
    topped = target in on_top_of(after, card) and target not in on_top_of(before, card)
    tops = "topped" if topped else "topped-later"

    def cause(kind: str, at_once: bool, ids: list[str], *others: Card) -> Cause:
        named = dict(zip(("other", "cover"), others, strict=False))
        why = [message(id, card=card, **named, played="yes") for id in ids]
        return Cause(kind, why, [card, *others], at_once, snag.step)

    if overtaken and played.card and played.column and not target:
        return cause("space", True, ["cause-gave-space", "cause-needed-space"], played.card)
    if overtaken and target and played.card in down_to_target:
        return cause("target", topped, [f"cause-{tops}", "cause-move-first"], target)
    if snag.position.can_deal or not before.can_deal:
        return None
    moral = "cause-move-first" if overtaken else "cause-too-soon"
    if not target:
        ids = [CHANGED, "cause-landing-fills"] if played.card else ["cause-reserve-fills", moral]
        return cause("reserve", False, ids)
    if down_to_target and played.card:
        return cause("reserve", False, [CHANGED, "cause-landing-tops"], target)
    if down_to_target:
        return cause("reserve", topped, [f"cause-reserve-{tops}", moral], target)
    cover = next(iter(on_top_of(snag.position, target)), None)
    if not cover or cover not in before.reserve:
        return None
    if played.card:
        return cause("reserve", False, [CHANGED, "cause-landing-covers"], target)
    return cause("reserve", True, ["cause-reserve-covered", moral], target, cover)
