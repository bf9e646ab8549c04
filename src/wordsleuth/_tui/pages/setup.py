"""The form before a game, and the questions that lead from it to the game."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from wordsleuth._games.setup import lenient, suited
from wordsleuth._games.summary import sample
from wordsleuth._readers.reading import Reading
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import Message, for_forms, say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.pages import play, stump
from wordsleuth._tui.pages.choices import Choices, Field
from wordsleuth._tui.pages.files import FilePicker
from wordsleuth._tui.pages.two_players import ask_secret
from wordsleuth._tui.shell import preferences
from wordsleuth._tui.shell.controls import moved
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.plain_pages import Item, Menu, Paragraphs
from wordsleuth._words.languages import BUILT_IN
from wordsleuth._words.sources import WordSource

_LABEL, _VALUE = 14, 24
_WORDS_SHOWN, _SKIPPED_SHOWN = 40, 50
_STEPS = {"left": -1, "less": -1, "right": 1, "more": 1}


class Setup(Page):
    """Every choice has a default, so Enter alone begins a game."""

    title = Message("New game")

    def __init__(self, shell: Shell, **given: str) -> None:
        """Take the choices made on the home page; the others are as they were last time."""
        super().__init__(shell)
        self.choices = Choices(shell.preferences | given)
        self.selected = int("game" not in given)
        """0 is Start, and the fields follow."""

    @property
    def field(self) -> Field | None:
        """The field that the pointer is on."""
        return [None, *self.choices.fields()][self.selected]

    def draw(self, width: int, height: int) -> d.Block:
        pointer, style = (" ", d.KEY) if self.selected else ("▸", d.GOOD + d.FILLED + d.IN_VIEW)
        start = d.button(pointer + d.middled(say("Start"), 12), "start", style)
        fields = list(self.choices.fields())
        labels = max(_LABEL, *(len(field.label) for field in fields))
        values = min(_VALUE, width - labels - 8)
        rows = [self._row(index, field, labels, values) for index, field in enumerate(fields, 1)]
        # Room for the longest form keeps the rows under the mouse as fields come and go.
        return d.stacked([start], d.filled(rows, min(13, height - 2)))

    def _row(self, index: int, field: Field, labels: int, values: int) -> Text:
        value, click = field.options[self.choices.value(field)], d.presses(f"open:{index}")
        pointer, dim, lit = " ", d.QUIET, d.STRONG
        if index == self.selected:
            pointer, dim, lit = "▸", d.ACCENT + d.IN_VIEW, d.ACCENT + d.FILLED
        name = d.line(f"{pointer} {field.label:{labels}}", dim + click)
        shown = d.padded(d.line(d.middled(value, values), lit + click), values)
        return name + d.button("◂", f"less:{index}") + shown + d.button("▸", f"more:{index}")

    def commands(self) -> list[Command]:
        field, has_file = self.field, self.choices.file
        is_file = field and field.name == "file"
        lacks_file = is_file and not has_file
        label = say("Pick a file") if is_file else say("See all")
        return [
            Command("enter", say("Start"), self._start, not lacks_file),
            Command("enter" if lacks_file else " ", label, self._open, field),
            Command("1", say("Check the list"), partial(self._read, self._report), has_file),
            *super().commands(),
        ]

    def prompt(self) -> str:
        if field := self.field:
            how = say("Change it with ← →.") if len(field.options) > 1 else ""
            return sentences(self.choices.note(field), how)
        return say("Press Enter to play, or use ↑ ↓ to change something first.")

    def on_key(self, key: str) -> None:
        self.tell()
        key, is_click, row = key.partition(":") if len(key) > 1 else (key, "", "")
        fields = list(self.choices.fields())
        self.selected = min(int(row), len(fields)) if is_click else self.selected
        self.selected = moved(self.selected, key, len(fields) + 1)
        if key == "start":
            self._start()
        elif (field := self.field) and key in _STEPS and len(values := list(field.options)) > 1:
            index = values.index(self.choices.value(field)) + _STEPS[key]
            self._set(field, values[index % len(values)])
        elif key == "open" or key in _STEPS:
            self._open()

    def _point_at(self, name: str) -> None:
        self.selected = 1 + [field.name for field in self.choices.fields()].index(name)

    def _set(self, field: Field, value: str) -> None:
        self.choices.values[field.name] = value
        self._point_at(field.name)
        if field.name == "file":
            self.choices.values |= {"column": "", "encoding": ""}
        if self.choices.file and field.name in ("file", "language", "column", "encoding"):
            self._read(lambda read: self.tell(for_forms(sentences(read.summary, read.warning))))

    def _read(self, then: Callable[[Reading], None]) -> None:
        self.shell.run(self.choices.reading, then, say("Reading"), hold=True)

    def _report(self, reading: Reading) -> None:
        notes = [d.line(for_forms(note), d.NEAR) for note in reading.notes]
        words = d.line(sample(reading.lexicon, _WORDS_SHOWN))
        lines = [*d.spaced([d.line(reading.summary, d.STRONG), words, *notes]), d.line()]
        for entries in (reading.doubtful, reading.skipped):
            lines += [d.line(for_forms(entry.report)) for entry in entries[:_SKIPPED_SHOWN]]
        self.shell.open(Paragraphs(self.shell, say("How your list is read"), lines))

    def _open(self) -> None:
        """Show every value of the field that the pointer is on."""
        if (field := self.field) is None:
            return

        def pick(value: str) -> None:
            self.shell.back()
            self._set(field, value)

        if field.name == "file":
            self.shell.open(FilePicker(self.shell, self.choices.file, pick))
            return
        items = [Item(label, "", partial(pick, value)) for value, label in field.options.items()]
        selected = list(field.options).index(self.choices.value(field))
        menu = Menu(self.shell, field.label, items, selected)
        if any(item.label.isdecimal() for item in items):
            menu.shortcuts = ""
        self.shell.open(menu)

    def _start(self) -> None:
        choices = self.choices
        if choices["role"] == "me" and choices["language"] not in BUILT_IN and not choices.file:
            self._point_at("file")
            advice = say("This language has no built-in words. Press Enter to pick a list.")
            self.tell(advice, d.NEAR)
            return
        self.shell.preferences = dict(choices.values)
        self.shell.run(partial(preferences.save, preferences.CHOICES, self.shell.preferences))
        self.shell.run(choices.source, self._begin, say("Loading words"), hold=True)

    def _begin(self, source: WordSource) -> None:
        lax = say("No dictionary is installed for this language, so any letters count as a word.")

        def show(page: Page) -> None:
            page.tell(lax if source.notice else "")
            self.shell.open(page)

        settings, role = self.choices.settings(), self.choices["role"]
        if role == "computer":
            rules = make_rules(
                settings.game, source.alphabet, settings.limit, settings.hard, settings.strict
            )
            stump.ask_length(self.shell, rules, suited(settings.game, source))
        elif role == "friend":
            ask_secret(self.shell, settings, lenient(source))
        else:
            make = partial(self.shell.player.new_game, settings, lenient(source))
            play.start(self.shell, make, show, make)
