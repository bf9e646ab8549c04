"""Judging a finished game of Hangman, move by move."""

from collections.abc import Iterator
from dataclasses import replace

from wordsleuth._arena.marking.exams import evil
from wordsleuth._arena.marking.exams.game import UNSURE_OF_END, Finding
from wordsleuth._arena.marking.exams.hangman_game import RULES, VOWELS, HangmanGame, Move, cost_of
from wordsleuth._arena.marking.reading.endings import State
from wordsleuth._arena.marking.results import Settings
from wordsleuth._rules.base import Position
from wordsleuth._rules.families import Family, families
from wordsleuth._rules.hangman import places
from wordsleuth._text import count, some_of
from wordsleuth._words.lexicon import BLANK, Lexicon

UNSURE_OF_BOARD = "We may have misread the board. The setting clue under [prompts] would help."
UNSURE_OF_WORDS = (
    "We do not know just which words it has. The setting word_file or word_variable would help."
)


class Judge:
    """Replays a game under the rules, and yields where the program departs from them."""

    def __init__(self, game: HangmanGame, *, is_complete: bool, is_exact: bool) -> None:
        """The program has no words but ours if `is_complete`, and all of them if `is_exact`."""
        self._game, self._rules = game, game.rules
        self._is_complete, self._is_exact = is_complete, is_exact
        self._is_evil = game.rules.assignment == "evil-hangman"
        named = {len(word) for move in game.moves[-1:] for word in move.named}
        length = max(game.lengths & named or game.lengths)
        self._is_length_known = len(game.lengths & named or game.lengths) == 1
        self._words = game.words_of_length(length)
        self.position = Position(RULES, BLANK * length)
        self._moves = 0
        self.doubt: str | None = None

    @property
    def cost(self) -> int:
        """The lives that should be gone."""
        return sum(cost_of(self._rules, *turn) for turn in self.position.turns)

    @property
    def board(self) -> str:
        """The board as it should be."""
        return RULES.pattern(self.position)

    @property
    def _candidates(self) -> Lexicon:
        return self.position.candidates(self._words)

    def findings(self) -> Iterator[Finding]:
        """Yield what is wrong, up to the first thing that makes the rest meaningless."""
        for number, move in enumerate(self._game.moves, 1):
            self._moves = number
            if move.reply.breakdown:
                return
            later = self._game.moves[self._moves - 1 :]
            if move.reading.is_doubtful:
                self.doubt = UNSURE_OF_BOARD
            if not move.is_free:
                letter = move.typed.lower()
                clue = self._clue(letter, later)
                fault = None if move.reading.has_forgotten else self._judge_clue(letter, clue)
                self.position = self.position.play(letter, clue)
                if fault:
                    yield fault
                    if fault.check == "clues":
                        return
            is_lost = self._game.lives is not None and self.cost >= self._game.lives
            if self.position.solved or is_lost:
                yield from self._judge_end(move, later[1:])
                return
            if move.state is State.OVER:
                yield from self._judge_early_end(move)
                return
            if move.reading.has_forgotten and move.state is State.ON:
                message = (
                    f"The board should be {self.board}, but it shows {move.reading.board}. A"
                    " letter that has been found stays in its place."
                )
                yield self._finding("clues", "forgotten", message)
                return
            if move.state is State.UNSURE and not any(
                m.board or m.ending.is_final for m in later[1:]
            ):
                self.doubt = UNSURE_OF_END

    def _finding(
        self, check: str, kind: str, message: str, remedy: Settings | None = None
    ) -> Finding:
        return Finding(check, kind, message, self._moves, self.doubt, remedy or {})

    def _clue(self, letter: str, later: list[Move]) -> int:
        """Return the clue that the program gave, on this board or the next that it showed."""
        if board := next((move.board for move in later if move.board), None):
            return places(letter, board)
        if later[0].reading.has_forgotten and later[0].state is State.ON:
            return places(letter, later[0].reading.board or "")
        found = families(self.position, letter, self._candidates)
        if later[0].state is not State.ON and len(later) == 1:
            return self._last_clue(letter, later[0], found)
        if not self._is_complete or any(family.clue for family in found):
            self.doubt = UNSURE_OF_BOARD
        return 0

    def _last_clue(self, letter: str, move: Move, found: list[Family]) -> int:
        """Return the clue that best explains a game that ended without a board."""
        winning = places(BLANK, self.board)
        named = [places(letter, word) for word in move.named if self.position.fits(word)]
        possible = [family.clue for family in found] if self._is_complete else named or [0, winning]
        must_dodge = self._is_evil and self._is_exact and found
        allowed = evil.allowed_clues(found, self._rules.ties) if must_dodge else possible

        def explains(clue: int) -> tuple[bool, ...]:
            is_fatal = self.cost + cost_of(self._rules, letter, clue) >= (self._game.lives or 0)
            is_as_told = move.ending.says_won if clue == winning else move.ending.says_lost
            return is_as_told, clue in allowed, clue == winning or is_fatal, clue in named, not clue

        return max(possible, key=explains, default=0)

    def _judge_clue(self, letter: str, clue: int) -> Finding | None:
        candidates = self._candidates
        found = families(self.position, letter, candidates) if self._is_length_known else []
        fits = clue in [family.clue for family in found]
        if self._is_complete and found and not fits:
            right = " or ".join(self._board_after(letter, family.clue) for family in found[:4])
            message = (
                f'After "{letter}" the board is {self._board_after(letter, clue)}, which no word'
                f" fits. The word can only be {some_of(candidates, len(candidates), 6)}, so the"
                f" board should be {right}. A guess shows every place of its letter."
            )
            return self._finding("clues", "no word fits", message)
        if not self._is_evil:
            return None
        if not fits:
            message = "Its answers fit none of the words that we supposed it to have."
            return replace(self._finding("families", "family", message), doubt=UNSURE_OF_WORDS)
        best = evil.allowed_clues(found, self._rules.ties)
        return None if clue in best else self._wrong_family(letter, clue, best[0], found)

    def _board_after(self, letter: str, clue: int) -> str:
        return RULES.clue_text(self.position, letter, clue)

    def _wrong_family(self, letter: str, clue: int, best: int, found: list[Family]) -> Finding:
        candidates = self._candidates
        theirs = list(self.position.play(letter, clue).candidates(candidates))
        ours = list(self.position.play(letter, best).candidates(candidates))
        is_tie = len(ours) == len(theirs)
        if is_tie:
            why = f"Of equally large families, the assignment keeps {evil.TIES[self._rules.ties]}."
        else:
            why = (
                "A family is all the words left that would give the same board, and the host must"
                f" keep a largest one. {evil.advice(found, clue)}"
            )
        message = (
            f'For "{letter}" it chose {self._board_after(letter, clue)}, which keeps'
            f" {_family(theirs)}."
            f" It should choose {self._board_after(letter, best)}, which keeps {_family(ours)}."
            f" {why}"
        )
        finding = self._finding("families", "family", message, {"ties": "any"} if is_tie else {})
        smallest = [*ours[: 1 if is_tie else 2], theirs[0]]
        lists = [smallest, ours[:3] + theirs[:2], ours + theirs, list(candidates)]
        trial = replace(self._game.trial, plan=None, moves=(letter,))
        shortcuts = tuple(replace(trial, words=tuple(sorted(words))) for words in lists)
        doubt = finding.doubt or (None if self._is_exact else UNSURE_OF_WORDS)
        return replace(finding, doubt=doubt, shortcuts=shortcuts)

    def _judge_end(self, move: Move, later: list[Move]) -> Iterator[Finding]:
        is_won, ending = self.position.solved, move.ending
        if move.state is State.ON:
            if later:
                yield self._judge_going_on(later[0])
        elif is_won and ending.says_lost:
            message = (
                f"The whole word, {self.board}, has been found, but it says that the game is lost."
                " That is a win, even on the last life."
            )
            yield self._finding("ending", "verdict", message)
        elif not is_won and ending.says_won:
            message = (
                f"The last life is gone and the board is still {self.board}, but it says that the"
                " game is won."
            )
            yield self._finding("ending", "verdict", message)
        elif move.named and self._is_length_known and not any(map(self.position.fits, move.named)):
            yield self._finding("ending", "final word", self._misfit(move.named[0]))
        elif self._rules.names_word and not is_won and not self._names_any_word(move):
            message = "The game is lost, but it does not say what the word was."
            yield self._finding("ending", "no final word", message, {"names_word": False})

    def _names_any_word(self, move: Move) -> bool:
        letters = "".join(filter(str.isalpha, move.reply.text.lower()))
        return (
            bool(move.named) or not self._is_complete or any(w in letters for w in self._candidates)
        )

    def _misfit(self, word: str) -> str:
        letter, clue = next(t for t in self.position.turns if places(t.guess, word) != t.clue)
        said = (
            f'showed {self.board} for "{letter}"' if clue else f'said that there is no "{letter}"'
        )
        return (
            f'It says that the word was "{word}", but it {said}. The word must fit every answer'
            " given."
        )

    def _judge_going_on(self, following: Move) -> Finding:
        if self.position.solved:
            message = (
                f"The whole word, {self.board}, has been found, but the game goes on. It should be"
                " won."
            )
            finding = self._finding("ending", "no win", message)
        else:
            lives = count(self._game.lives or 0, "life", "lives")
            finding = self._finding(
                "lives",
                "late loss",
                f"All {lives} should be gone, but the game goes on. Does a hit give a life back?",
            )
        # Were it a new game, the board would be empty.
        is_same_game = (following.board or "").strip(BLANK) or following.state is State.OVER
        is_same_game = is_same_game and (
            not self.position.solved or following.board or following.ending.says_lost
        )
        return replace(
            finding,
            moves=self._moves + 1,
            doubt=self.doubt or (None if is_same_game else UNSURE_OF_END),
        )

    def _judge_early_end(self, move: Move) -> Iterator[Finding]:
        if move.ending.says_won:
            message = f"It says that the game is won, but the board is only {self.board}."
            yield self._finding("ending", "early win", message)
            return
        lives, turns = self._game.lives, self.position.turns
        if lives is None:
            if (
                move.named
                and not any(map(self.position.fits, move.named))
                and self._is_length_known
            ):
                yield self._finding("ending", "final word", self._misfit(move.named[0]))
            return
        hits = sum(bool(clue) for _, clue in turns)
        vowels = sum(letter in VOWELS for letter, clue in turns if not clue)
        misses = count(len(turns) - hits, "miss", "misses")
        message = f"The game has {count(lives, 'life', 'lives')}, but it ended after {misses}."
        remedy: Settings = {}
        if any(each.is_free for each in self._game.moves):
            yield self._finding("lives", "early loss", message)
            return
        if hits and self.cost + hits == lives and not self._rules.hit_cost:
            message += " A hit must not cost a life, not even the last one."
            remedy = {"hit_cost": 1}
        elif turns and turns[-1].clue and self.cost == lives - 1:
            message += (
                f' "{turns[-1].guess}" is a hit, and a hit on the last life must not lose the game.'
            )
        elif (
            vowels
            and self.cost + vowels in (lives, lives + 1)
            and self._rules.vowel_cost == 1
            and not hits
        ):
            message += " A wrong vowel should cost one life, like any other miss."
            remedy = {"vowel_cost": 2}
        else:
            message += " Each miss should cost one life, and a hit none."
        yield self._finding("lives", "early loss", message, remedy)


def _family(words: list[str]) -> str:
    return f"{count(len(words), 'word')} ({some_of(words, len(words), 6)})"
