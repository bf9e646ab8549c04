"""`wordsleuth classic`: four programs known from first programming courses."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer

from wordsleuth._cli.classic import dialogues
from wordsleuth._cli.options import GuesserName, Secret, Seed, Think, notice
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.setup import Settings, new_game, playable_pools, suited
from wordsleuth._players.guessers import make_guesser
from wordsleuth._players.roster import dodging_host
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import quote
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import own_list

app = typer.Typer(help="Four dialogues known from first programming courses.")
_LENGTH = 5


@contextlib.contextmanager
def _ending_quietly() -> Iterator[None]:
    try:
        yield
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        raise


@app.command()
@takes_words()
def hangman(options: WordOptions, secret: Secret = None, seed: Seed = None) -> None:
    """Hangman, a key a guess. Esc quits.

    Example: wordsleuth classic hangman --theme animals
    """
    source = options.source(playing=secret is not None, needs_secrets=secret is None)
    if secret is None and options.words:
        typable = [w for w in source.all_secrets() if w.isascii()]
        if not typable:
            raise WordListError("Classic Hangman has only the keys a to z: try `play hangman`.")
        source = own_list(Lexicon(map(source.all_secrets().spelling, typable), source.alphabet))
    game = new_game(Settings("hangman", limit=5, secret=secret, seed=seed), source)
    if secret and not source.alphabet.fold(secret).isascii():
        raise InputError(f"{quote(secret)} needs more than the keys a to z: try `play hangman`.")
    with _ending_quietly():
        dialogues.hangman(game)


@app.command()
@takes_words()
def evil_hangman(
    options: WordOptions,
    families: Annotated[bool, typer.Option("--families", help="Show how it dodges.")] = False,
    host: Annotated[str, typer.Option(metavar="NAME", help="evil or diabolical.")] = "evil",
    think: Think = 1.0,
    seed: Seed = None,
) -> None:
    """Hangman against a computer that dodges your guesses without ever lying.

    Example: wordsleuth classic evil-hangman --families
    """
    from wordsleuth._players.diabolical import warm_up

    source = replace(options.source(), commonest_first=None)  # it ends on the list's first word
    dodging_host(host, Lexicon())  # refuse a wrong name before any question is asked
    with _ending_quietly():
        length = dialogues.ask_length(source)
        lives = dialogues.ask_number("Number of guesses?")
        game = new_game(Settings("hangman", host, length, lives, think=think), source)
        warm_up(game.host, game.position, notice)
        dialogues.evil_hangman(game, families)


@app.command()
@takes_words()
def jotto_play(
    options: WordOptions,
    secret: Secret = None,
    guesses: Annotated[int, typer.Option(metavar="N", help="The most guesses.")] = 15,
    seed: Seed = None,
) -> None:
    """Find a five-letter word from the number of letters that each guess shares with it.

    Example: wordsleuth classic jotto-play --guesses 10
    """
    source = options.source()
    game = new_game(Settings("jotto", "honest", _LENGTH, guesses, secret=secret, seed=seed), source)
    if secret and not game.pools.accepts(secret.strip()):
        raise InputError(f"The secret {quote(secret)} is not in the word list.")
    with _ending_quietly():
        dialogues.jotto_play(game)


@app.command()
@takes_words()
def jotto_guess(options: WordOptions, guesser: GuesserName = "first", seed: Seed = None) -> None:
    """The computer finds your five-letter word. Answer 6 when it is right.

    Example: wordsleuth classic jotto-guess --guesser best
    """
    source = suited("jotto", options.source(needs_secrets=False))
    rules = make_rules("jotto", source.alphabet)
    pools = playable_pools(rules, source, _LENGTH, wide=True)
    with _ending_quietly():
        dialogues.jotto_guess(rules.start(_LENGTH), make_guesser(guesser, pools, seed))
