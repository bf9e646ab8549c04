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
from wordsleuth._words.articles import bare_spellings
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
    """The stored list that the words came from, which goes with the room unless it has a name."""
    puzzles: tuple[str, ...] = ()
    """Once the room is open, the puzzle of each word. These ids never leave the server."""
    most: int | None = None
    shuffled: bool = False
    is_practice: bool = False
    """Whether pupils play it in their own time, as often as they like."""
    opened_at: float | None = None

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
    entries, firsts = list(map(words.spelling, words)), dict[str, str]()
    spellings = entries if rules.separators else bare_spellings(words)
    for entry, spelling in zip(entries, spellings, strict=True):
        first = firsts.setdefault(words.alphabet.fold(spelling), entry)
        if first != entry:
            found.unusable[entry] = say(
                "Without its article, it is the same as {word}.", word=first
            )
        elif fault := _fault_of(spelling, rules):
            found.unusable[spelling] = fault
        else:
            found.usable.append(spelling)
    return found


def _fault_of(spelling: str, rules: Rules) -> str | None:
    try:
        rules.read_secret(spelling)
    except InputError as error:
        if rules.separators or set(SEPARATORS).isdisjoint(rules.alphabet.fold(spelling)):
            return str(error)
        return say("A {game} word has no spaces, hyphens or apostrophes.", game=rules.title)
    return None


def games_for(lesson: Lesson, source: WordSource) -> list[Game]:
    """Return an unplayed game for each word: the first usable ones, or a random few."""
    source = suited(lesson.game, source)
    words = plan(lesson, source.all_secrets()).usable
    if not words:
        raise WordListError(say(NO_USABLE_WORD, game=lesson.rules.title))
    if lesson.shuffled:
        random.SystemRandom().shuffle(words)
    hint = source.all_secrets().hint
    chosen = words[: lesson.most or MOST_WORDS]
    each = (Settings(lesson.game, limit=lesson.limit, secret=w, hint=hint(w)) for w in chosen)
    return [new_game(settings, source) for settings in each]
