"""The `scorpion` command."""

import codecs
import io
import os
import sys
import unicodedata
from pathlib import Path
from typing import Annotated, NoReturn

import typer

import scorpion
from scorpion.cli import advise, pick, play, review, serve, show, solve, survey
from scorpion.engine.cards import SUIT_SYMBOLS

BAD_INPUT, INTERRUPTED = 2, 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve.serve,
    serve.export,
    play.play,
    show.show,
    solve.solve,
    advise.advise,
    review.review,
    pick.pick,
    *survey.COMMANDS,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Scorpion Solitaire. With no command, serve the game and open it in the browser."""
    if version:
        print(f"scorpion {scorpion.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.open_game()


def main() -> None:
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115 (the caller closed it)
    codecs.register_error("spell", _spell)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "spell")
    try:
        code = app(prog_name="scorpion", standalone_mode=False)
        sys.stdout.flush()
    except scorpion.ScorpionError as error:
        _refuse(str(error))
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        # Typer's usage errors have no public base class that holds across its versions.
        if not hasattr(error, "format_message"):
            raise
        _refuse(error.format_message())
    sys.exit(code if isinstance(code, int) else 0)


def _spell(error: UnicodeError) -> tuple[str, int]:
    """For what the output's code page lacks: a suit becomes its letter, and the rest escapes.

    Invisible marks, such as those of direction, are dropped, and a narrow space becomes plain.
    """
    assert isinstance(error, UnicodeEncodeError)
    letters = {ord(symbol): suit for suit, symbol in SUIT_SYMBOLS.items()}
    lacking = unicodedata.normalize("NFKC", error.object[error.start : error.end])
    text = "".join(one for one in lacking.translate(letters) if unicodedata.category(one) != "Cf")
    return text.encode("ascii", "backslashreplace").decode(), error.end


def _refuse(cause: str) -> NoReturn:
    print("scorpion:", " ".join(cause.split()), file=sys.stderr)
    sys.exit(BAD_INPUT)
