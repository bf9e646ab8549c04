"""What can be chosen before a game, and the settings and words that the choices come to."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordsleuth._games.setup import Settings
from wordsleuth._players.hosts import HOSTS, HonestHost
from wordsleuth._rules import GAMES, make_rules
from wordsleuth._rules.base import Rules
from wordsleuth._tui.advice import HOST_NOTES
from wordsleuth._tui.pictures import PICTURES
from wordsleuth._words import english
from wordsleuth._words.languages import LANGUAGES
from wordsleuth._words.readers import Reading, read_file
from wordsleuth._words.sources import VOCABULARIES, WordSource, choose_words

_LONGEST_OFFERED, _HIGHEST_LIMIT, _COLUMNS = 20, 26, 9
_ROLES = {"me": "I do", "computer": "The computer", "friend": "A friend"}
_NOTES = HOST_NOTES | {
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

    @property
    def rules(self) -> Rules:
        """The chosen game's usual rules."""
        game = self.values.get("game", "")
        return make_rules(game if game in GAMES else next(iter(GAMES)))

    @property
    def file(self) -> str:
        """The path of the player's own list, or nothing."""
        return self.values.get("file", "")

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
        yield Field("game", "Game", _named(GAMES), rules.name, "Which game to play.")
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
            note = "In hard mode, each guess must use the letters found so far."
            yield Field("hard", "Hard mode", {"": "Off", "on": "On"}, "", note)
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
                yield Field("vocabulary", "Words", _named(VOCABULARIES), VOCABULARIES[0])
        files = {"": "None"} | {self.file: Path(self.file).name or "None"}
        yield Field("file", "My own list", files, "", "Play with the words in a file of yours.")
        if self.file:
            columns = {"": "Find it for me"} | {str(n): str(n) for n in range(1, _COLUMNS + 1)}
            yield Field("column", "Column", columns, "", "In a table, where the words are.")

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
        return read_file(self.file, self["language"], column=self["column"] or None)

    def source(self, reading: Reading | None) -> WordSource:
        """Return the chosen words."""
        return choose_words(
            reading.lexicon if reading else None,
            self["language"],
            vocabulary=self["vocabulary"] or None,
            theme=self["theme"] or None,
            playing=True,
            needs_secrets=self["role"] == "me",
        )


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name.capitalize() for name in names}
