"""The form before a game, and the questions that lead from it to the game."""

from functools import partial

from rich.text import Text

from wordsleuth._games.setup import Settings, lenient, new_game, suited
from wordsleuth._readers.reading import Reading
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import for_forms, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.pages import play, stump
from wordsleuth._tui.pages.choices import Choices, Field
from wordsleuth._tui.pages.explanations import list_report
from wordsleuth._tui.pages.files import FilePicker
from wordsleuth._tui.pages.two_players import ask_secret
from wordsleuth._tui.shell.page import Command, Item, Menu, Page, Paragraphs, moved
from wordsleuth._tui.shell.stack import Shell
from wordsleuth._words.sources import WordSource

_LABEL, _VALUE = 14, 24


class Setup(Page):
    """Every choice has a default, so Enter alone begins a game."""

    title = "New game"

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

    def draw(self, width: int, height: int) -> Block:
        on_start = not self.selected
        label = f"{'▸' if on_start else ' '}   Start    "
        style = d.GOOD + d.FILLED + d.IN_VIEW if on_start else d.KEY
        start = [d.button(label, "start", style)]
        rows = [self._row(index, field) for index, field in enumerate(self.choices.fields(), 1)]
        # Room for the longest form keeps the rows under the mouse as fields come and go.
        filler = [Text()] * (min(13, height - 2) - len(rows))
        return d.stacked(start, rows + filler)

    def _row(self, index: int, field: Field) -> Text:
        selected, value = index == self.selected, field.options[self.choices.value(field)]
        name = d.line(f"{'▸' if selected else ' '} {field.label:{_LABEL}}")
        name.stylize((d.ACCENT + d.IN_VIEW if selected else d.QUIET) + d.presses(f"open:{index}"))
        shown = d.padded(d.line(value.center(_VALUE)), _VALUE)
        shown.stylize((d.ACCENT + d.FILLED if selected else d.STRONG) + d.presses(f"open:{index}"))
        return d.joined(
            [name, d.button("◂", f"less:{index}"), shown, d.button("▸", f"more:{index}")]
        )

    def commands(self) -> list[Command]:
        start = Command("enter", "Start", self._start)
        read = partial(self.shell.run, self.choices.reading, self._show_list, "Reading", hold=True)
        rest = [Command("1", "Check the list", read)] * bool(self.choices.file) + super().commands()
        if (field := self.field) is None:
            return [start, *rest]
        see_all = Command(" ", "See all", partial(self._open, field))
        if field.name == "file":
            see_all = see_all._replace(label="Pick a file")
            start = start if self.choices.file else see_all._replace(key="enter")
        return [start, *[see_all] * (start.label != see_all.label), *rest]

    def prompt(self) -> str:
        if field := self.field:
            return self.choices.note(field) + " Change it with ← →." * (len(field.options) > 1)
        return "Press Enter to play, or use ↑ ↓ to change something first."

    def on_key(self, key: str) -> None:
        self.say()
        key, is_click, row = key.partition(":") if len(key) > 1 else (key, "", "")
        fields = list(self.choices.fields())
        self.selected = min(int(row), len(fields)) if is_click else self.selected
        self.selected = moved(self.selected, key, len(fields) + 1)
        if key == "start":
            self._start()
        elif (field := self.field) and key == "open":
            self._open(field)
        elif field and (step := {"left": -1, "less": -1, "right": 1, "more": 1}.get(key)):
            values = list(field.options)
            if len(values) == 1:
                self._open(field)
            else:
                self._set(
                    field, values[(values.index(self.choices.value(field)) + step) % len(values)]
                )

    def _set(self, field: Field, value: str) -> None:
        self.choices.values[field.name] = value
        self.selected = 1 + [other.name for other in self.choices.fields()].index(field.name)
        if field.name == "file":
            self.choices.values |= {"column": "", "encoding": ""}
        if self.choices.file and field.name in ("file", "language", "column", "encoding"):
            self.shell.run(self.choices.reading, self._sum_up, "Reading", hold=True)

    def _sum_up(self, reading: Reading | None) -> None:
        if reading:
            self.say(for_forms(sentences(reading.summary, *reading.notes)))

    def _show_list(self, reading: Reading | None) -> None:
        if reading:
            self.shell.open(Paragraphs(self.shell, "How your list is read", list_report(reading)))

    def _open(self, field: Field) -> None:
        def pick(value: str) -> None:
            self.shell.back()
            self._set(field, value)

        if field.name == "file":
            self.shell.open(FilePicker(self.shell, self.choices.file, pick))
            return
        items = [Item(label, "", partial(pick, value)) for value, label in field.options.items()]
        selected = list(field.options).index(self.choices.value(field))
        menu = Menu(self.shell, field.label, items, selected)
        menu.numbered = not any(item.label.isdecimal() for item in items)
        self.shell.open(menu)

    def _start(self) -> None:
        choices = self.choices
        if choices["role"] == "me" and choices["language"] != "en" and not choices.file:
            self.selected = 1 + [field.name for field in choices.fields()].index("file")
            self.say(
                "Only English words are built in. Press Enter to pick a list of words.", d.NEAR
            )
            return
        self.shell.remember(choices.values)
        begin = {"me": self._play, "computer": self._stump, "friend": self._ask_secret}
        work = partial(begin[choices["role"]], choices.settings())
        self.shell.run(lambda: choices.source(choices.reading()), work, "Loading words", hold=True)

    def _play(self, settings: Settings, source: WordSource) -> None:
        make = partial(new_game, settings, lenient(source))
        play.start(self.shell, make, make, show=partial(self._show, source))

    def _show(self, source: WordSource, page: Page) -> None:
        if source.notice:
            page.say(
                "No dictionary is installed for this language, so any letters count as a word."
            )
        self.shell.open(page)

    def _stump(self, settings: Settings, source: WordSource) -> None:
        rules = make_rules(settings.game, source.alphabet, settings.limit, settings.hard)
        stump.ask_length(self.shell, rules, suited(settings.game, source))

    def _ask_secret(self, settings: Settings, source: WordSource) -> None:
        ask_secret(self.shell, settings, lenient(source))
