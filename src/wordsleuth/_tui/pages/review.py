"""A game's review, with an evil host's dodges."""

from functools import partial

from rich.text import Text

from wordsleuth._games.review import Review, ReviewedTurn, ShownFamily, largest, review
from wordsleuth._games.summary import perfect_play
from wordsleuth._service.saved import SavedGame
from wordsleuth._text import count, some_of
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import visible
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.page import Command, Page, menu_row, moved
from wordsleuth._tui.shell.stack import Shell

_FAMILIES_SHOWN = 5
_WIDEST_CELL = 20


class ReviewPage(Page):
    """The graded turns, and more about the one that the pointer is on."""

    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        super().__init__(shell)
        self.game = saved.game
        self.title = "Review" if self.game.host.secret else "How it dodged"
        self.review: Review | None = None
        self.selected = 0
        self.is_exact = False

    def enter(self) -> None:
        self.shell.run(partial(review, self.game), self._show, "Looking back over your game")

    def commands(self) -> list[Command]:
        can_prove = bool(self.review and self.review.turns) and not self.is_exact
        return [Command("3", "Perfect play", self._prove)] * can_prove + super().commands()

    def _prove(self) -> None:
        """Add the exact figures. They may need compiling, so they wait to be asked for."""

        def show(found: Review) -> None:
            self.review, self.is_exact = found, True
            proved = (index for index, turn in enumerate(found.turns) if turn.exact_best)
            self.selected = next(proved, self.selected)

        work = partial(review, self.game, exact=True, notice=self.shell.notice)
        self.shell.run(work, show, "Working out perfect play")

    def _exact(self, turn: ReviewedTurn) -> str:
        if turn.exact_best is None:
            why = "there was nothing to work out" if turn.before < 2 else "too many words fitted"
            return f"No exact figures for this turn: {why}."
        text = perfect_play(turn.exact_best, self.game.rules)
        guess = self._upper(turn.guess)
        if turn.exact and turn.exact.mean is not None:
            return (
                f"{text} With your {guess}: {turn.exact.mean:.2f}, or {turn.exact.worst} at most."
            )
        return text + f" After your {guess}, no win was sure." * bool(
            turn.exact and turn.exact_best.worst
        )

    def _show(self, found: Review) -> None:
        self.review = found
        if found.turns:
            self.status = f"Skill {found.skill} · Luck {found.luck}"

    def prompt(self) -> str:
        if not (self.review and self.review.turns):
            return ""
        if self.is_exact:
            return self._exact(self.review.turns[self.selected])
        if self.game.host.secret is None and self.review.secret_fits:
            word = self._upper(self.review.secret or "")
            return f"It never lied: {word} fits every answer. Use ↑ ↓ to see each dodge."
        return "Skill 100 is as good as the best guess. Luck 50 is ordinary. Use ↑ ↓ or click."

    def on_key(self, key: str) -> None:
        if key.startswith("item:"):
            self.selected = int(key.removeprefix("item:"))
        elif self.review and self.review.turns:
            self.selected = moved(self.selected, key, len(self.review.turns))

    def draw(self, width: int, height: int) -> Block:
        if self.review is None:
            return []
        if not (turns := self.review.turns):
            return [d.line("You made no guess, so there is nothing to look back on.")]
        width = min(width, 78)
        detail_height = _FAMILIES_SHOWN + 3 if turns[0].families else 3
        detail = self._detail(turns[self.selected], width)
        detail += [Text()] * (detail_height - len(detail))
        header, *rows = self._table(turns, width)
        room = max(3, height - detail_height - 2)
        first = max(0, min(self.selected - room // 2, len(rows) - room))
        hidden = len(rows) - room
        rule = f" turn {self.selected + 1} of {len(rows)} " if hidden > 0 else ""
        return [
            header,
            *rows[first : first + room],
            d.line(rule.center(width, "─"), d.FAINT),
            *detail,
        ]

    def _table(self, turns: tuple[ReviewedTurn, ...], width: int) -> Block:
        names = ["", "Guess", "Clue", "Words left", "Skill", "Luck", "Best"]
        table = [[d.line(name, d.QUIET) for name in names]]
        for number, turn in enumerate(turns, 1):
            best = "✓" if turn.skill == 100 else self._upper(turn.best or "")
            played = [d.line(str(number)), d.line(self._upper(turn.guess)), self._clue(turn.clue)]
            figures = f"{turn.before:,} → {turn.after:,}", f"{turn.skill:4}", f"{turn.luck:3}", best
            table.append(played + [d.line(text) for text in figures])
        widths = [min(_WIDEST_CELL, d.width_of(list(cells))) for cells in zip(*table, strict=True)]
        gap = max(1, min(5, (width - 4 - sum(widths)) // (len(names) - 1)))
        header, *rows = (d.joined(map(d.padded, cells, widths), gap) for cells in table)
        return [
            d.padded(d.indented([header], 3)[0], width),
            *(menu_row(row, width, i == self.selected, f"item:{i}") for i, row in enumerate(rows)),
        ]

    def _detail(self, turn: ReviewedTurn, width: int) -> Block:
        guess = self._upper(turn.guess)
        if not turn.families:
            words = some_of(turn.words, turn.after) if turn.words else "no word that I know"
            return d.wrapped(Text.assemble((f"After {guess}: ", d.QUIET), d.line(words)), width, 3)
        if len(turn.families) == 1:
            story = f"Cornered! After {guess} it had only one answer to give."
        else:
            story = f"After {guess} it had {len(turn.families):,} answers to choose from."
        shown = largest(turn.families, _FAMILIES_SHOWN)
        rest = len(turn.families) - len(shown)
        return [
            d.padded(d.line(story, d.STRONG), width),
            *(d.padded(self._family(family, turn), width) for family in shown),
            d.line(f"         and {count(rest, 'other')}" * bool(rest), d.QUIET),
        ]

    def _family(self, family: ShownFamily, turn: ReviewedTurn) -> Text:
        style = d.NEAR if family.chosen else d.QUIET
        clue_width = max(self._clue(other.clue).cell_len for other in turn.families)
        return Text.assemble(
            ("It chose " if family.chosen else " " * 9, style),
            d.padded(self._clue(family.clue), min(clue_width, 24) + 1),
            d.padded(d.bar(family.size / turn.families[0].size, 12, style), 12),
            (f"{family.size:6,} ", style),
            d.line(", ".join(family.words) + "…" * (family.size > len(family.words)), d.QUIET),
        )

    def _clue(self, clue: str) -> Text:
        """Return a clue with its marks apart, if there is room, so that blanks can be counted."""
        gap = " " * (self.game.rules.board != "text" and 2 * len(clue) <= _WIDEST_CELL)
        return d.line(gap.join(self._upper(clue) if self.game.pattern else clue), d.STRONG)

    def _upper(self, word: str) -> str:
        return visible(self.game.rules.alphabet.upper(word)) if word else ""
