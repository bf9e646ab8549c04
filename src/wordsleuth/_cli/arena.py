"""`wordsleuth arena`."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
from typer import Option

from wordsleuth._cli import arena_hosts, arena_league, arena_report
from wordsleuth._cli import options as shared
from wordsleuth._cli.options import WordOptions, notice, rules_of, takes_words
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.host_check import GAMES, check_host
from wordsleuth._games.host_trials import Examiner
from wordsleuth._games.league import Entrant, Fixtures, has_program, league
from wordsleuth._games.setup import Settings, playable_pools
from wordsleuth._players.guessers import GUESSERS, AnyLengthGuesser, BestGuesser
from wordsleuth._players.hosts import EvilHost, HonestHost, Host, dodging_host
from wordsleuth._players.outside import OutsideGuesser, OutsideHost
from wordsleuth._players.program import Patience
from wordsleuth._players.tree import TreeGuesser
from wordsleuth._rules.base import Rules
from wordsleuth._text import count, listing, quote
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource


def _file(description: str) -> object:
    return Option(metavar="FILE", help=description, readable=False)


def _takes(metavar: str, description: str) -> object:
    return Option(metavar=metavar, help=description)


@takes_words
def arena(
    game: shared.GameName,
    options: WordOptions,
    guesser: Annotated[
        list[str] | None, _takes("NAME", f"{listing(list(GUESSERS), 'or')} (the default).")
    ] = None,
    tree: Annotated[list[Path] | None, _file("Play the strategy in a tree file.")] = None,
    bot: Annotated[list[str] | None, _takes("COMMAND", "Play a program that guesses.")] = None,
    host_bot: Annotated[str | None, _takes("COMMAND", "Check a program that hosts.")] = None,
    secrets: Annotated[Path | None, _file("Play these words, known to the guesser or not.")] = None,
    host: shared.HostName = HonestHost.name,
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="Play only so many games, drawn by lot.")
    ] = None,
    seed: shared.Seed = None,
    think: shared.Think = 1.0,
    timeout: Annotated[
        float, _takes("SECONDS", "A program's time for each reply.")
    ] = Patience.timeout,
    startup: Annotated[
        float, _takes("SECONDS", "A program's extra time for its first reply.")
    ] = Patience.startup,
    csv: Annotated[Path | None, _file("Write a row for each game, or the league table.")] = None,
    plot: Annotated[Path | None, _file("Draw the results here: .png, .svg or .pdf.")] = None,
    json: shared.Json = False,
) -> None:
    """Play guessers against every secret and show how they did, or check a host.

    Give --guesser, --tree and --bot as often as you like for a league table. A host without a
    secret plays one game for each length. Programs run with your rights: this is no sandbox.

    \b
    Examples: wordsleuth arena wordle --guesser entropy --plot entropy.png
              wordsleuth arena hangman --sample 500 --seed 1
              wordsleuth arena jotto --bot "python guesser.py" --guesser best
              wordsleuth arena hangman --host-bot "python host.py" --host evil
    """
    patience = Patience(timeout, startup)
    if host_bot is not None:
        _check_host_options(host, guesser=guesser, tree=tree, bot=bot, csv=csv, plot=plot)
    inputs = [options.words, options.allowed, secrets, *(tree or ())]
    check_writable("--csv", csv, [*inputs, plot])
    check_writable("--plot", plot, inputs)
    arena_report.check_plot(plot)
    source = options.source(needs_secrets=secrets is None)
    own = options.read(secrets) if secrets else None
    alphabet = source.alphabet if own is None else source.alphabet._extended(own.alphabet.letters)
    rules = rules_of(game, alphabet, lives, guesses, hard)
    dodges = host != HonestHost.name

    names = guesser or ([] if tree or bot else [BestGuesser.name])
    trees = [
        (str(path), TreeGuesser.load(path, rules, _accepts(source, own))) for path in tree or ()
    ]
    entrants: list[Entrant] = [
        *((name, AnyLengthGuesser(name, source, seed, wide=dodges)) for name in names),
        *trees,
        *((command, OutsideGuesser(command, patience)) for command in bot or ()),
    ]
    if length is None:
        length = _length_of([player.secrets for _, player in trees]) or rules.default_length
    settings = Settings(game, host, length, seed=seed, think=think)
    if own is None:
        words = _listed_secrets(rules, source, length, dodges)
    else:
        words = _own_secrets(rules, own, length)
    title = f"{rules.title}{', hard mode' * hard}"

    if host_bot is not None:
        examiner = Examiner(rules, OutsideHost(host_bot, patience), evil=dodges)
        with arena_report.progress_bar() as progress:
            report = check_host(examiner, words, sample or GAMES, seed or 0, progress)
        arena_hosts.show(report, examiner, title, json)
        return
    if has_program(entrants):
        words = _for_programs(words, source, dodges)
    fixtures = _fixtures(rules, source, words, settings, sample)
    with arena_report.progress_bar() as progress:
        entries = league(fixtures, entrants, progress, notice)
    results = arena_league.Results(entries, rules, title, host, has_program(entrants))
    arena_league.show(results, csv, plot, json)


def _check_host_options(host: str, **unused: object) -> None:
    for name, value in unused.items():
        if value:
            raise InputError(f"--host-bot checks a host and scores no guesser: leave out --{name}.")
    if host not in (HonestHost.name, EvilHost.name):
        raise InputError(
            f"--host-bot cannot check a host as {quote(host)}: "
            "--host honest checks that answers fit, and --host evil that they keep the most words."
        )


def _accepts(source: WordSource, own: Lexicon | None) -> Callable[[str], bool]:
    return lambda word: word in (own or ()) or source.pools(len(word), wide=True).accepts(word)


def _length_of(lists: list[Lexicon]) -> int | None:
    """Return the length of all the words in some lists, if they have just one."""
    lengths = {int(length) for words in lists for length in np.unique(words._lengths)}
    return lengths.pop() if len(lengths) == 1 else None


def _listed_secrets(rules: Rules, source: WordSource, length: int | None, wide: bool) -> Lexicon:
    if length is not None:
        return rules._playable(playable_pools(rules, source, length, wide=wide).likely)
    words = rules._playable(source.all_secrets())
    for each in np.unique(words._lengths).tolist() if wide else ():
        words = words.union(source.pools(each, wide=True).likely)
    return words


def _own_secrets(rules: Rules, own: Lexicon, length: int | None) -> Lexicon:
    words = own
    if length is not None:
        rules._check_length(length)
        if not (words := own.of_length(length)):
            raise WordListError(f"--secrets: {own._lacks(length)}")
    words = rules._playable(words)
    if words and (left_out := len(own) - len(words)):
        notice(f"Left out {count(left_out, 'secret')} of another length or shape.")
    return words


def _sampled(words: Lexicon, size: int | None, seed: int | None) -> Lexicon:
    if size is None or size >= len(words):
        return words
    return words.take(np.array(sorted(random.Random(seed).sample(range(len(words)), size))))


def _for_programs(words: Lexicon, source: WordSource, wide: bool) -> Lexicon:
    """Return the secrets that the protocol can carry, and warn of any that are unlisted."""
    kept = words._without_phrases()
    if words and not kept:
        raise WordListError("The list has only phrases, and a program plays single words.")
    if phrases := len(words) - len(kept):
        notice(f"Left out {count(phrases, 'phrase')}: a program plays single words.")
    if unlisted := sum(word not in source.pools(len(word), wide=wide).likely for word in kept):
        notice(
            f"A program's WORDFILE will lack {count(unlisted, 'secret')}: --words gives its list."
        )
    return kept


def _fixtures(
    rules: Rules, source: WordSource, words: Lexicon, settings: Settings, sample: int | None
) -> Fixtures:
    if not words:
        raise WordListError(f"No word in the list can be used in {rules.title}.")
    dodges = settings.host != HonestHost.name
    opponents = (
        _hosts(settings, words, source) if dodges else _sampled(words, sample, settings.seed)
    )
    if dodges and sample is not None:
        raise InputError(f"The {quote(settings.host)} host has no secrets: leave out --sample.")
    fixtures = Fixtures(rules, opponents, partial(source.pools, wide=dodges))
    return fixtures if settings.seed is None else replace(fixtures, seed=settings.seed)


def _hosts(settings: Settings, words: Lexicon, source: WordSource) -> list[Host]:
    """Return a host without a secret for each length of `words`."""
    return [
        dodging_host(settings.host, words.of_length(n), settings.think, source.dictionary(n))
        for n in np.unique(words._lengths).tolist()
    ]
