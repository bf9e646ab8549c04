"""What the first release stored and answered, and how today's answers are held to it.

The tests in this folder use the public names, the command and the routes alone. They compare data,
never sentences, and allow additions.
"""

import json
from functools import cache
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-1"


@cache
def stored(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


def narrowed(value, model):
    """Return `value` without the fields, at any depth, that `model` lacks."""
    # A histogram's keys are data, so one more of them is no mere addition.
    if isinstance(value, dict) and isinstance(model, dict) and not all(map(str.isdecimal, model)):
        return {key: narrowed(value[key], model[key]) for key in model if key in value}
    if isinstance(value, list) and isinstance(model, list) and len(value) == len(model):
        return list(map(narrowed, value, model))
    return value


def plain(value):
    """Return `value` as JSON holds it, without the digits in which machines differ."""
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 6))


def assert_as_before(question, answer):
    """Compare an answer with the one that the first release gave."""
    before = stored("answers.json")[question]
    assert narrowed(plain(answer), before) == before
