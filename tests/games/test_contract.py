"""Every game against every host with every guesser keeps the same promises.

That is every game that is installed, and the samples of outside ones.
"""

import random
from pathlib import Path

import pytest
from outside_games import WORKING

from wordsleuth import IllegalGuess, Lexicon, load_game, save_game
from wordsleuth._games.record import from_record, pools_of, to_record
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.guessers import GUESSERS, make_guesser
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.playable import with_letters_of
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._words.sources import own_list

NAMES = list(dict.fromkeys([*all_games(), *WORKING]))
MODES = [(name, False) for name in NAMES]
MODES += [(name, True) for name, rules in all_games().items() if rules.has_hard_mode]
PLAYTHROUGHS = Path(__file__).parent / "transcripts"


@pytest.fixture(autouse=True)
def samples(site):
    site.install(*WORKING.keys() - all_games().keys())


def seeded_source(seed):
    lot = random.Random(seed)
    words = ["".join(lot.choices("aábcdeñrst", k=4)) for _ in range(60)]
    return own_list(Lexicon(words[:30])).allowing(Lexicon(words[30:]))


@pytest.mark.parametrize("guesser", GUESSERS)
@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(("name", "hard"), MODES)
def test_seeded_games(name, hard, host, guesser, tmp_path):
    for seed in range(3):
        game = new_game(Settings(name, host, 4, 3 + 3 * seed, hard, seed=seed), seeded_source(seed))
        player, rules = make_guesser(guesser, game.pools, seed), game.rules
        while not game.is_over:
            before, left = game.position, game.remaining
            assert game.secret is None
            guess, clue = game.guess(player.choose(before))
            assert game.position.undo() == before
            assert 1 <= game.remaining <= left
            assert game.position.left == before.left - rules.cost(guess, clue)
            assert rules.read_clue(before, guess, game.turns[-1].clue) == clue
            assert rules.is_possible(guess, clue)
            with pytest.raises(IllegalGuess):
                game.guess(guess)
            replayed = from_record(to_record(game), lambda digest, _, g=game: pools_of(g)[digest])
            assert (replayed.position, replayed.pattern) == (game.position, game.pattern)
        secret = rules.alphabet.fold(game.secret)
        assert secret in game.pools.likely
        assert game.position.fits(secret)
        assert (game.status == "won") == game.position.solved
        save_game(game, tmp_path / "game.json")
        loaded = load_game(tmp_path / "game.json")
        assert (loaded.turns, loaded.secret, loaded.status) == (
            game.turns,
            game.secret,
            game.status,
        )


@pytest.mark.parametrize("name", NAMES)
def test_every_way_of_scoring_agrees(name):
    rules, words = make_rules(name), seeded_source(1).pools(4).guesses
    rules = with_letters_of(rules, words)
    guesses = rules.options(rules.start(4), words)
    slowly = [[rules.clue(guess, secret) for secret in words] for guess in guesses]
    assert rules.clue_table(guesses, words).tolist() == slowly
    assert [rules.clues(guess, words).tolist() for guess in guesses] == slowly
    assert [rules.winning_clue(word) for word in words] == [rules.clue(w, w) for w in words]


@pytest.mark.parametrize("name", NAMES)
def test_what_a_game_says_of_letters_is_true(name):
    for seed in range(10):
        game = new_game(Settings(name, length=4, limit=4, seed=seed), seeded_source(seed))
        player, secret = make_guesser("random", game.pools, seed), game.host.secret
        while not game.is_over:
            guess, clue = game.guess(player.choose(game.position))
            assert len(game.rules.tiles(guess, clue)) == len(guess)
        proved = game.rules.proved_letters(game.position)
        assert proved == {c: c in game.rules.alphabet.fold(secret) for c in proved}


@pytest.mark.parametrize("name", [path.stem for path in PLAYTHROUGHS.glob("*.out")])
def test_each_game_has_a_playthrough(name, run):
    expected = (PLAYTHROUGHS / f"{name}.out").read_text("utf-8")
    typed = "".join(f"{line[7:]}\n" for line in expected.splitlines() if line.startswith("Guess: "))
    words = PLAYTHROUGHS / "words.csv"
    assert run(f"play {name} --host evil --words", words, typed=typed) == (0, expected, "")


def test_no_game_of_ours_lacks_a_playthrough():
    ours = {name for name, rules in all_games().items() if "wordsleuth." in type(rules).__module__}
    assert ours | {"bulls-and-cows"} == {path.stem for path in PLAYTHROUGHS.glob("*.out")}
