"""From a teacher's list and choices to the games of a lesson."""

import random
from typing import NamedTuple

from msgspec import Struct

from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game, suited
from wordsleuth._rules.base import Rules
from wordsleuth._rules.registry import DEFAULT_GAME, make_rules
from wordsleuth._text import Message, say
from wordsleuth._words.alphabet import SEPARATORS
from wordsleuth._words.articles import without_articles
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource

MOST_WORDS = 100
NO_USABLE_WORD = Message("No word in the list can be used in {game}.")


class Lesson(Struct, frozen=True):
    """What a teacher chooses before a room opens. Its fields are a stored format."""

    title: str = ""
    game: str = DEFAULT_GAME
    limit: int | None = None
    picture: str = "snowman"
    shows_hints: bool = True
    list_id: str = ""
    """The stored list that the words came from, which is deleted with the room."""
    puzzles: tuple[str, ...] = ()
    """Once the room is open, the puzzle of each word. These ids never leave the server."""

    @property
    def rules(self) -> Rules:
        """The game's rules, whatever the alphabet."""
        return make_rules(self.game, limit=self.limit)


class Plan(NamedTuple):
    """The words of a list that a game can use, and for each of the others the reason why not."""

    usable: list[str]
    unusable: dict[str, str]


def plan(lesson: Lesson, words: Lexicon) -> Plan:
    """Return a list's spellings, sorted by whether the lesson's game can use them."""
    rules, found = make_rules(lesson.game, words.alphabet, lesson.limit), Plan([], {})
    words = words if rules.separators else without_articles(words)
    phrase = say("A {game} word has no spaces, hyphens or apostrophes.", game=rules.title)
    for spelling in map(words.spelling, words):
        try:
            rules.read_secret(spelling)
        except InputError as error:
            is_phrase = not set(SEPARATORS).isdisjoint(words.alphabet.fold(spelling))
            found.unusable[spelling] = phrase if is_phrase and not rules.separators else str(error)
        else:
            found.usable.append(spelling)
    return found


def games_for(
    lesson: Lesson, source: WordSource, most: int = MOST_WORDS, *, shuffled: bool = False
) -> list[Game]:
    """Return an unplayed game for each of the first `most` usable words, or for a random few."""
    source = suited(lesson.game, source)
    words = plan(lesson, source.all_secrets()).usable
    if not words:
        raise WordListError(say(NO_USABLE_WORD, game=lesson.rules.title))
    if shuffled:
        random.SystemRandom().shuffle(words)
    hint = source.all_secrets().hint
    chosen = words[: min(most, MOST_WORDS)]
    each = (Settings(lesson.game, limit=lesson.limit, secret=w, hint=hint(w)) for w in chosen)
    return [new_game(settings, source) for settings in each]
