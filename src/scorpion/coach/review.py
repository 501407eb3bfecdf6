"""Where a game's win was lost, and whether the player could have known."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from scorpion.coach.budget import Budget
from scorpion.coach.causes import Cause, find_cause
from scorpion.coach.shifts import first_step, is_park, progress_moves
from scorpion.game import Game
from scorpion.moves import Move
from scorpion.players.advice import advise
from scorpion.position import Position
from scorpion.solver import Verdict

# Sampled scores are noisy, so a move this close to the best counts as just as good.
AS_GOOD = 0.93
# No one position may take more than this part of the nodes that are left.
SHARE = 2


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
    which it would.
    """

    moves: list[Move]
    verdicts: list[Verdict]
    finding: Finding
    text: str
    lost_at: int | None = None
    would_keep: list[Move] = field(default_factory=list)
    cause: Cause | None = None
    traps: dict[Move, int] = field(default_factory=dict)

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
            "why": self.cause.why if self.cause else [],
            "cause": self.cause.kind if self.cause else None,
            "cause_cards": list(map(str, self.cause.cards)) if self.cause else [],
            "traps": [{"at": at, "move": str(move)} for move, at in self.traps.items()],
        }


def review(game: Game, budget: Budget) -> Review:
    moves, known = game.moves, verdicts(game, budget)
    if game.status == "won":
        traps = _traps(game, budget)
        passed = f" You passed {len(traps)} trap{'s' * (len(traps) > 1)}." if traps else ""
        text = f"Won: every move kept the win.{passed}"
        return Review(moves, known, Finding.WON, text, traps=traps)
    if known[-1] == Verdict.WINNABLE:
        return Review(moves, known, Finding.STILL_WINNABLE, "This game can still be won.")
    if known[0] == Verdict.UNWINNABLE:
        text = "This game could not be won from the start. No move was at fault."
        return Review(moves, known, Finding.NEVER_WINNABLE, text, lost_at=0)
    if known[-1] == Verdict.UNDECIDED:
        text = "The search could not decide whether this game can still be won."
        return Review(moves, known, Finding.UNDECIDED, text)
    lost_at = known.index(Verdict.UNWINNABLE)
    if known[lost_at - 1] == Verdict.UNDECIDED:
        text = "This game can no longer be won, but the search could not tell since when."
        return Review(moves, known, Finding.UNDECIDED, text)

    before, played = game.positions[lost_at - 1], moves[lost_at - 1]
    finding = _judge(before, played)
    text = f"Move {lost_at}, {_name(played)}, lost the win."
    if finding == Finding.BAD_LUCK:
        text += " That was bad luck: from what could be seen, it was as good as any."
    lines, cause = explain_loss(before, played, budget)
    return Review(moves, known, finding, text, lost_at, [line[0] for line in lines], cause)


def verdicts(game: Game, budget: Budget) -> list[Verdict]:
    """For each position. All before a winnable one are winnable, and all after a lost one lost."""
    positions, moves = game.positions, game.moves
    if game.status == "won":
        return [Verdict.WINNABLE] * len(positions)
    known = [Verdict.UNDECIDED] * len(positions)
    # A shift can be shifted back, so it keeps the verdict.
    changed = [n + 1 for n, move in enumerate(moves) if not positions[n].is_shift(move)]
    for index in [0, *reversed(changed)]:
        verdict, _ = budget.decide(positions[index], SHARE)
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


def _judge(position: Position, played: Move) -> Finding:
    if not position.can_deal and not any(position.face_down):
        return Finding.MISTAKE
    scores = dict(advise(position).moves)
    as_good = scores[played] >= AS_GOOD * max(scores.values())
    return Finding.BAD_LUCK if as_good else Finding.MISTAKE


def explain_loss(before: Position, played: Move, budget: Budget) -> tuple[list[list[Move]], Cause]:
    """For a move that is known to lose the win: the lines that would have kept it, and why."""
    lines = _winning_lines(before, budget)
    return lines, find_cause(before, played, lines, lambda position: _is_lost(position, budget))


def _is_lost(position: Position, budget: Budget) -> bool:
    return budget.decide(position, SHARE)[0] == Verdict.UNWINNABLE


def _winning_lines(position: Position, budget: Budget) -> list[list[Move]]:
    """One for each move that keeps the win.

    Any shift keeps it, so one starts a line only if nothing else does and it leads the way.
    """

    def line_from(now: Position, move: Move) -> list[Move]:
        verdict, rest = budget.decide(now.after(move), SHARE)
        return [move, *rest] if verdict == Verdict.WINNABLE else []

    lines = [line_from(position, move) for move in progress_moves(position)]
    if not any(lines):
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
            if not known and not is_park(move) and _is_lost(position.after(move), budget):
                traps[move] = at
    return traps


def _name(move: Move) -> str:
    if move.card is None:
        return "dealing the reserve"
    return move.card.symbol + (f" to column {move.column}" if move.column else "")
