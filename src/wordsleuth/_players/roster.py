"""The built-in hosts, by name."""

from typing import NamedTuple

from wordsleuth._errors import InputError
from wordsleuth._players.hosts import EvilHost
from wordsleuth._text import Message, quote, say
from wordsleuth._words.lexicon import Lexicon


class HostTexts(NamedTuple):
    """Messages to `say` of a host. `title` names a game that is played against it."""

    label: str
    title: str
    does: str


HOSTS = {
    "honest": HostTexts(
        Message("Honest"), "{game}", Message("Picks a word at the start, and sticks to it.")
    ),
    "evil": HostTexts(
        Message("Evil"),
        Message("Evil {game}"),
        Message("Picks no word: it dodges your guesses, yet never lies."),
    ),
    "diabolical": HostTexts(
        Message("Diabolical"),
        Message("Diabolical {game}"),
        Message("Dodges, and plans ahead to beat you, yet never lies."),
    ),
}


def dodging_host(
    name: str,
    words: Lexicon,
    think: float = 1.0,
    dictionary: Lexicon | None = None,
    *,
    wait: bool = False,
) -> EvilHost:
    """Return the host without a secret that has this name.

    It may `think` for so many seconds, and expects guesses from `words` and `dictionary`. A game
    never has it `wait` for the compiler, but a measurement does.
    """
    if name == EvilHost.name:
        return EvilHost(words)
    if name == "diabolical":
        from wordsleuth._players.diabolical import DiabolicalHost

        return DiabolicalHost(words, think, dictionary, wait=wait)
    about = {"name": quote(name), "names": ", ".join(HOSTS)}
    raise InputError(say("Unknown host {name}: choose {names}.", **about))
