"""Extend the page's face-up puzzles. Run: python -m tools.puzzles [SIZE]

Puzzles that are already listed keep their places, since links name them by number.
"""

import sys
from collections import Counter
from itertools import count

from scorpion import Position, solve
from scorpion.data import DATA
from scorpion.engine.moves import DEAL, Move
from tools import puzzle_mining as puzzles
from tools.puzzle_mining import Puzzle

PATH = DATA / "puzzles.txt"
# Parts of the whole list. Left to chance, most answers would be "deal the reserve".
SHARES = {"ending": 0.37, "target": 0.42, "space": 0.04, "reserve": 0.05, "deal": 0.12}


def part_of(puzzle: Puzzle) -> str:
    return "ending" if puzzle.kind == "win" else "deal" if puzzle.trap == DEAL else puzzle.cause


def mine(deal: int, room: Counter[str]) -> Puzzle | None:
    def is_suspect(move: Move) -> bool:
        if move == DEAL:
            return room["deal"] > 0
        return room["space"] > 0 if move.column else max(room["target"], room["reserve"]) > 0

    if room["ending"] > 0 and (ending := puzzles.hardest_ending(deal)):
        return ending
    found = puzzles.traps_along_a_win(deal, is_suspect)
    return max(
        (puzzle for puzzle in found if room[part_of(puzzle)] > 0),
        key=lambda puzzle: (puzzle.trap != DEAL, puzzle.cause != "target"),
        default=None,
    )


def extend(size: int) -> None:
    listed = puzzles.decode(PATH.read_text(encoding="utf-8")) if PATH.exists() else []
    room = Counter({part: round(share * size) for part, share in SHARES.items()})
    face_up = [puzzle for puzzle in listed if puzzle.kind in puzzles.LEAST_MEASURE]
    room.subtract(map(part_of, face_up))
    for deal in count(face_up[-1].deal + 1 if face_up else puzzles.FIRST_DEAL):
        if not +room:
            break
        if solve(Position.deal(deal)).verdict == "winnable" and (puzzle := mine(deal, room)):
            listed.append(puzzle)
            room[part_of(puzzle)] -= 1
            PATH.write_text(puzzles.encode(listed), encoding="utf-8", newline="\n")
    print(*sorted(Counter(puzzle[:3] for puzzle in listed).items()), sep="\n")


if __name__ == "__main__":
    extend(int(sys.argv[1]) if sys.argv[1:] else 1000)
