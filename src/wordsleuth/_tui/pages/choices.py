"""What can be chosen before a game, and the settings and words that the choices come to."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wordsleuth._errors import MostlySkipped
from wordsleuth._games.setup import Settings
from wordsleuth._games.summary import STRICT_HELP, THEME_LABELS, VOCABULARY_LABELS
from wordsleuth._players.hosts import HonestHost
from wordsleuth._players.roster import HOSTS
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_file
from wordsleuth._readers.reading import Reading
from wordsleuth._rules.base import Rules
from wordsleuth._rules.registry import DEFAULT_GAME, all_games
from wordsleuth._text import Message, say
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import LANGUAGES, alphabet_of
from wordsleuth._words.sources import WordSource

_LONGEST_OFFERED, _HIGHEST_LIMIT, _COLUMNS = 20, 26, 9
_FIND, _SWITCH = {"": Message("Find it for me")}, {"": Message("Off"), "on": Message("On")}
_ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman")
_ROLES = {"me": Message("I do"), "computer": Message("The computer"), "friend": Message("A friend")}
_PICTURES = {"snowman": Message("Snowman"), "gallows": Message("Gallows")}
_NOTES = {name: host.does for name, host in HOSTS.items()} | {
    "me": Message("The computer hides a word, and you find it."),
    "computer": Message("You think of a word, and the computer tries to find it."),
    "friend": Message("You type a secret word, and a friend finds it on this keyboard."),
    "common": Message("Words that most people know."),
    "kids": Message("Easy words for young players."),
    "rare": Message("Hard words, for experts."),
}


class Field(NamedTuple):
    """One thing to choose. `options` gives the label of each value."""

    name: str
    label: str
    options: dict[str, str]
    note: str = ""
    usual: str = ""
    """The default, if that is not the first option."""


class Choices:
    """The values chosen, by field name. One that does not suit the rest counts as the default."""

    def __init__(self, values: dict[str, str]) -> None:
        self.values = values
        self.columns: list[str] = []
        """The sheets and headings of the player's list, once it has been read."""

    @property
    def rules(self) -> Rules:
        """The chosen game's usual rules."""
        return all_games().get(self.values.get("game", ""), all_games()[DEFAULT_GAME])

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
        return value if value in field.options else field.usual or next(iter(field.options))

    def note(self, field: Field) -> str:
        """Return a line that explains a field as it is set."""
        note = _NOTES.get(self.value(field))
        return field.note or (say(note) if note else "")

    def __getitem__(self, name: str) -> str:
        """Return the value of a field by name, or nothing if the field does not apply."""
        return next((self.value(field) for field in self.fields() if field.name == name), "")

    def fields(self) -> Iterator[Field]:
        """Give the fields that apply, in the order of the form."""
        rules, games = self.rules, {name: rules.title for name, rules in all_games().items()}
        yield Field("game", say("Game"), games, say("Which game to play."))
        yield (role := Field("role", say("Who guesses"), _said(_ROLES)))
        if self.value(role) == "me":
            yield Field("host", say("Host"), {name: say(h.label) for name, h in HOSTS.items()})
            usual = rules.default_length
            lengths = _numbers([n for n in rules.lengths if 1 < n <= _LONGEST_OFFERED], usual)
            lengths = lengths if usual else {"": say("Any"), **lengths}
            note = say("How long the word is.")
            yield Field(f"{rules.name} length", say("Letters"), lengths, note, str(usual or ""))
        limits, note = _numbers(range(1, _HIGHEST_LIMIT + 1), rules.limit), say("More is easier.")
        yield Field(f"{rules.name} limit", rules.unit.limit_label, limits, note, str(rules.limit))
        if rules.has_hard_mode:
            note = say(STRICT_HELP) if self.values.get("hard") == "strict" else rules.hard_mode_help
            yield Field("hard", say("Hard mode"), _said(_SWITCH) | {"strict": say("Strict")}, note)
        if BOARDS[rules.board].has_picture:
            yield Field("picture", say("Picture"), _said(_PICTURES), say("What a miss draws."))
        yield from self._word_fields(self.value(role))

    def _word_fields(self, role: str) -> Iterator[Field]:
        languages = {code: language.label for code, language in LANGUAGES.items()}
        note = say("The first seven are built in. For another, bring a list of your own.")
        yield (language := Field("language", say("Language"), languages, note))
        if self.value(language) == "en" and not self.file and role != "friend":
            note = say("What the word is about.")
            yield (theme := Field("theme", say("Theme"), _said(THEME_LABELS), note))
            if not self.value(theme):
                yield Field("vocabulary", say("Vocabulary"), _said(VOCABULARY_LABELS))
        files = {self.file: Path(self.file).name, "": say("None")}
        note = say("Play with the words in a file of yours.")
        yield Field("file", say("Your own list"), files, note)
        if self.file:
            numbers = map(str, range(1, _COLUMNS + 1))
            names = [*self.columns, *numbers, "all", self.values.get("column", "")]
            columns = _said(_FIND) | {name: name for name in names if name}
            yield Field("column", say("Column"), columns, say("In a table, where the words are."))
            encodings = _said(_FIND) | {name: name for name in _ENCODINGS}
            note = say("Try another if accents look wrong.")
            yield Field("encoding", say("Encoding"), encodings, note)
        if self.file or role == "friend":
            note = say("If so, e does not reveal é.")
            yield Field("accents", say("Accents count"), _said(_SWITCH), note)

    def settings(self) -> Settings:
        """Return the settings for a game."""
        game = self.rules.name
        length = int(self[f"{game} length"] or 0) or None
        host = self["host"] or HonestHost.name
        limit, mode = int(self[f"{game} limit"]), self["hard"]
        return Settings(game, host, length, limit, bool(mode), strict=mode == "strict")

    def reading(self) -> Reading:
        """Return what is understood of the player's own list."""
        column, encoding = self["column"] or None, self["encoding"] or None
        try:
            reading = read_file(self.file, self.alphabet, column=column, encoding=encoding)
        except MostlySkipped as refusal:
            self.columns = self.columns or list(refusal.reading.choices)
            raise
        self.columns = self.columns if column and self.columns else list(reading.choices)
        return reading

    def source(self) -> WordSource:
        """Return the chosen words."""
        return choose_words(
            self.reading().lexicon if self.file else None,
            self.alphabet,
            vocabulary=self["vocabulary"] or None,
            theme=self["theme"] or None,
            playing=True,
            needs_secrets=self["role"] == "me",
        )


def _said(labels: Mapping[str, str]) -> dict[str, str]:
    return {value: say(label) for value, label in labels.items()}


def _numbers(offered: Iterable[int], usual: int | None) -> dict[str, str]:
    """Return numbers as options. A game's usual one is among them, however large."""
    return {str(n): str(n) for n in sorted({*offered, usual or 0}) if n}
