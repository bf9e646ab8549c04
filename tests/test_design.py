"""What the design forbids and neither Ruff nor the import contracts can see."""

import ast
import re

from voice import SOURCE

from wordsleuth._rules.registry import all_games

CODE = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".html", ".js", ".css")]
OUTSIDE_RULES = [path for path in CODE if path.parent.name != "_rules"]
# These are programs of one game each, as courses set them.
OF_ONE_GAME = ("classic", "marking")


def lines_with(pattern, paths):
    return [
        f"{path.relative_to(SOURCE)}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line)
    ]


def test_nothing_outside_the_rules_asks_which_game_it_is():
    names = "|".join(all_games())
    compared = rf"""[=!]= *["']({names})["']|["']({names})["'] *([=!]=|:|in\b|\])"""
    classed = rf"(?i:(isinstance|issubclass)\(.*\b({names})\b)|\bfor-({names})|[ .]\.({names})\b"
    asking = rf"{compared}|{classed}|guesses_letters|\.name *[=!]= *\w+\.name"
    shared = [path for path in OUTSIDE_RULES if not set(OF_ONE_GAME) & set(path.parts)]
    assert lines_with(asking, shared) == []


def test_no_private_name_is_imported_or_used_in_a_template():
    imported = [
        f"{path.relative_to(SOURCE)}:{node.lineno}"
        for path in CODE
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module != "wordsleuth"
        if any(alias.name.startswith("_") for alias in node.names)
    ]
    templates = [path for path in CODE if path.suffix == ".html"]
    assert imported + lines_with(r"\{[{%][^}]*\w\._[a-z]", templates) == []
