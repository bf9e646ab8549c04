"""`wordsleuth arena`."""

import random
from pathlib import Path
from typing import Annotated

import numpy as np
from typer import Option

from wordsleuth.cli import arena_report as report
from wordsleuth.cli import options as shared
from wordsleuth.cli.layout import print_json
from wordsleuth.cli.options import WordOptions, notice, rules_of, takes_words
from wordsleuth.cli.outputs import check_writable
from wordsleuth.errors import InputError, WordListError
from wordsleuth.games.arena import arena as play_all
from wordsleuth.games.setup import Settings, playable_pools
from wordsleuth.players.guessers import AnyLengthGuesser
from wordsleuth.players.hosts import HonestHost, Host, dodging_host
from wordsleuth.rules.base import Rules
from wordsleuth.text import count, quote
from wordsleuth.words.lexicon import Lexicon
from wordsleuth.words.sources import WordSource


def _file(description: str) -> object:
    return Option(metavar="FILE", help=description, readable=False)


@takes_words
def arena(
    game: shared.GameName,
    options: WordOptions,
    guesser: shared.GuesserName = "best",
    secrets: Annotated[Path | None, _file("Play these words, known to the guesser or not.")] = None,
    host: shared.HostName = HonestHost.name,
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="Play only so many secrets, drawn by lot.")
    ] = None,
    seed: shared.Seed = None,
    think: shared.Think = 1.0,
    csv: Annotated[Path | None, _file("Write a row for each game here.")] = None,
    plot: Annotated[Path | None, _file("Draw the histogram here: .png, .svg or .pdf.")] = None,
    json: shared.Json = False,
) -> None:
    """Play a guesser against every secret, and show how it did.

    A host without a secret plays one game for each length.

    \b
    Examples: wordsleuth arena wordle --guesser entropy --plot entropy.png
              wordsleuth arena hangman --sample 500 --seed 1
    """
    inputs = [options.words, options.allowed, secrets]
    check_writable("--csv", csv, [*inputs, plot])
    check_writable("--plot", plot, inputs)
    report.check_plot(plot)
    source = options.source(needs_secrets=secrets is None)
    own = options.read(secrets) if secrets else None
    alphabet = source.alphabet if own is None else source.alphabet.extended(own.alphabet.letters)
    rules = rules_of(game, alphabet, lives, guesses, hard)
    settings = Settings(game, host, rules.default_length if length is None else length, think=think)
    dodges = host != HonestHost.name
    player = AnyLengthGuesser(guesser, source, seed, wide=dodges)
    if own is None:
        words = _listed_secrets(rules, source, settings.length, wide=dodges)
    else:
        words = _own_secrets(rules, own, settings.length)
    opponents = _hosts(settings, words, sample) if dodges else _sampled(words, sample, seed)
    with report.progress_bar() as progress:
        result = play_all(rules, player, opponents, progress)
    title = f"{rules.title}{', hard mode' * hard}: guesser {guesser}, host {host}"
    if csv:
        report.write_csv(csv, result, rules)
    if plot:
        report.write_plot(plot, result, rules, title)
    if json:
        print_json(report.as_json(result))
    else:
        report.print_result(result, rules, title)


def _listed_secrets(rules: Rules, source: WordSource, length: int | None, wide: bool) -> Lexicon:
    if length is not None:
        return rules.playable(playable_pools(rules, source, length, wide=wide).likely)
    words = rules.playable(source.all_secrets())
    for each in np.unique(words.lengths).tolist() if wide else ():
        words = words.union(source.pools(each, wide=True).likely)
    return words


def _own_secrets(rules: Rules, own: Lexicon, length: int | None) -> Lexicon:
    words = own
    if length is not None:
        rules.check_length(length)
        if not (words := own.of_length(length)):
            raise WordListError(f"--secrets: {own.lacks(length)}")
    words = rules.playable(words)
    if words and (left_out := len(own) - len(words)):
        notice(f"Left out {count(left_out, 'secret')} of another length or shape.")
    return words


def _sampled(words: Lexicon, size: int | None, seed: int | None) -> Lexicon:
    if size is None or size >= len(words):
        return words
    return words.take(np.array(sorted(random.Random(seed).sample(range(len(words)), size))))


def _hosts(settings: Settings, words: Lexicon, sample: int | None) -> list[Host]:
    """Return a host without a secret for each length of `words`."""
    lengths = np.unique(words.lengths).tolist()
    hosts: list[Host] = [
        dodging_host(settings.host, words.of_length(length), settings.think) for length in lengths
    ]
    if sample is not None:
        raise InputError(f"The {quote(settings.host)} host has no secrets: leave out --sample.")
    return hosts
