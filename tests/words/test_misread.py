"""One small list of each kind that was once misread."""

import json
from pathlib import Path

import pytest

from wordsleuth._readers.files import read_file

SAMPLES = Path(__file__).parent / "misread"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_gives_its_words_and_doubts_any_others(run, name):
    expected = EXPECTED[name]
    status, output, errors = run(f"words --json {expected['args']}", SAMPLES / name)
    assert (status, errors) == (0, "")
    reading = json.loads(output)
    hints = {entry["word"]: entry["hint"] for entry in reading["words"]}
    doubted = [entry["text"] for entry in reading["doubtful"]]
    assert [word for word in hints if word not in doubted] == expected["words"]
    assert expected.get("hints", {}).items() <= hints.items()
    assert expected.get("or_say_so") or not doubted


def test_a_cell_far_below_the_rest_is_read():
    assert list(read_file(SAMPLES / "far-cell.xlsx").lexicon) == ["cat", "dog"]
