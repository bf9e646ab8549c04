from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from small import small_game

from wordsleuth import EvilHost, FirstGuesser, Hangman, HonestHost, Jotto, Lexicon, Pools, Wordle

ALL_RULES = pytest.mark.parametrize("rules", [Hangman(), Jotto(), Wordle()], ids=lambda r: r.name)
WORD = st.text("abcde", min_size=4, max_size=4)
WORDS = st.lists(WORD, min_size=1, max_size=25, unique=True)


@ALL_RULES
@given(words=WORDS, guesses=st.lists(WORD, max_size=6), evil=st.booleans())
def test_answers_always_fit_some_word(rules, words, guesses, evil):
    host = EvilHost(Lexicon(words)) if evil else HonestHost(words[-1])
    position, left = host.start(rules), words
    for guess in guesses:
        guess = guess[0] if rules.guesses_letters and guess[1] != "a" else guess
        clue = host.answer(position, guess)
        sizes = Counter(rules.clue(guess, word) for word in left)
        position, left = (
            position.play(guess, clue),
            [w for w in left if rules.clue(guess, w) == clue],
        )
        assert host.reveal(position) in left
        if evil:
            assert len(left) == max(sizes.values())
            assert not position.solved or len(sizes) == 1


@ALL_RULES
@given(words=WORDS)
def test_the_first_guesser_finds_every_word_of_its_list(rules, words):
    guesser = FirstGuesser(Pools(Lexicon(words)))
    for secret in words:
        position = rules.start(4)
        while not position.solved:
            guess = guesser.choose(position)
            assert guess not in position.guesses
            position = position.play(guess, rules.clue(guess, secret))
        assert [word for word in words if position.fits(word)] == [secret]


@pytest.mark.parametrize(
    ("game", "words", "guess", "clue"),
    [
        ("hangman", "aab abb bbb", "a", "___"),
        ("hangman", "aab bba abb", "a", "__a"),
        ("hangman", "aab abb bba", "a", "a__"),
        ("jotto", "abc abd axy", "abc", "1"),
        ("jotto", "abc cba", "abc", "3"),
        ("wordle", "abc axy bca", "abc", "YYY"),
        ("wordle", "abc bax cxy", "abc", "--Y"),
        ("wordle", "abc xay bxy", "abc", "-Y-"),
    ],
)
def test_how_the_evil_host_breaks_ties(game, words, guess, clue):
    played = small_game(game, guess, words=words.split(), length=3, host="evil")
    assert played.turns[0].clue == clue


def test_the_evil_host_shows_an_accent_only_when_every_candidate_has_it():
    game = small_game("hangman", "e", words=["café", "cake", "cute"], host="evil")
    assert game.pattern == "___e"
    game = small_game("hangman", "e", words=["café", "pâté"], host="evil")
    assert game.pattern == "___é"


def test_the_evil_host_opens_with_the_commonest_shape():
    game = small_game(words=["otter", "yo-yo", "go-go"], length=5, host="evil")
    assert (game.pattern, game.remaining) == ("__-__", 2)
