"""The first release's pickles, which were made from `samples`, load and still work."""

import pickle

import pytest
from promises.release import RELEASE, assert_as_before
from promises.samples import ERRORS, GUESSERS, WORDS, played

import wordsleuth as ws

NAMES = sorted(path.stem.replace(".", " ") for path in (RELEASE / "pickles").iterdir())
# A result is its fields. Those that hold sentences or seconds are left out.
FIELDS = {
    "Turn": "guess clue",
    "Hint": "candidates corrections exact ranking remaining widened",
    "Review": "luck secret secret_fits skill turns",
    "ArenaResult": "games hardest histogram mean rows total wins worst",
    "Solution": "goal interrupted lower_bound nodes opener proved secrets tree value",
    "Correction": "also_wrong candidates clue given guess should_be turn",
    "ExactBest": "for_mean for_worst mean worst",
    "Outcome": "cost forfeit found guesses secret won",
    "RankedGuess": "candidate chance exact expected guess worst",
    "ReviewedTurn": "after before best clue exact exact_best families guess luck skill words",
    "ShownFamily": "chosen clue size words",
    "ShownTurn": "guess clue",
}


def loaded(name):
    return pickle.loads((RELEASE / "pickles" / f"{name.replace(' ', '.')}.pickle").read_bytes())


def named(*kinds):
    return [name for name in NAMES if name.split()[0] in kinds]


def fields_of(value):
    """Return a result, and the results in it, as plain data."""
    if isinstance(value, list | tuple | ws.Lexicon) and not hasattr(value, "guess"):
        return list(map(fields_of, value))
    if value is None or isinstance(value, str | int | float | dict):
        return value
    known = {name for names in FIELDS.values() for name in names.split()}
    return {name: fields_of(getattr(value, name)) for name in sorted(known) if hasattr(value, name)}


def story_of(game):
    return [[[t.guess, t.clue] for t in game.turns], game.status, game.secret, game.remaining]


@pytest.mark.parametrize("name", NAMES)
def test_it_is_of_todays_class_and_pickles_again(fresh, name):
    assert type(pickle.loads(pickle.dumps(loaded(name)))) is type(fresh[name])


@pytest.mark.parametrize(
    "name", named("Hangman", "Jotto", "Wordle", "Position", "Turn", "Alphabet")
)
def test_a_value_equals_one_made_today(fresh, name):
    assert loaded(name) == fresh[name]
    assert hash(loaded(name)) == hash(fresh[name])


@pytest.mark.parametrize(
    ("name", "guess"), [("Hangman", "o"), ("Jotto", "good"), ("Wordle", "good")]
)
def test_rules_play(name, guess):
    rules = loaded(name)
    game = played(ws.Game(rules, ws.HonestHost("cool"), ws.Lexicon(WORDS)), guess, "cool")
    assert_as_before(f"pickle {name}", [rules.limit, rules.hard, story_of(game)])


@pytest.mark.parametrize("name", named("Position"))
def test_a_position_goes_on(name):
    position, words = loaded(name), ws.Lexicon(WORDS)
    found = [list(position.candidates(words)), position.left, position.cost, position.undo().cost]
    assert_as_before(f"pickle {name}", found)
    assert ws.hint(position, words).remaining == len(found[0])
    assert position.play("cool", position.rules.clue("cool", "cool")).solved


def test_an_alphabet_folds():
    alphabet = loaded("Alphabet")
    assert (alphabet.fold("Ñandú"), alphabet.upper("ñu"), alphabet.language) == (
        "ñandu",
        "ÑU",
        "es",
    )


@pytest.mark.parametrize("name", named("Lexicon"))
def test_a_lexicon_keeps_its_words(fresh, name):
    words = loaded(name)
    entries = [[word, words.index(word), words.spelling(word), words.hint(word)] for word in words]
    marks = [words.familiarity.tolist(), words.blocked.tolist()]
    assert_as_before(f"pickle {name}", [entries, marks, words.digest, list(words.of_length(5))])
    assert (words.alphabet, len(words.union(fresh[name]))) == (fresh[name].alphabet, len(words))
    assert ws.arena(ws.Hangman(26), ws.FirstGuesser(words), words).wins == len(words)


@pytest.mark.parametrize("name", named("Pools"))
def test_pools_keep_their_words(name):
    pools = loaded(name)
    digests = [words.digest for words in (pools.likely, pools.dictionary, pools.guesses)]
    assert_as_before(f"pickle {name}", [digests, pools.accepts("lead"), pools.accepts("cat")])
    position = ws.Hangman().start(len(pools.likely[0]))
    assert ws.BestGuesser(pools).choose(position) in position.rules.alphabet.letters
    assert pools.corpus is None or "horse" in pools.corpus()


@pytest.mark.parametrize("name", ["HonestHost", "EvilHost", "DiabolicalHost"])
def test_a_host_answers_as_one_made_today(fresh, name):
    hosts = loaded(name), fresh[name]
    old, new = (played(ws.Game(ws.Hangman(), host, ws.Lexicon(WORDS)), *"eol") for host in hosts)
    assert (story_of(old), old.host.think) == (story_of(new), new.host.think)


@pytest.mark.parametrize("name", [f"{name}Guesser" for name in GUESSERS])
@pytest.mark.parametrize("rules", [ws.Hangman(), ws.Jotto(), ws.Wordle()], ids=lambda r: r.name)
def test_a_guesser_plays_as_one_made_today(fresh, name, rules):
    old, new = (ws.arena(rules, each, ws.Lexicon(WORDS)) for each in (loaded(name), fresh[name]))
    assert (old.games, fields_of(old.rows)) == (len(WORDS), fields_of(new.rows))


@pytest.mark.parametrize(
    ("name", "guess"), [("Game", "cool"), ("Game spanish", "sueño"), ("Game given-up", None)]
)
def test_a_game_goes_on(tmp_path, name, guess):
    game = loaded(name)
    before = story_of(game)
    if guess:
        game.guess(guess)
    assert_as_before(f"pickle {name}", [before, story_of(game), game.hint, game.gave_up])
    ws.save_game(game, tmp_path / "game.json")
    assert story_of(ws.load_game(tmp_path / "game.json")) == story_of(game)
    assert len(ws.review(game, exact=False).turns) == len(game.turns)


@pytest.mark.parametrize("name", named(*FIELDS))
def test_a_result_keeps_its_fields(name):
    result, names = loaded(name), FIELDS[name.split()[0]].split()
    assert_as_before(f"pickle {name}", {each: fields_of(getattr(result, each)) for each in names})


@pytest.mark.parametrize("name", ERRORS)
def test_an_error_keeps_its_message(name):
    assert str(loaded(name)) == "The cause."
