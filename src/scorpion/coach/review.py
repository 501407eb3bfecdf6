"""Where a game's win was lost, and whether the player could have known."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from scorpion.coach.budget import Budget
from scorpion.coach.causes import Cause, find_cause
from scorpion.coach.hints import move_arguments
from scorpion.coach.odds import Odds, Story, chance_in, odds_of, story_of
from scorpion.coach.solving import Verdict
from scorpion.coach.turning import find_turning_point
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.reversible import first_step, is_park, keeps_verdict, progress_moves
from scorpion.words import Message, message

# No one position may take more than this part of the nodes that are left.
SHARE = 2
# With several targets, a loss that is hard to prove is often followed by a dozen more.
SMALL_SHARE = 32


class Finding(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still winnable"
    NEVER_WINNABLE = "never winnable"
    MISTAKE = "mistake"
    BAD_LUCK = "bad luck"
    UNDECIDED = "undecided"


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
        """Whether the cause names a move that would have kept the win."""
        if not self.cause:
            return False
        deals_first = any(said.id == "cause-deal-first" for said in self.cause.why)
        return any(m.card in self.cause.cards if m.card else deals_first for m in self.would_keep)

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
            "story": str(self.story.text),
            "odds": [entry.as_json() for entry in self.odds],
        }


def with_odds(found: Review, game: Game, winnable: bool = False) -> Review:
    start, steps = game.positions[0], zip(game.positions, game.moves, strict=False)
    odds = [odds_of(start, before, move, winnable) for before, move in steps]
    story = story_of(odds, chance_in(start, game.position, winnable), found.finding)
    return replace(found, odds=odds, story=story)


def review(game: Game, budget: Budget, winnable: bool = False) -> Review:
    """`winnable` says that the player knew that the start could be won."""
    moves, known = game.moves, verdicts(game, budget)
    if game.status == "won":
        traps = _traps(game, budget)
        text = message("finding-won", traps=len(traps))
        return Review(moves, known, Finding.WON, text, traps=traps)
    if known[-1] == Verdict.WINNABLE:
        return Review(moves, known, Finding.STILL_WINNABLE, message("finding-still-winnable"))
    if known[0] == Verdict.UNWINNABLE:
        text = message("finding-never-winnable")
        return Review(moves, known, Finding.NEVER_WINNABLE, text, lost_at=0)
    if known[-1] == Verdict.UNDECIDED:
        text = message("finding-undecided")
        return Review(moves, known, Finding.UNDECIDED, text)
    lost_at = known.index(Verdict.UNWINNABLE)
    if known[lost_at - 1] == Verdict.UNDECIDED:
        text = message("finding-lost-sometime")
        return Review(moves, known, Finding.UNDECIDED, text)

    before, played = game.positions[lost_at - 1], moves[lost_at - 1]
    finding = Finding.MISTAKE if _was_mistake(game, lost_at - 1, winnable) else Finding.BAD_LUCK
    id = "finding-bad-luck" if finding == Finding.BAD_LUCK else "finding-mistake"
    text = message(id, number=lost_at, **move_arguments(before, played))
    lines, cause = explain_loss(before, played, budget)
    return Review(moves, known, finding, text, lost_at, [line[0] for line in lines], cause)


def verdicts(game: Game, budget: Budget) -> list[Verdict]:
    """For each position. All before a winnable one are winnable, and all after a lost one lost."""
    positions, moves = game.positions, game.moves
    if game.status == "won":
        return [Verdict.WINNABLE] * len(positions)
    known = [Verdict.UNDECIDED] * len(positions)
    # A shift or a slide can be taken back, so it keeps the verdict.
    changed = [n + 1 for n, move in enumerate(moves) if not keeps_verdict(positions[n], move)]
    for index in [0, *reversed(changed)]:
        verdict, _ = _decide(positions[index], budget)
        if verdict == Verdict.UNWINNABLE:
            known[index:] = [verdict] * (len(known) - index)
            if index == 0:
                break
        elif verdict == Verdict.WINNABLE:
            end = next((later for later in changed if later > index), len(known))
            known[:end] = [verdict] * end
            if index > 0:
                break
    return known


def _was_mistake(game: Game, index: int, winnable: bool) -> bool:
    start, before = game.positions[0], game.positions[index]
    is_all_seen = not before.can_deal and not any(before.face_down)
    return is_all_seen or odds_of(start, before, game.moves[index], winnable).mistake


def explain_loss(before: Position, played: Move, budget: Budget) -> tuple[list[list[Move]], Cause]:
    """For a move that is known to lose the win: the lines that would have kept it, and why."""
    lines = _winning_lines(before, budget)
    find = find_turning_point if before.rules.several_targets else find_cause
    return lines, find(before, played, lines, lambda position: _is_lost(position, budget))


def _decide(position: Position, budget: Budget) -> tuple[Verdict, list[Move]]:
    return budget.decide(position, SMALL_SHARE if position.rules.several_targets else SHARE)


def _is_lost(position: Position, budget: Budget) -> bool:
    return _decide(position, budget)[0] == Verdict.UNWINNABLE


def _winning_lines(position: Position, budget: Budget) -> list[list[Move]]:
    """One for each move that keeps the win.

    A shift or slide keeps it, so one starts a line only if nothing else does and it leads the way.
    """

    def line_from(now: Position, move: Move) -> list[Move]:
        verdict, rest = _decide(now.after(move), budget)
        return [move, *rest] if verdict == Verdict.WINNABLE else []

    lines = [line_from(position, move) for move in progress_moves(position)]
    if not any(lines) and position.rules.several_targets:
        lines = [_decide(position, budget)[1]]
    elif not any(lines):
        shift = first_step(position, lambda now, move: bool(line_from(now, move)))
        lines = [line_from(position, shift)] if shift else []
    return [line for line in lines if line]


def _traps(game: Game, budget: Budget) -> dict[Move, int]:
    """A move that stays a trap for a while counts once, and so does a King with several spaces.

    Parks do not count: almost any card could waste a space.
    """
    traps: dict[Move, int] = {}
    for at, (position, played) in enumerate(zip(game.positions, game.moves, strict=False), start=1):
        for move in progress_moves(position):
            known = move == played or any(trap.card == move.card for trap in traps)
            if not known and not is_park(position, move) and _is_lost(position.after(move), budget):
                traps[move] = at
    return traps
