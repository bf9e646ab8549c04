"""A game's review, with an evil host's dodges."""

from functools import partial

from rich.text import Text

from wordsleuth._games.game import Game
from wordsleuth._games.review import Review, ReviewedTurn, ShownFamily, largest, review
from wordsleuth._games.summary import fitting, perfect_play
from wordsleuth._text import number, say, say_n, sentences, some_of
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._tui.boards.tiles import visible
from wordsleuth._tui.shell.controls import around, menu_row, moved
from wordsleuth._tui.shell.page import Command, Page, Shell

_FAMILIES_SHOWN, _WIDEST_CELL, _WIDEST_FAMILY_CLUE = 5, 20, 40


def review_title(game: Game) -> str:
    """Return what a game's review is called."""
    return say("Review") if game.host.secret else say("How it dodged")


class ReviewPage(Page):
    """The graded turns, and more about the one that the pointer is on."""

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.game, self.title = game, review_title(game)
        self.board = BOARDS[game.rules.board](game.position)
        self.review = Review((), None, None, None, None)
        self.selected = 0
        self.is_exact = False

    def enter(self) -> None:
        self.shell.run(partial(review, self.game), self._show, say("Looking back over your game"))

    def commands(self) -> list[Command]:
        can_prove = self.review.turns and not self.is_exact
        return [Command("3", say("Perfect play"), self._prove, can_prove), *super().commands()]

    def _prove(self) -> None:
        """Add the exact figures. They take a search, so they wait to be asked for."""
        delays: list[str] = []

        def show(found: Review) -> None:
            if delays:
                self.tell(delays[0], d.NEAR)
                return
            self.review, self.is_exact = found, True
            proved = (index for index, turn in enumerate(found.turns) if turn.exact_best)
            self.selected = next(proved, self.selected)

        work = partial(review, self.game, exact=True, notice=delays.append, wait=False)
        self.shell.run(work, show, say("Working out perfect play"))

    def _exact(self, turn: ReviewedTurn) -> str:
        if turn.exact_best is None and turn.before < 2:
            return say("No exact figures for this turn: there was nothing to work out.")
        if turn.exact_best is None:
            return say("No exact figures for this turn: too many words fitted.")
        guess, yours = self._upper(turn.guess), ""
        if turn.exact and turn.exact.mean is not None:
            about = {"mean": number(turn.exact.mean, 2), "worst": turn.exact.worst}
            yours = say("With your {guess}: {mean}, or {worst} at most.", guess=guess, **about)
        elif turn.exact and turn.exact_best.worst:
            yours = say("After your {guess}, no win was sure.", guess=guess)
        return sentences(perfect_play(turn.exact_best, self.game.rules), yours)

    def _show(self, found: Review) -> None:
        self.review = found
        if found.turns:
            self.status = say("Skill {skill} · Luck {luck}", skill=found.skill, luck=found.luck)

    def prompt(self) -> str:
        if not self.review.turns:
            return ""
        if self.is_exact:
            return self._exact(self.review.turns[self.selected])
        if self.game.host.secret is None and self.review.secret_fits:
            word = self._upper(self.review.secret or "")
            honest = say("It never lied: {word} fits every answer.", word=word)
            return sentences(honest, say("Use ↑ ↓ to see each dodge."))
        return say("Skill 100 is as good as the best guess. Luck 50 is ordinary. Use ↑ ↓ or click.")

    def on_key(self, key: str) -> None:
        if key.startswith("item:"):
            self.selected = int(key.removeprefix("item:"))
        elif self.review.turns:
            self.selected = moved(self.selected, key, len(self.review.turns))

    def draw(self, width: int, height: int) -> d.Block:
        if not self.game.position.turns:
            return d.paragraph(say("No guess was made, so there is nothing to grade."), width)
        if not (turns := self.review.turns):
            return []
        width, turn = min(width, 78), turns[self.selected]
        detail = d.filled(self._detail(turn, width), _FAMILIES_SHOWN + 3 if turn.families else 3)
        if any(self._clue(each.clue).cell_len > _WIDEST_CELL for each in turns):  # cut in the table
            detail = d.filled(d.wrapped(self._clue(turn.clue), width, most=3), 2) + detail
        header, *rows = self._table(turns, width)
        room = max(3, height - len(detail) - 2)
        place = say("turn {turn} of {turns}", turn=self.selected + 1, turns=len(rows))
        rule = d.middled(f" {place} " if len(rows) > room else "", width, "─")
        return [header, *around(rows, self.selected, room), d.line(rule, d.FAINT), *detail]

    def _table(self, turns: tuple[ReviewedTurn, ...], width: int) -> d.Block:
        names = ["", say("Guess"), say("Clue"), say("Words left")]
        names += [say("Skill"), say("Luck"), say("Best")]
        table = [[d.line(name, d.QUIET) for name in names]]
        for index, turn in enumerate(turns, 1):
            best = "✓" if turn.skill == 100 else self._upper(turn.best or "")
            played = [d.line(str(index)), d.line(self._upper(turn.guess)), self._clue(turn.clue)]
            left = f"{number(turn.before)} → {number(turn.after)}"
            table.append([*played, *map(d.line, (left, f"{turn.skill:4}", f"{turn.luck:3}", best))])
        widths = [min(_WIDEST_CELL, d.width_of(list(cells))) for cells in zip(*table, strict=True)]
        gap = max(1, min(5, (width - 4 - sum(widths)) // (len(names) - 1)))
        header, *rows = (d.joined(map(d.padded, cells, widths), gap) for cells in table)
        rows = [menu_row(row, width, index, self.selected) for index, row in enumerate(rows)]
        return [d.padded(d.indented([header], 3)[0], width), *rows]

    def _detail(self, turn: ReviewedTurn, width: int) -> d.Block:
        guess = self._upper(turn.guess)
        if not turn.families:
            words = some_of(turn.words, turn.after) if turn.words else fitting(0)
            if turn.others and turn.after <= len(turn.words):
                words = say("{words}; rarer: {others}", words=words, others=", ".join(turn.others))
            left = say("After {guess}: {words}", guess=guess, words=words)
            return d.wrapped(d.stressing(left, words, d.PLAIN), width, 3)
        story = say_n(
            "After {guess} it had only {n} answer to give.",
            "After {guess} it had {n} answers to choose from.",
            len(turn.families),
            guess=guess,
        )
        story = story if turn.families[1:] else sentences(say("Cornered!"), story)
        shown = largest(turn.families, _FAMILIES_SHOWN)
        clues = min(d.width_of([self._clue(family.clue) for family in shown]), _WIDEST_FAMILY_CLUE)
        lines = [d.line(story, d.STRONG), *(self._family(each, shown, clues) for each in shown)]
        if rest := len(turn.families) - len(shown):
            lines.append(d.line(" " * 9 + say_n("and {n} other", "and {n} others", rest), d.QUIET))
        return [d.padded(line, width) for line in lines]

    def _family(self, family: ShownFamily, shown: list[ShownFamily], clue_width: int) -> Text:
        style, chose = d.NEAR if family.chosen else d.QUIET, say("It chose")
        parts = [
            d.line(chose if family.chosen else " " * len(chose), style),
            d.padded(self._clue(family.clue), clue_width),
            d.padded(d.bar(family.size / shown[0].size, 12, style), 12),
            d.line(number(family.size).rjust(5), style),
            d.line(some_of(family.words, family.size), d.QUIET),
        ]
        return d.joined(parts, 1)

    def _clue(self, clue: str) -> Text:
        return d.line(self.board.short_clue(clue), d.STRONG)

    def _upper(self, word: str) -> str:
        return visible(self.game.rules.alphabet.upper(word)) if word else ""
