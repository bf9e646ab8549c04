"""Playing one game of Hangman as a person would who knows which words still fit."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from wordsleuth._arena.marking.driver import Talk
from wordsleuth._arena.marking.exams.base import Exam
from wordsleuth._arena.marking.exams.game import Finding, Trial
from wordsleuth._arena.marking.exams.hangman_game import HangmanGame, Move, Plan
from wordsleuth._arena.marking.exams.hangman_judge import Judge
from wordsleuth._arena.marking.exams.limits import Measure
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.boards import LENGTHS, BoardReader, Reading
from wordsleuth._arena.marking.reading.endings import Ending, State
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.supplies import Words
from wordsleuth._words.lexicon import BLANK, Lexicon
from wordsleuth._words.sources import built_in


class HangmanPlayer:
    """Plays an exam's games, and learns the program's ways from one to the next."""

    def __init__(self, exam: Exam[HangmanGame]) -> None:
        self._exam = exam
        self._boards = BoardReader(exam.rules.prompts.clue)
        self.measure = Measure()
        """How many lives it gives, once that is known."""
        self.types_capitals = False
        self.is_offered_another = False

    def play(self, trial: Trial, talk: Talk, first: HangmanGame | None = None) -> HangmanGame:
        """Return a game, played and judged. It may follow a `first` one in the same process."""
        game = self._open(trial, talk)
        if first:
            game.left_over = first.candidates()
        plans = list(trial.moves)
        while _goes_on(game) and (plan := plans.pop(0) if plans else trial.plan) is not None:
            if (
                typed := game.choose(Plan.MISS if game.is_solved else plan, self._exam.lot)
            ) is None:
                break
            game.moves.append(self._make_move(game, typed))
        if game.moves:
            self._conclude(game)
        return game

    def play_two_games(self, trial: Trial, talk: Talk) -> HangmanGame:
        """Return the second game, or the first without its findings if none follows."""
        first = self.play(trial, talk)
        last = talk.replies[-1]
        if first.findings or last.has_ended or not questions.offers_another_game(last.text):
            return replace(first, findings=[])
        talk.say(questions.answer_for_another_game(last.text))
        try:
            second = self.play(replace(trial, moves=(), plan=Plan.TELLING), talk, first)
        except Stopped as stop:  # it may want another word than yes
            crash = [Finding("runs", "breakdown", stop.message)] if stop.is_fault else []
            return replace(first, findings=crash)
        return replace(second, trial=trial, is_second=True)

    def _open(self, trial: Trial, talk: Talk) -> HangmanGame:
        """Get past the first questions, and see how long the word may be."""
        exam, start = self._exam, len(talk.replies) - 1
        exam.answerer.set_up(talk, lambda text: self._shows_board(talk, text))
        words = (talk.secret,) if talk.secret else talk.words
        opening = "\n".join(reply.text for reply in talk.replies[start:])
        lengths = self._lengths(talk, words)
        shown = self._boards.open(talk.replies[-1].text, lengths)
        return HangmanGame(
            trial,
            talk,
            opening,
            rules=exam.rules,
            words_of_length=_by_length(words) if words else built_in().recognisable,
            lengths=shown or self._boards.open(opening, lengths) or lengths,
            lives=self.measure.limit_in(talk),
        )

    def _lengths(self, talk: Talk, words: Words) -> set[int]:
        if "length" in talk.given and "{length}" not in self._exam.answerer.guessed:
            return {self._exam.driver.length}
        return set(map(len, words)) & set(LENGTHS) or set(LENGTHS)

    def _shows_board(self, talk: Talk, text: str) -> bool:
        """A bare row of dashes may be only a ruler, if the question has another meaning."""
        boards = self._boards.empty_boards(text, self._lengths(talk, talk.words))
        if "length" in talk.given or questions.likely_answer(text, "hangman") is None:
            return bool(boards)
        return any(each.label or each.blank in "_*" for each in boards)

    def _make_move(self, game: HangmanGame, typed: str) -> Move:
        exam = self._exam
        is_free = typed.lower() in game.letters or not typed.isalpha()
        reply = exam.move(game, typed.upper() if self.types_capitals else typed)
        game.typed[-1] = typed
        guesses = game.letters if is_free else game.letters + typed.lower()
        reading = self._boards.read(reply.text, game.board, guesses, game.lengths)
        if reading.board and reading.board.strip(BLANK) and not reading.has_forgotten:
            game.lengths = {len(reading.board)}
        earlier = [game.opening, *(move.reply.text for move in game.moves)]
        # Without its code, we cannot tell a word of a long list from the program's own wording.
        can_spot_words = exam.supply.is_chosen or exam.driver.program.code
        ending = Ending(reply.text, earlier, _as_set(game.talk.words if can_spot_words else ()))
        move = Move(typed, is_free, reply, reading, ending, [], State.ON)
        fitting = cache(lambda: set(replace(game, moves=[*game.moves, move]).candidates()))
        is_short = exam.supply.is_short
        named = ending.named(game.lengths, exam.own_wording, lambda w: is_short or w in fitting())
        prompts = [game.opening, *(a.reply.text for a, b in pairwise(game.moves) if b.board)]
        names_word = len(named) == 1 and bool(game.moves)
        state = exam.state_after(reply, ending, names_word, prompts)
        return replace(move, named=named, state=state)

    def _conclude(self, game: HangmanGame) -> None:
        """Fill in a game's findings and its secret."""
        exam, last = self._exam, game.moves[-1]
        is_complete = exam.knows_words and (exam.supply.is_complete or bool(game.talk.secret))
        is_exact = exam.knows_words and exam.supply.is_exact
        judge = Judge(game, is_complete=is_complete, is_exact=is_exact)
        game.findings = list(judge.findings())
        if last.reply.breakdown:
            game.findings.append(exam.breakdown(game, last.reply, judge.doubt))
        if judge.position.solved and not game.is_solved:  # it won without showing the board
            game.moves[-1] = replace(last, reading=Reading(judge.board))
        if game.is_solved:
            game.secret = game.board
        else:
            named = last.named if last.state is not State.ON else []
            possible = named or (game.candidates() if is_complete else [])
            game.secret = possible[0] if len(possible) == 1 else None
        if not last.reply.has_ended:
            self.is_offered_another |= questions.offers_another_game(last.reply.text)


def _goes_on(game: HangmanGame) -> bool:
    """Return whether to type again. One move past the end shows whether it really goes on."""
    if not game.moves:
        return True
    *earlier, last = game.moves
    if last.state is State.OVER or replace(game, moves=earlier).should_be_over:
        return False
    if last.state is State.ON or last.is_free:
        return True
    was_unsure = earlier and earlier[-1].state is State.UNSURE and not last.board
    is_likely_lost = earlier and game.trial.plan == Plan.LOSE and (last.named or not last.board)
    return not (game.should_be_over or was_unsure or is_likely_lost)


_as_set = lru_cache(maxsize=4)(frozenset[str])


@lru_cache(maxsize=4)
def _by_length(words: Words) -> Callable[[int], Lexicon]:
    return cache(lambda length: Lexicon(word for word in words if len(word) == length))
