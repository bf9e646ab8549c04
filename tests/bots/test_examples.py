import shutil
import subprocess
from pathlib import Path

import pytest
from postgres import unavailable

from wordsleuth._rules.registry import all_games

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDS = "abide speed erase steal least slate geese horse seems llama allow sassy mamma crane ox"


@pytest.fixture(autouse=True)
def awkward_words(words):
    words.write_text(WORDS.replace(" ", "\n"))


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    if not shutil.which("cc"):
        unavailable("No C compiler is installed (no cc)")
    program = tmp_path_factory.mktemp("with space") / "guesser.exe"
    source = EXAMPLES / "guesser.c"
    subprocess.run(["cc", "-std=c99", "-Wall", "-Werror", "-o", program, source], check=True)
    return program


@pytest.mark.parametrize("game", all_games())
def test_the_c_guesser_plays_as_first_does(arena, compiled, game):
    first, program = arena(f"{game} --guesser first --bot", compiled)["league"]
    assert (program["forfeits"], program["refused"]) == (0, 0)
    assert program["histogram"] == first["histogram"]


@pytest.mark.parametrize("game", all_games())
def test_the_python_guesser_finds_every_word(arena, python, words, game):
    words.write_text(words.read_text() + "\nseñor", encoding="utf-8")
    result = arena(f"{game} --language es --bot", python(EXAMPLES / "guesser.py"))
    assert result["wins"] == result["games"] >= 15
    assert result["refused"] == 0


@pytest.mark.parametrize("game", [*all_games(), "wordle --hard"])
def test_the_host_is_evil(arena, python, game):
    result = arena(f"{game} --host evil --sample 30 --host-bot", python(EXAMPLES / "host.py"))
    assert (result["passed"], result["games"], result["failure"]) == (True, 30, None)
    assert result["answers"] > 30
