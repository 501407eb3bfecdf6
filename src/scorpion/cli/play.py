"""`scorpion play`: a whole game at a prompt."""

import contextlib
import functools
import secrets
from copy import copy
from pathlib import Path
from typing import Annotated

import typer

from scorpion.cli.advise import worth_listing
from scorpion.cli.arguments import GAME_HELP, RulesOption, load_game, say_assumed_rules
from scorpion.cli.show import print_position
from scorpion.cli.solve import wrapped
from scorpion.coach.advice import advise
from scorpion.engine.cards import KING, Card
from scorpion.engine.game import Game
from scorpion.engine.moves import Move
from scorpion.engine.notation import MAX_MOVES, split_moves
from scorpion.engine.position import Position, Status
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import Reserve, Rules, Space
from scorpion.engine.unseen import unseen_places
from scorpion.errors import IllegalMoveError, NotationError, ScorpionError, UnseenCardError

COMMANDS = """\
moves       list the legal moves
hint        rank the best moves by what you can see
undo, redo  take a move back, or play it again
restart     take every move back
save FILE   write the game's record to a file
quit        leave, and print the record"""
TO_A_COLUMN = """\
8H-3        move a card, with all on it, to column 3
8H          will do where only one move fits"""
FROM_A_COLUMN = """\
8S2-4       move the 8S of column 2, with all on it, to column 4
8S2.2-4     the same for the second face-up 8S there, counting from the deepest
8S, 8S-4    will do where only one move fits"""

ONLY_SLIDES = "Only slides are left, and they lead nowhere: undo, restart or quit."
ENDINGS = {
    Status.WON: "You won!",
    Status.STUCK: "No moves left: undo, restart or quit.",
}
QUIT = ("quit", "exit", "q")
RANDOM_DEALS = 999_999_999
MOVES_ADVISED = 3


def play(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP)] = None,
    rules: RulesOption = None,
) -> None:
    """Play in the terminal; without GAME, a random deal.

    A position with ?? is a game at a real table: you get advice, and say which cards turn up.
    """
    if game == "-":
        raise ScorpionError("play reads its moves from standard input, so GAME cannot be -")
    played = load_game(game or str(1 + secrets.randbelow(RANDOM_DEALS)), rules, allow_unseen=True)
    say_assumed_rules(played)
    print(f"Deal {played.number}." if played.number else "Your position.", "Type help for help.")
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        _print_table(played)
        while (line := input("> ").strip()).lower() not in QUIT:
            try:
                played = _obey(played, line)
            except ScorpionError as error:
                print(error)
    if played.moves:
        print(f"\n{played}", end="")


def _obey(game: Game, line: str) -> Game:
    command, _, argument = line.partition(" ")
    match command.lower():
        case "help" | "?":
            print(_help(game.position.rules))
        case "moves":
            print(wrapped("", list(map(str, game.legal_moves()))) or "none")
        case "hint":
            print(_advice(game.position.visible()))
        case "save":
            _save(game, argument.strip().strip('"'))
        case _:
            game = _after_line(game, line)
            _print_table(game)
    return game


def _after_line(game: Game, line: str) -> Game:
    """It is played on a copy, and so whole or not at all."""
    game, words = copy(game), split_moves(line)
    try:
        for word in words:
            _step(game, word)
    except ScorpionError as error:
        if len(words) == 1:
            raise
        raise ScorpionError(f"{error}. Nothing on that line was played.") from None
    return game


def _help(rules: Rules) -> str:
    if rules.several_targets:
        ways = TO_A_COLUMN if rules.copies == 1 else FROM_A_COLUMN
        return "\n".join([ways, "deal        deal the reserve", COMMANDS])
    lines = [
        "8H          move a card, with all on it, onto its target",
        "KS-3        move a King to empty column 3; KS alone will do if any column will"
        if rules.space == Space.KING
        else "8H-3        move any card to empty column 3; only Kings may leave the column out",
        "deal        deal the reserve"
        if rules.reserve == Reserve.DEALT
        else "            a card of the reserve moves in the same ways",
    ]
    return "\n".join([*lines, COMMANDS])


def _step(game: Game, word: str) -> None:
    match word.lower():
        case "undo" | "u":
            if game.undo() is None:
                raise ScorpionError("there is no move to undo")
        case "redo" | "r":
            if game.redo() is None:
                raise ScorpionError("there is no move to redo")
        case "restart":
            while game.undo():
                pass
        case _ if len(game.moves) == MAX_MOVES:
            raise ScorpionError(f"a game has at most {MAX_MOVES:,} moves: undo, restart or quit")
        case _:
            _play_asking(game, _king_move(game.position, word) or word)


def _play_asking(game: Game, move: Move | str) -> None:
    """Ask what each ?? that the move shows is, until the game takes the answers."""
    accepted: list[str] = []
    answer: list[str] = []
    question = ""
    while True:
        try:
            return game.play(move, accepted + answer)
        except UnseenCardError as error:
            accepted += answer
            question = f"Which card turned up in column {error.column}? "
        except ScorpionError as error:
            if not answer:
                raise
            print(f"{error}. Name the card, or type undo.")
        line = input(question).strip()
        if line.lower() in QUIT:
            raise EOFError
        if line.lower() in ("undo", "u"):
            raise ScorpionError(f"{move} was not played")
        answer = line.replace(",", " ").split()


def _king_move(position: Position, word: str) -> Move | None:
    """The move for a King that was named without a column, where all columns are as good."""
    try:
        card = Card.parse(word)
    except NotationError:
        return None
    if card.rank != KING:
        return None
    empty = [number for number, column in enumerate(position.columns, start=1) if not column]
    if not empty:
        raise IllegalMoveError(f"{card} needs an empty column, and there is none")
    matters = position.can_deal and len(empty) > 1 and empty[0] <= len(position.reserve)
    return None if matters else Move(card, empty[0])


def _save(game: Game, name: str) -> None:
    if not name:
        raise ScorpionError("save needs a file name, as in: save game.txt")
    try:
        path = Path(name).expanduser()
        if path.exists() and input(f"{path} exists. Replace it? [y/N] ").lower()[:1] != "y":
            print("Not saved.")
            return
        path.write_text(str(game), encoding="utf-8")
    except (OSError, ValueError, RuntimeError) as error:
        raise ScorpionError(f"not saved: {error}") from None
    print(f"Saved to {path}")


def _print_table(game: Game) -> None:
    print_position(game.position.visible())
    ending = ENDINGS.get(game.status, ONLY_SLIDES) if leads_nowhere(game.position) else ""
    print(f"runs {game.position.runs}/4, moves {len(game.moves)}. {ending}".strip())
    if not ending and unseen_places(game.positions[0]):
        print(_advice(game.position.visible()))


@functools.cache
def _advice(seen: Position) -> str:
    listed = worth_listing(seen, advise(seen))
    best = [f"{move} ({score:.2f})" for move, score in listed[:MOVES_ADVISED]]
    return f"Advice: {', '.join(best) or 'none, since the game is over'}"
