"""`wordsleuth arena`."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Option

from wordsleuth._arena import matches
from wordsleuth._arena.host_check.examiner import Examiner
from wordsleuth._arena.host_check.trials import GAMES, make_trials
from wordsleuth._arena.league import Entrant, Standing, has_program, play_all, ranked
from wordsleuth._arena.programs.commands import expand_command
from wordsleuth._arena.programs.protocol import OutsideGuesser, OutsideHost
from wordsleuth._arena.programs.run import Patience
from wordsleuth._cli import options as shared
from wordsleuth._cli.arena import hosts, scores
from wordsleuth._cli.arena.progress import collect
from wordsleuth._cli.arena.results import Results
from wordsleuth._cli.options import notice, rules_of
from wordsleuth._cli.outputs import check_writable
from wordsleuth._cli.trees import check_entrant, load_tree
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError
from wordsleuth._games.setup import Settings, suited
from wordsleuth._players.guessers import GUESSERS, AnyLengthGuesser, BestGuesser
from wordsleuth._players.hosts import EvilHost, HonestHost
from wordsleuth._text import count, listing, quote
from wordsleuth._words.alphabet import extended
from wordsleuth._words.sources import own_list


def _takes(metavar: str, description: str) -> object:
    return Option(metavar=metavar, help=description, readable=False)


_file = partial(_takes, "FILE")
_PICTURES = [".png", ".svg", ".pdf"]


@takes_words(weighs=True)
def arena(
    game: shared.GameName,
    options: WordOptions,
    guesser: Annotated[
        list[str] | None, _takes("NAME", f"{listing(list(GUESSERS), 'or')} (the default).")
    ] = None,
    tree: Annotated[list[Path] | None, _file("Play the strategy in a tree file.")] = None,
    bot: Annotated[list[str] | None, _takes("COMMAND", "Play a program that guesses.")] = None,
    host_bot: Annotated[list[str] | None, _takes("COMMAND", "Check a program that hosts.")] = None,
    secrets: Annotated[Path | None, _file("Play these words, known to the guesser or not.")] = None,
    host: shared.HostName = HonestHost.name,
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    strict: shared.Strict = False,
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
    jobs: shared.Jobs = None,
    csv: Annotated[Path | None, _file("Write a row for each game, guesser or host.")] = None,
    plot: Annotated[Path | None, _file("Draw the results here: .png, .svg or .pdf.")] = None,
    json: shared.Json = False,
) -> None:
    """Play guessers against every secret and show how they did, or check a host.

    Give --guesser, --tree and --bot, or --host-bot, as often as you like. A COMMAND with a * stands
    for a program for each file that it matches. Programs run with your rights: this is no sandbox.

    \b
    Examples: wordsleuth arena wordle --guesser entropy --plot entropy.png
              wordsleuth arena hangman --sample 500 --seed 1
              wordsleuth arena jotto --bot "python guesser.py" --guesser best
              wordsleuth arena hangman --host-bot "python class/*.py" --host evil
    """
    patience = Patience(timeout, startup)
    if host_bot:
        _check_host_options(host, guesser=guesser, tree=tree, bot=bot, plot=plot)
    inputs = [options.words, options.allowed, secrets, *(tree or ())]
    check_writable("--csv", csv, [*inputs, plot])
    check_writable("--plot", plot, inputs)
    if plot and plot.suffix.lower() not in _PICTURES:
        raise InputError(f"--plot needs a {listing(_PICTURES, 'or')} file, not {quote(plot.name)}.")
    if plot and find_spec("matplotlib") is None:
        raise InputError('--plot needs Matplotlib: pip install ".[plot]"')
    source = suited(game, options.source(needs_secrets=secrets is None))
    source = source if secrets or options.weighted else source.even
    own = suited(game, own_list(options.read(secrets))).all_secrets() if secrets else None
    alphabet = source.alphabet if own is None else extended(source.alphabet, own.alphabet.letters)
    rules = rules_of(game, alphabet, lives, guesses, hard, strict)
    dodges = host != HonestHost.name

    names = guesser or ([] if tree or bot else [BestGuesser.name])
    trees = [(str(path), load_tree(path, rules, source, options, own)) for path in tree or ()]
    entrants: list[Entrant] = [
        *((name, AnyLengthGuesser(name, source, seed, wide=dodges)) for name in names),
        *trees,
        *(OutsideGuesser(command, patience) for command in _commands(bot)),
    ]
    examiners = [Examiner(rules, OutsideHost(c, patience), dodges) for c in _commands(host_bot)]
    if length is None:
        length = matches.common_length([t.secrets for _, t in trees]) or rules.default_length
    settings = Settings(game, host, length, seed=seed, think=think)
    if own is None:
        words = matches.listed_secrets(rules, source, length, dodges)
    else:
        words = matches.own_secrets(rules, own, length, notice)
    mode = "strict mode" if strict else "hard mode" if hard else ""
    labels = [rules.title, count(length, "letter") if length else "", mode]
    title = ", ".join(filter(None, labels))

    if examiners:
        script = tuple(make_trials(rules, words, sample or GAMES, seed or 0))
        hosts.check(examiners, script, jobs, title, csv, json)
        return
    if has_program(entrants):
        words = matches.for_programs(words, source, dodges, notice)
    for name, strategy in trees:
        check_entrant(name, strategy, words)
    games = matches.make_matches(rules, source, words, settings, sample)
    weighted = source.own if options.weighted and not (secrets or dodges) else None

    def show(standings: list[Standing]) -> None:
        is_league, with_program = len(entrants) > 1, has_program(entrants)
        results = Results(ranked(standings), rules, title, host, with_program, is_league, weighted)
        if plot:
            from wordsleuth._cli.arena.plots import write_plot

            write_plot(plot, results)
        scores.show(results, csv, json)

    collect("Playing", partial(play_all, games, entrants, jobs, notice=notice), len(entrants), show)


def _commands(typed: list[str] | None) -> list[str]:
    return [command for text in typed or () for command in expand_command(text)]


def _check_host_options(host: str, **unused: object) -> None:
    for name, value in unused.items():
        if value:
            raise InputError(f"--host-bot checks a host and scores no guesser: leave out --{name}.")
    if host not in (HonestHost.name, EvilHost.name):
        raise InputError(
            f"--host-bot cannot check a host as {quote(host)}: "
            "--host honest checks that answers fit, and --host evil that they keep the most words."
        )
