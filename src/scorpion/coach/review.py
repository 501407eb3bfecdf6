"""Where a game's win was lost, and whether the player could have known."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice
from typing import Any, NamedTuple

from scorpion.coach.hints import id_of, move_arguments, read_habit
from scorpion.coach.module import DEFAULT_MAX_NODES, Budget, ask_coach, request
from scorpion.coach.odds import Odds, Story, read_odds, story_of
from scorpion.coach.packing import Reply, card_in, move_in, name_in, read_list, replayed
from scorpion.coach.solving import Verdict
from scorpion.engine.cards import Card
from scorpion.engine.game import Game
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position, require_known
from scorpion.errors import ScorpionError
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.protocol import Kind, Outcome, Said
from scorpion.limits import whole_number
from scorpion.words import Message, message


class Finding(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still winnable"
    NEVER_WINNABLE = "never winnable"
    MISTAKE = "mistake"
    BAD_LUCK = "bad luck"
    UNDECIDED = "undecided"


class Cause(NamedTuple):
    """`cards` are those that `why` names, the one held up first.

    `at_once` says that the harm shows right after the move. `foresight` is how many moves of the
    winning line can still be made before it is felt. `tells` says that `why` names a move that
    would have kept the win.
    """

    kind: str
    why: list[Message]
    cards: list[Card]
    at_once: bool
    foresight: int
    tells: bool


@dataclass(frozen=True)
class Review:
    """`verdicts` has one for the start, and one for the position after each move.

    `traps` is for a won game: each move that would have lost it, with the first move number at
    which it would. `odds` has an entry for each move, and `story` sums them up, if they were asked
    for.
    """

    moves: list[Move]
    verdicts: list[Verdict]
    finding: Finding
    message: Message
    lost_at: int | None = None
    would_keep: list[Move] = field(default_factory=list)
    cause: Cause | None = None
    traps: dict[Move, int] = field(default_factory=dict)
    odds: list[Odds] = field(default_factory=list)
    story: Story | None = None

    @property
    def text(self) -> str:
        return str(self.message)

    @property
    def why(self) -> list[str]:
        return list(map(str, self.cause.why)) if self.cause else []

    @property
    def cause_tells(self) -> bool:
        return bool(self.cause and self.cause.tells)

    @property
    def skill(self) -> float | None:
        return self.story.skill if self.story else None

    @property
    def luck(self) -> float | None:
        return self.story.luck if self.story else None

    def as_json(self) -> dict[str, Any]:
        steps = zip(self.moves, self.verdicts[1:], strict=True)
        return {
            "verdict": self.verdicts[-1],
            "lost_at": self.lost_at,
            "finding": self.finding,
            "text": self.text,
            "would_keep": [str(move) for move in self.would_keep],
            "start": self.verdicts[0],
            "timeline": [{"move": str(move), "verdict": verdict} for move, verdict in steps],
            "why": self.why,
            "cause": self.cause.kind if self.cause else None,
            "cause_cards": list(map(str, self.cause.cards)) if self.cause else [],
            "cause_tells": self.cause_tells,
            "traps": [{"at": at, "move": str(move)} for move, at in self.traps.items()],
        } | self._story_as_json()

    def _story_as_json(self) -> dict[str, Any]:
        if not self.story:
            return {}
        return {
            "skill": self.skill,
            "luck": self.luck,
            "worst": self.story.worst,
            "focus": self.story.focus,
            "story": str(self.story.text),
            "odds": [entry.as_json() for entry in self.odds],
        }


def review(
    game: Game, *, odds: bool = False, winnable: bool = False, max_nodes: int = DEFAULT_MAX_NODES
) -> Review:
    """Find the move that lost the win, and why. `odds` adds each move's chances, skill and luck.

    `winnable` says that the player knew that the deal could be won.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    start = game.positions[0]
    require_known(start)
    budget = Budget(whole_number("the node budget", max_nodes))
    found = review_within(game, budget, winnable, odds)
    if winnable and found.verdicts[0] == Verdict.UNWINNABLE:
        raise ScorpionError("this game was said to be winnable, but its start cannot be won")
    return found


def review_within(game: Game, budget: Budget, winnable: bool = False, odds: bool = False) -> Review:
    reply = ask_coach("review", request(game, bool(winnable), bool(odds)), budget)
    known = _read_verdicts(game, reply)
    if not odds:
        return _read_finding(game, known, reply)
    weighed = [read_odds(*step, reply) for step in zip(game.positions, game.moves, strict=False)]
    figures = list(islice(reply, 5))
    found = _read_finding(game, known, reply)
    if found.cause and found.lost_at and (habit := read_habit(reply)):
        at = found.lost_at - 1
        weighed[at] = weighed[at]._replace(habit=habit, reasons=tuple(found.cause.why))
    return replace(
        found, odds=weighed, story=story_of(weighed, figures, found.finding, found.lost_at)
    )


def _read_finding(game: Game, known: list[Verdict], reply: Reply) -> Review:
    moves, positions, outcome = game.moves, game.positions, Outcome(next(reply))
    id = id_of("finding", outcome)
    finding = Finding.UNDECIDED if outcome == Outcome.LOST_SOMETIME else Finding[outcome.name]
    if outcome in (Outcome.MISTAKE, Outcome.BAD_LUCK):
        lost_at = known.index(Verdict.UNWINNABLE)
        before, played = positions[lost_at - 1], moves[lost_at - 1]
        text = message(id, number=lost_at, **move_arguments(before, played))
        lines, cause = _read_loss(before, played, reply)
        return Review(moves, known, finding, text, lost_at, [line[0] for line in lines], cause)
    traps = {move_in(positions[at], next(reply)): at + 1 for at in reply}
    never = 0 if outcome == Outcome.NEVER_WINNABLE else None
    return Review(moves, known, finding, message(id, traps=len(traps)), never, traps=traps)


def verdicts(game: Game, budget: Budget) -> list[Verdict]:
    """For each position."""
    return _read_verdicts(game, ask_coach("verdicts", request(game), budget))


def explain_loss(before: Position, played: Move, budget: Budget) -> tuple[list[list[Move]], Cause]:
    """For a move that is known to lose the win: the lines that would have kept it, and why."""
    reply = ask_coach("explain", [*request(before), name_in(before, played)], budget)
    return _read_loss(before, played, reply)


def _read_verdicts(game: Game, reply: Reply) -> list[Verdict]:
    winnable, lost_at, proved_at = islice(reply, 3)
    positions, line = game.positions, read_list(reply)
    if winnable:
        replayed(positions[proved_at], line)
    open_ = [Verdict.WINNABLE] * winnable + [Verdict.UNDECIDED] * (lost_at - winnable)
    return open_ + [Verdict.UNWINNABLE] * (len(positions) - lost_at)


def _read_loss(before: Position, played: Move, reply: Reply) -> tuple[list[list[Move]], Cause]:
    lines = [replayed(before, read_list(reply)) for _ in range(next(reply))]
    kind, harm, moral, at_once, foresight, *names, tells = islice(reply, 9)
    cards = [card_in(before, name) for name in names if name != NOTHING]
    # A sentence on what dealing did says already that a card was in the reserve, or column 0.
    named = {
        key: card if played == DEAL and key != "card" and text == f"{card}0" else text
        for key, (card, text) in zip(("card", "other", "cover"), cards, strict=False)
    }
    ids = [id_of("cause", Said(code)) for code in ([harm, moral] if kind else [harm])]
    why = [message(id, **named, played="yes") for id in ids]
    faces = [card for card, _ in cards]
    return lines, Cause(Kind(kind).name.lower(), why, faces, bool(at_once), foresight, bool(tells))
