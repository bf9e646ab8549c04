"""Two players at one keyboard: one hides a word, and the other finds it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from wordsleuth._errors import InputError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, check_has_keys, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import keyboard
from wordsleuth._tui.pages import play
from wordsleuth._tui.shell.page import Shell
from wordsleuth._tui.shell.plain_pages import Question
from wordsleuth._words.sources import WordSource


def ask_secret(shell: Shell, settings: Settings, source: WordSource) -> None:
    """Ask one player for a secret and a hint, then open the game for the other."""
    depth, rules = len(shell.pages), make_rules(settings.game, source.alphabet)

    def ask(question: str, answer: Callable[[str], None]) -> Question:
        page = Question(shell, say("{game} for two", game=rules.title), question, answer)
        page.buttons = partial(keyboard, rules.alphabet, {}, typing=" ")
        shell.open(page)
        return page

    def take_secret(secret: str) -> None:
        check_has_keys(secret)
        try:
            rules.read_secret(secret)
        except InputError:  # its message would show the secret
            about = {"game": rules.title, "least": rules.lengths[0], "most": rules.lengths[-1]}
            rule = say("A {game} word has {least} to {most} letters, and no digits.", **about)
            first.text = ""
            first.tell(sentences(rule, say("Try again.")), d.BAD)
        else:
            ask(
                say("Type a hint for your friend, or just press Enter."), partial(take_hint, secret)
            )

    def take_hint(secret: str, hint: str) -> None:
        def make() -> Game:
            return new_game(replace(settings, secret=secret, hint=hint.strip() or None), source)

        play.start(shell, make, show)

    def swap() -> None:
        shell.replace_from(depth)
        ask_secret(shell, settings, source)

    def show(page: play.Play) -> None:
        page.next_round = swap
        hint = page.saved.game.hint and say("The hint is: {hint}", hint=page.scene.meaning_hint)
        page.tell(sentences(say("Now it is your friend's turn!"), hint), d.ACCENT)
        shell.replace_from(depth, page)

    first = ask(say("Ask your friend to look away. Then type your secret word."), take_secret)
    first.hidden = True
