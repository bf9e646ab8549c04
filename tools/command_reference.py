"""Write docs/commands.md from the commands' own help: python tools/command_reference.py"""

import inspect
import re
from collections import Counter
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


def name_of(option) -> str:
    return " ".join(filter(None, [option.opts[0], not option.is_flag and option.metavar]))


def table(options: list) -> str:
    rows = ["| option | does |", "|---|---|"]
    for option in options:
        is_plain = option.is_flag or option.default in (None, "")
        default = "" if is_plain else f" Default: `{option.default}`."
        cells = f"`{name_of(option)}`", f"{option.help}{default}"
        rows.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(rows)


def options_of(command) -> list:
    return [each for each in command.params if each.param_type_name == "option"]


def meaning(option) -> tuple:
    return option.opts[0], option.help, str(option.default)


def reference() -> str:
    """Return the page. An option that several commands have is described once."""
    every = [option for _, command in commands() for option in options_of(command)]
    uses = Counter(map(meaning, every))
    shared = {option.opts[0]: option for option in every if uses[meaning(option)] > 1}
    parts = ["# Commands", "Made by `tools/command_reference.py`. Each `--help` has an example."]
    for name, command in commands():
        options = options_of(command)
        arguments = [each.metavar for each in command.params if each not in options]
        own = [option for option in options if uses[meaning(option)] == 1]
        common = [f"`{o.opts[0]}`" for o in options if o not in own and o.name not in WORD_OPTIONS]
        names = {option.name for option in options}
        if "words" in names:
            common.append("[word options](#word-options)")
        else:
            common += [f"`{option.opts[0]}`" for option in options if option.name in WORD_OPTIONS]
        about = " ".join(re.split(r"\x08|Examples?:", command.help)[0].split())
        parts += [f"## `{' '.join([name, *arguments])}`"]
        parts += [f"{about} Takes {', '.join(common)}." if common else about]
        parts += [table(own)] if own else []
    words = [option for option in shared.values() if option.name in WORD_OPTIONS]
    parts += ["## Shared options", table([o for o in shared.values() if o not in words])]
    parts += ["## Word options", "A command lacks those that mean nothing to it.", table(words)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
