"""Write docs/commands.md from the commands' own help: python tools/command_reference.py"""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import typer

from wordsleuth._cli import build_app
from wordsleuth._cli.word_options import WordOptions

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
WORD_OPTIONS = set(inspect.signature(WordOptions).parameters)


def commands(group=None, prefix: str = "wordsleuth") -> Iterator[tuple[str, object]]:
    """Give each command's full name, and the command."""
    for name, command in (group or typer.main.get_command(build_app())).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def table(options: list) -> str:
    rows = ["| option | does |", "|---|---|"]
    for option in options:
        name = " ".join(filter(None, [option.opts[0], not option.is_flag and option.metavar]))
        is_plain = option.is_flag or option.default in (None, "")
        default = "" if is_plain else f" Default: `{option.default}`."
        cells = f"`{name}`", f"{option.help}{default}"
        rows.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(rows)


def reference() -> str:
    """Return the page."""
    parts = ["# Commands", "Made by `tools/command_reference.py`. Each `--help` has an example."]
    for name, command in commands():
        options = [p for p in command.params if p.param_type_name == "option"]
        arguments = [p.metavar for p in command.params if p not in options]
        lacking = sorted(WORD_OPTIONS - {p.name for p in options})
        takes_words = "words" not in lacking
        but = " and ".join(f"`--{name.replace('_', '-')}`" for name in lacking)
        own = [p for p in options if not (takes_words and p.name in WORD_OPTIONS)]
        about = " ".join(re.split(r"\x08|Examples?:", command.help)[0].split())
        takes = f" It takes the [word options](#word-options){but and ', except ' + but}."
        parts += [f"## `{' '.join([name, *arguments])}`"]
        parts += [about + takes * takes_words]
        parts += [table(own)] * bool(own)
    play = dict(commands())["wordsleuth play"]
    parts += ["## Word options", table([p for p in play.params if p.name in WORD_OPTIONS])]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
