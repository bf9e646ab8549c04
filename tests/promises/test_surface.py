"""Every command, flag, route, field and public name of the first release is still there."""

import inspect
import re

import pytest
from promises.release import RELEASE, narrowed, stored
from promises.surface import api_of, command_of

import wordsleuth

COMMANDS = stored("commands.json")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_takes_what_it_took(run, name):
    status, output, _ = run(name.removeprefix("wordsleuth"), "--help")
    assert status == 0
    before, today = COMMANDS[name], command_of(output)
    assert narrowed(today["flags"], before["flags"]) == before["flags"]
    assert [flag for flag, about in today["flags"].items() if about["required"]] == []
    count = len(before["arguments"])
    for old, new in zip(before["arguments"], today["arguments"][:count], strict=True):
        assert old["required"] or not new["required"]
        assert new["repeats"] or not old["repeats"]
    assert not any(argument["required"] for argument in today["arguments"][count:])


@pytest.mark.parametrize(("game", "limit"), [("hangman", 6), ("jotto", 15), ("wordle", 6)])
def test_the_limits_that_help_gives_in_words(run_json, game, limit):
    assert run_json(f"play {game} --secret cat")["left"] == limit


def test_every_route_answers(browser_of):
    """Each is asked by someone who may, as a stranger's 404 looks like a missing route's."""
    answers, routes = {}, stored("routes.json")
    for route, request in routes.items():
        browser, path = browser_of(request["by"]), request["path"]
        if route == "GET /static/{version}/{name}":
            path = re.search(r'"(/static/[^"]+)"', browser.get("/").text)[1]
        body = {kind: request[kind] for kind in ("data", "json") if kind in request}
        answer = browser.request(route.split()[0], path, follow_redirects=False, **body)
        answers[route] = answer.status_code
    corrected = {"GET /join/{code}": 200}  # it asks who is there, as pupils share devices
    corrected["POST /statistics"] = 303  # so that a reload repeats nothing
    assert answers == {route: request["status"] for route, request in routes.items()} | corrected


def test_the_json_api_offers_no_less_and_demands_no_more(browser_of):
    before, today = stored("openapi.json"), api_of(browser_of("ada").get("/openapi.json").json())
    assert set(before["offers"]) - set(today["offers"]) == set()
    old_places = {offer.partition(":")[0] for offer in before["offers"]}
    old_places |= {" ".join(place.split()[:2]) for place in old_places}
    for demand in set(today["demands"]) - set(before["demands"]):
        owner = re.sub(r"( (query|header|path))?\.[^.]*$", "", demand)
        assert owner not in old_places, demand


def promised_names():
    """Return each name in public_api.txt with the rest of its line, and its members likewise."""
    promised = {}
    for block in re.split(r"\n(?=\S)", (RELEASE / "public_api.txt").read_text("utf-8")):
        (name, rest), *members = re.findall(r"(\w+)(.*)", block)
        promised[name] = rest, dict(members)
    return promised


def assert_takes(function, call):
    """Check that `function` can be called in each way that `(first, second=, *, third=)` can."""
    signature = inspect.signature(function)
    words = re.findall(r"[\w=*]+", call)
    in_order = [word.rstrip("=") for word in words[: [*words, "*"].index("*")]]
    assert list(signature.bind_partial(*in_order).arguments) == in_order
    signature.bind(**{word.rstrip("="): None for word in words if word != "*"})
    signature.bind(**{word: None for word in words if word.isidentifier()})


PROMISED = promised_names()
EXAMPLES = {"Rules": "Jotto", "Host": "HonestHost", "Guesser": "FirstGuesser"}
PARTS = {"Correction", "ExactBest", "Outcome", "RankedGuess", "ReviewedTurn"}
PARTS |= {"ShownFamily", "ShownTurn"}
"""Results hold these. Their fields are public, though their names are not."""


@pytest.mark.parametrize("name", PROMISED)
def test_a_public_name_works_as_it_did(fresh, name):
    rest, members = PROMISED[name]
    assert name in PARTS or name in wordsleuth.__all__
    if rest.startswith("("):
        assert_takes(getattr(wordsleuth, name), rest)
    elif rest:
        base = rest.removeprefix(": ")
        assert issubclass(getattr(wordsleuth, name), getattr(wordsleuth, base, ValueError))
    for member, call in members.items():
        found = getattr(fresh[EXAMPLES.get(name, name)], member)
        if call:
            assert_takes(found, call)


@pytest.mark.parametrize(
    ("base", "heirs"),
    [
        ("Rules", "Hangman Jotto Wordle"),
        ("Host", "HonestHost EvilHost"),
        ("EvilHost", "DiabolicalHost"),
        ("Guesser", "FirstGuesser RandomGuesser MinimaxGuesser"),
        ("Guesser", "ExpectedGuesser EntropyGuesser BestGuesser"),
    ],
)
def test_a_class_has_all_that_its_base_has(fresh, base, heirs):
    for heir in map(fresh.get, heirs.split()):
        assert isinstance(heir, getattr(wordsleuth, base))
        for member, call in PROMISED[base][1].items():
            found = getattr(heir, member)
            if call:
                assert_takes(found, call)


@pytest.mark.parametrize(
    ("base", "methods"), [("Guesser", "choose"), ("Host", "start answer could_reach reveal")]
)
def test_a_subclass_needs_no_further_method(base, methods):
    assert getattr(wordsleuth, base).__abstractmethods__ <= set(methods.split())
