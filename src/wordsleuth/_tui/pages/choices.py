"""What can be chosen before a game, and the settings and words that the choices come to."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordsleuth._games.setup import Settings
from wordsleuth._players.hosts import HonestHost
from wordsleuth._players.roster import HOSTS
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_file
from wordsleuth._readers.reading import Reading
from wordsleuth._rules.base import Rules
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._tui.boards.pictures import PICTURES
from wordsleuth._words import english
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.languages import LANGUAGES, alphabet_of
from wordsleuth._words.sources import WordSource

_LONGEST_OFFERED, _HIGHEST_LIMIT, _COLUMNS = 20, 26, 9
_FIND, _SWITCH = {"": "Find it for me"}, {"": "Off", "on": "On"}
_ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman")
_ROLES = {"me": "I do", "computer": "The computer", "friend": "A friend"}
_NOTES = {name: host.does for name, host in HOSTS.items()} | {
    "me": "The computer hides a word, and you find it.",
    "computer": "You think of a word, and the computer tries to find it.",
    "friend": "You type a secret word, and a friend finds it on this keyboard.",
    "common": "Words that most people know.",
    "kids": "Easy words for young players.",
    "rare": "Hard words, for experts.",
}


class Field(NamedTuple):
    """One thing to choose. `options` gives the label of each value."""

    name: str
    label: str
    options: dict[str, str]
    default: str
    note: str = ""


class Choices:
    """The values chosen, by field name. One that does not suit the rest counts as the default."""

    def __init__(self, values: dict[str, str]) -> None:
        self.values = values
        self.columns: list[str] = []
        """The sheets and headings of the player's list, once it has been read."""

    @property
    def rules(self) -> Rules:
        """The chosen game's usual rules."""
        game = self.values.get("game", "")
        return make_rules(game if game in all_games() else next(iter(all_games())))

    @property
    def file(self) -> str:
        """The path of the player's own list, or nothing."""
        return self.values.get("file", "")

    @property
    def alphabet(self) -> Alphabet:
        """The chosen language's alphabet."""
        return alphabet_of(self["language"], accents=bool(self["accents"]))

    def value(self, field: Field) -> str:
        """Return the value of a field."""
        value = self.values.get(field.name)
        return value if value in field.options else field.default

    def note(self, field: Field) -> str:
        """Return a line that explains a field as it is set."""
        return field.note or _NOTES.get(self.value(field), "")

    def __getitem__(self, name: str) -> str:
        """Return the value of a field by name, or nothing if the field does not apply."""
        return next((self.value(field) for field in self.fields() if field.name == name), "")

    def fields(self) -> Iterator[Field]:
        """Give the fields that apply, in the order of the form."""
        rules = self.rules
        yield Field("game", "Game", _named(all_games()), rules.name, "Which game to play.")
        yield (role := Field("role", "Who guesses", _ROLES, "me"))
        if self.value(role) == "me":
            yield Field("host", "Host", _named(HOSTS), HonestHost.name)
            lengths = {str(n): str(n) for n in rules.lengths if 1 < n <= _LONGEST_OFFERED}
            lengths = lengths if rules.default_length else {"": "Any", **lengths}
            usual = str(rules.default_length or "")
            yield Field(f"{rules.name} length", "Letters", lengths, usual, "How long the word is.")
        limits = {str(n): str(n) for n in range(1, _HIGHEST_LIMIT + 1)}
        counted = rules.limit_name[1].capitalize()
        yield Field(f"{rules.name} limit", counted, limits, str(rules.limit), "More is easier.")
        if rules.has_hard_mode:
            yield Field("hard", "Hard mode", _SWITCH, "", rules.hard_mode_help)
        if rules.guesses_letters:
            yield Field("picture", "Picture", _named(PICTURES), "snowman", "What a miss draws.")
        yield from self._word_fields(self.value(role))

    def _word_fields(self, role: str) -> Iterator[Field]:
        languages = {code: language.label for code, language in LANGUAGES.items()}
        note = "For a language other than English, bring a list of your own."
        yield (language := Field("language", "Language", languages, "en", note))
        if self.value(language) == "en" and not self.file and role != "friend":
            themes = {"": "Anything", **_named(english.themes())}
            yield (theme := Field("theme", "Theme", themes, "", "What the word is about."))
            if not self.value(theme):
                yield Field("vocabulary", "Vocabulary", _named(VOCABULARIES), VOCABULARIES[0])
        files = {"": "None"} | {self.file: Path(self.file).name or "None"}
        yield Field("file", "Your own list", files, "", "Play with the words in a file of yours.")
        if self.file:
            numbers = map(str, range(1, _COLUMNS + 1))
            names = [*self.columns, *numbers, "all", self.values.get("column", "")]
            columns = _FIND | {name: name for name in names if name}
            yield Field("column", "Column", columns, "", "In a table, where the words are.")
            encodings = _FIND | {name: name for name in _ENCODINGS}
            yield Field("encoding", "Encoding", encodings, "", "Try another if accents look wrong.")
        if self.file or role == "friend":
            yield Field("accents", "Accents count", _SWITCH, "", "If so, e does not reveal é.")

    def settings(self) -> Settings:
        """Return the settings for a game."""
        game = self.rules.name
        length = int(self[f"{game} length"] or 0) or None
        host = self["host"] or HonestHost.name
        return Settings(game, host, length, int(self[f"{game} limit"]), bool(self["hard"]))

    def reading(self) -> Reading | None:
        """Return what is understood of the player's own list, if there is one."""
        if not self.file:
            return None
        column, encoding = self["column"] or None, self["encoding"] or None
        reading = read_file(self.file, self.alphabet, column=column, encoding=encoding)
        self.columns = self.columns if column and self.columns else list(reading.choices)
        return reading

    def source(self, reading: Reading | None) -> WordSource:
        """Return the chosen words."""
        return choose_words(
            reading.lexicon if reading else None,
            self.alphabet,
            vocabulary=self["vocabulary"] or None,
            theme=self["theme"] or None,
            playing=True,
            needs_secrets=self["role"] == "me",
        )


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name.capitalize() for name in names}
