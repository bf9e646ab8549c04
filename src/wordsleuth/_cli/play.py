"""`wordsleuth play`: sets up a game, and hands it to the full screen, to lines or to JSON."""

import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from typer import Option

from wordsleuth._cli import options as shared
from wordsleuth._cli.keyboard import has_full_screen, read_line
from wordsleuth._cli.options import limit_of, notice
from wordsleuth._cli.outputs import check_writable
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError
from wordsleuth._games.daily import Daily, read_date
from wordsleuth._games.game import Game
from wordsleuth._games.record import save_game
from wordsleuth._games.setup import Settings
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import say


@takes_words()
def play(
    options: WordOptions,
    game: Annotated[str, shared.GAME] = "",
    host: shared.HostName = "honest",
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    strict: shared.Strict = False,
    secret: shared.Secret = None,
    ask_secret: Annotated[
        bool, Option("--ask-secret", help="Let someone else type the secret, unseen.")
    ] = False,
    hint: Annotated[str | None, Option(metavar="TEXT", help="A hint for your secret.")] = None,
    seed: shared.Seed = None,
    think: shared.Think = 1.0,
    daily: Annotated[bool, Option("--daily", help="Play today's puzzle.")] = False,
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="Play a past day's puzzle.")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Continue your unfinished game.")] = False,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Write the game to a file, for review.")
    ] = None,
    plain: Annotated[bool, Option("--plain", help="Play by lines, not full screen.")] = False,
    json: Annotated[bool, Option("--json", help="Read a guess and write an event a line.")] = False,
) -> None:
    """Guess the computer's word. By lines, ? gives a hint, ?? the meaning, and ! gives up.

    Example: wordsleuth play hangman --host evil
    """
    from wordsleuth._cli.lines import Events, Sentences, play_by_lines
    from wordsleuth._service.local import LocalPlayer

    if not (game or resume):
        raise InputError(say("Name a game, such as hangman, or give --resume."))
    player = LocalPlayer()
    game = game or player.resume().game.rules.name
    limit = limit_of(game, lives, guesses)
    settings = Settings(game, host, length, limit, hard, secret, hint, seed, think, strict)
    source = cache(partial(options.source, playing=True))
    check_writable("--record", record, [options.words, options.allowed])
    if daily or day is not None:
        if (
            ask_secret
            or options != WordOptions(language=options.language)
            or settings != Settings(game, hard=hard, strict=strict)
        ):
            raise InputError(
                say(
                    "The daily puzzle is the same for all: "
                    "only --language, --hard or --strict can change it."
                )
            )
        today = date.today()
        puzzle = Daily.of(game, today if day is None else read_date(day), today, options.language)
        saved = player.daily(puzzle, hard, strict)
        if strict and not saved.game.rules.strict:
            notice(say("You began this puzzle without --strict, and it stays so."))
        elif hard and not saved.game.rules.hard:
            notice(say("You began this puzzle without --hard, and it stays so."))
    elif resume:
        saved = player.resume(game)
        if ask_secret or options != WordOptions() or settings != Settings(game):
            notice(say("A resumed game keeps its own words, host and limits."))
    else:
        if ask_secret and secret is not None:
            raise InputError(say("Give --secret or --ask-secret, not both."))
        words = source(needs_secrets=secret is None and not ask_secret)
        start = partial(player.new_game, source=words)
        saved = player.start(_with_asked_secret(settings, start) if ask_secret else start(settings))

    def again() -> Game:
        afresh = replace(settings, secret=None, hint=None, seed=None, host=saved.game.host.name)
        return player.new_game(afresh, source(needs_secrets=True))

    on_move = partial(save_game, path=record) if record else None
    if on_move:
        on_move(saved.game)
    if json or plain or not has_full_screen():
        play_by_lines(player, saved, Events() if json else Sentences(), on_move)
    else:
        from wordsleuth._tui.app import run_app
        from wordsleuth._tui.pages.play import Play

        run_app(player, lambda shell: Play(shell, saved, again, on_move))


def _with_asked_secret(settings: Settings, start: Callable[[Settings], Game]) -> Game:
    from getpass import getpass

    if settings.host != "honest":
        raise InputError(
            say("Only the honest host takes a secret: leave out --host or --ask-secret.")
        )
    prompt = say("Secret (it will not show):") + " "
    while True:
        try:
            secret = getpass(prompt) if sys.stdin.isatty() else read_line()
            return start(replace(settings, secret=secret))
        except EOFError:
            raise InputError(say("No secret was typed.")) from None
        except InputError as error:
            # If another option is at fault, this raises too, and asking again would not help.
            length = settings.length or make_rules(settings.game).lengths[0]
            start(replace(settings, secret="a" * length))
            if not sys.stdin.isatty():
                raise
            notice(str(error).replace(f'"{secret}"', '"***"'))
