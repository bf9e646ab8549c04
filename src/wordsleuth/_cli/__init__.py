"""The `wordsleuth` command: finds the subcommand, and turns errors into one line and a status."""

import atexit
import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from wordsleuth._cli.keyboard import has_full_screen
from wordsleuth._cli.numbers import bound_numbers
from wordsleuth._errors import Contradiction, WordsleuthError
from wordsleuth._locales import first_spoken, system_locales
from wordsleuth._text import printable, say, speaking

# Each is `module:function`, or `module:app` for a group. Only the one that runs is imported.
COMMANDS = {
    "play": "play:play",
    "guess": "guess:guess",
    "hint": "hint:hint",
    "review": "review:review",
    "stats": "stats:stats",
    "export": "transfer:export",
    "import": "transfer:import_",
    "solve": "solve:solve",
    "arena": "arena:arena",
    "mark": "mark:mark",
    "score": "score:score",
    "classic": "classic:app",
    "serve": "serve:serve",
    "words": "words:words",
}
_IN_ENGLISH = ("classic", "score", "solve", "arena", "mark", "serve")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command with `arguments`, by default those of the process, and exit."""
    if arguments is None:
        _start_and_stop_quickly()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _tolerate_any_text()
    if not arguments and not has_full_screen():
        from wordsleuth._rules.registry import DEFAULT_GAME

        arguments = ["play", DEFAULT_GAME]
    with speaking(_locale_for(arguments)):
        sys.exit(_run(arguments))


def _locale_for(arguments: list[str]) -> str:
    """What programs read, and the commands that are not translated, stay English."""
    is_fixed = "--json" in arguments or next(iter(arguments), "") in _IN_ENGLISH
    return first_spoken([] if is_fixed else system_locales())


def _run(arguments: list[str]) -> int:
    try:
        command = typer.main.get_command(build_app(arguments[0] if arguments else ""))
        bound_numbers(command)
        status = command(arguments, prog_name="wordsleuth", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        status = _fail(error.format_message(), 2)
    except WordsleuthError as error:
        status = _fail(str(error), 1 if isinstance(error, Contradiction) else 2)
    except (typer.Abort, KeyboardInterrupt):
        status = 130
    except (BrokenPipeError, SystemExit) as stop:
        status = _after_closed_pipe(stop)
    except OSError as error:
        status = _fail(": ".join(map(str, filter(None, [error.filename, error.strerror]))), 2)
    except MemoryError:
        status = _fail(say("There is not enough memory for that."), 2)
    return status or 0


def build_app(wanted: str | None = None) -> typer.Typer:
    """Return the command line with the `wanted` command or, if there is no such one, with all."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_wordsleuth)
    for name in [wanted] if wanted in COMMANDS else [] if wanted == "" else COMMANDS:
        module, _, attribute = COMMANDS[name].partition(":")
        command = getattr(import_module(f"{__name__}.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _wordsleuth(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, teach and solve Hangman, Evil Hangman, Jotto and Wordle.

    Without a command, it opens the full-screen app.
    """
    if version:
        from importlib.metadata import version as version_of

        print("wordsleuth", version_of("wordsleuth"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from wordsleuth._tui.app import run_app

        run_app()


def _fail(message: str, status: int) -> int:
    print(f"wordsleuth: {printable(' '.join(message.split(chr(10))))}", file=sys.stderr)
    return status


def _after_closed_pipe(stop: BaseException) -> int:
    """Return the status when the reader has gone, which Typer reports as a `SystemExit`."""
    if not isinstance(stop, BrokenPipeError) and not isinstance(stop.__context__, BrokenPipeError):
        raise stop
    # Python flushes once more on its way out, and would complain again.
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _start_and_stop_quickly() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin
    gc.set_threshold(100_000)  # imports make many objects, and no garbage
    atexit.register(gc.freeze)  # spares the last collection


def _tolerate_any_text() -> None:
    """Pipes carry UTF-8 on every system, and no byte or character stops a game."""
    for name in ("stdin", "stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # it was closed before the program started
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
