"""Two players at one keyboard: one hides a word, and the other finds it."""

from dataclasses import replace
from functools import partial

from wordsleuth._errors import WordsleuthError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import keyboard
from wordsleuth._tui.pages import play
from wordsleuth._tui.shell.page import Question
from wordsleuth._tui.shell.stack import Shell
from wordsleuth._words.sources import WordSource


def ask_secret(shell: Shell, settings: Settings, source: WordSource) -> None:
    """Ask one player for a secret and a hint, then open the game for the other."""
    depth, rules = len(shell.pages), make_rules(settings.game, source.alphabet)
    title = f"{rules.title} for two"

    def ask(page: Question) -> None:
        page.buttons = partial(keyboard, rules.alphabet, {}, airy=True, typing=True, more=" ")
        shell.open(page)

    def take_secret(secret: str) -> None:
        try:
            rules.read_secret(secret)
        except WordsleuthError:  # its message would show the secret
            first.text, lengths = "", f"{rules.lengths[0]} to {rules.lengths[-1]}"
            first.say(
                f"A {rules.title} word has {lengths} letters, and no digits. Try again.", d.BAD
            )
        else:
            question = "Type a hint for your friend, or just press Enter."
            ask(Question(shell, title, question, partial(take_hint, secret)))

    def take_hint(secret: str, hint: str) -> None:
        def make() -> Game:
            return new_game(replace(settings, secret=secret, hint=hint.strip() or None), source)

        play.start(shell, make, show=show)

    def swap() -> None:
        shell.replace_from(depth)
        ask_secret(shell, settings, source)

    def show(page: play.Play) -> None:
        page.next_round = swap
        hint = page.saved.game.hint and f" The hint is: {page.scene.meaning_hint}"
        page.say(f"Now it is your friend's turn!{hint or ''}", d.ACCENT)
        shell.replace_from(depth, page)

    question = "Ask your friend to look away. Then type your secret word."
    ask(first := Question(shell, title, question, take_secret, hidden=True))
