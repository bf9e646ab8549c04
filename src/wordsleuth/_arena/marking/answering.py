"""Getting past a program's other questions: the length, the lives, menus, and "press Enter"."""

import re
import sys
from collections.abc import Callable

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.text import last_line, lines_of, shape_of
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._text import quote

LACKS_SOMETHING = re.compile(
    r"ModuleNotFoundError|ImportError|Cannot find module|FileNotFound|No such file|NoSuchFile|"
    r"TclError|HeadlessException|NoClassDefFound|URLError|ConnectionError|UnicodeDecodeError"
)
"""The signs of a crash that may be this machine's doing."""
_PERHAPS_OUR_WORDS = re.compile(
    r"(?i)index|empty|bound|range|NoSuchElement|NumberFormat|Mismatch|ValueError|KeyError|null"
    r"|floating|segmentation"
)
_NEWER_F_STRING = re.compile(
    r"SyntaxError: f-string(: unmatched '[(\[{]'|: expecting '}'| expression part cannot include)"
)
"""What Python before 3.12 says of the quotes and backslashes that 3.12 allows."""
_BLIND_ANSWERS = ["{length}", "{lives}", "1", "y", "n", "{words}", "{secret}", ""]
_OTHER_FORMS = {"y": "yes", "n": "no", "Y": "y", "N": "n", "yes": "y", "no": "n"}
_MOST_QUESTIONS = 16
_NO_SUCH_LENGTH = "40"


class Misunderstood(Exception):
    """An answer was wrong in a way that has now been put right. The games must start again."""


class Answerer:
    """Answers one program's questions, and remembers which answers it refused."""

    def __init__(self, driver: Driver) -> None:
        self._driver, self._assignment = driver, driver.assignment
        self._game = driver.assignment.assignment
        self.answers: dict[str, str] = {}
        """The questions met before a game, and the answers that were taken."""
        self.guessed = set(driver.arguments.split() if self._assignment.arguments is None else ())
        """The answers and arguments that were no more than a try."""
        self.chose_level = False
        """Whether we chose how hard the game is, which may change its rules."""
        self.gives_wrong_length = False
        """Whether to try a length that no word has before the right one."""
        self._gives_secret = True
        self._refused: set[tuple[tuple[str, ...], str]] = set()

    def set_up(self, talk: Talk, shows_move: Callable[[str], bool]) -> None:
        """Answer the program's questions until it wants a move, or raise `Stopped`."""
        asked, answer = "", None
        for _ in range(_MOST_QUESTIONS):
            text = talk.replies[-1].text
            if talk.replies[-1].has_ended:
                raise self._never_started(talk)
            if self._wants_move(text, shows_move):
                return
            if answer is None or not self._is_refusal(text, asked, answer):
                asked, answer = text, self._first_answer(talk, text)
                self._fit_range(talk, answer, last_line(asked))
            elif not self._fit_range(talk, answer, text):
                answer = self._next_answer(talk, asked, answer)
            self.answers[last_line(asked)] = answer
            if (
                self.gives_wrong_length
                and answer == "{length}"
                and talk.say(_NO_SUCH_LENGTH).has_ended
            ):
                continue
            talk.say(answer)
        raise self._not_understood(talk, asked)

    def interim_answer(self, text: str) -> str | None:
        """Return the answer to a question that comes between two moves, if `text` ends with one."""
        if (configured := self._configured(text)) is not None:
            return None if "{" in configured else configured
        if questions.offers_another_game(text) or questions.asks_for_move(text, self._game):
            return None
        if self._game == "jotto-guess" and questions.asks_yes_or_no(text):
            return None  # whether its guess is right
        return questions.answer_between_moves(text)

    def has_started_over(self, text: str) -> bool:
        """Return whether `text` ends with the menu, or the question, that a game begins with."""
        answer = self.answers.get(last_line(text))
        is_sure = answer == "{length}" and answer not in self.guessed
        return is_sure or (answer is not None and questions.is_menu(text))

    def _configured(self, text: str) -> str | None:
        """Return the answer in the settings. A question may have a bare prompt after it."""
        question = last_line(text)
        if not questions.asks_for_move(text, self._game) and not questions.likely_answer(question):
            question = " ".join(lines_of(text)[-2:])
        answers = self._assignment.answers
        return next((str(answers[key]) for key in answers if key.lower().strip() in question), None)

    def _wants_move(self, text: str, shows_move: Callable[[str], bool]) -> bool:
        if self._configured(text) is not None:
            return False
        if prompt := self._assignment.prompts.guess:
            return bool(lines_of(text, prompt))
        if questions.asks_for_move(text, self._game):
            return True
        if self._game != "jotto-guess" and questions.plain_answer(text, self._game) is not None:
            return False
        if self._game == "jotto-play":  # nothing shows before the first guess
            likely = questions.likely_answer(text, self._game)
            return likely is None or (likely == "{secret}" and not self._gives_secret)
        return shows_move(text)

    def _first_answer(self, talk: Talk, text: str) -> str:
        if (configured := self._configured(text)) is not None:
            return configured
        answer = questions.plain_answer(text, self._game)
        if answer is None:
            answer = self.answers.get(last_line(text))
        if answer is None:
            answer = questions.likely_answer(text, self._game)
        if answer is None or (_shape(text), answer) in self._refused:
            answer = self._next_answer(talk, text, answer)
        if answer and "{" not in answer:
            self.chose_level |= questions.asks_for_level(text)
        return answer

    def _is_refusal(self, text: str, asked: str, answer: str) -> bool:
        is_new_question = questions.likely_answer(text, self._game) not in (None, answer)
        return _shape(text) == _shape(asked) or (questions.refuses(text) and not is_new_question)

    def _next_answer(self, talk: Talk, asked: str, refused: str | None) -> str:
        """Return something else to try."""
        if refused == "{length}" and refused not in self.guessed:
            message = (
                f"It will not play with words of {self._driver.length} letters. The setting length"
                " gives another number."
            )
            raise Stopped(message, self._driver.transcript(talk))
        if refused == "{secret}" and self._game == "jotto-play" and self._gives_secret:
            self._gives_secret = False  # it was asking for a guess
            del self.answers[last_line(asked)]
            raise Misunderstood
        if refused is not None:
            self._refused.add((_shape(asked), refused))
            talk.given.discard(refused.strip("{}"))
        other_form = [_OTHER_FORMS[refused]] if refused in _OTHER_FORMS else []
        for answer in [*other_form, *_BLIND_ANSWERS]:
            if (
                answer.strip("{}") not in talk.given
                and (_shape(asked), answer) not in self._refused
            ):
                self.guessed.add(answer)
                return answer
        raise self._not_understood(talk, asked)

    def _fit_range(self, talk: Talk, answer: str, text: str) -> bool:
        """Bring the number for `answer` within the range that `text` gives, if it was outside."""
        name, allowed = answer.strip("{}"), questions.allowed_range(text)
        if name not in ("length", "lives") or not allowed or int(talk.values[name]) in allowed:
            return False
        nearest = min(max(int(talk.values[name]), allowed[0]), allowed[-1])
        if name == "length":
            self._driver.length = nearest
            raise Misunderstood
        talk.values[name] = str(nearest)
        return True

    def _not_understood(self, talk: Talk, asked: str) -> Stopped:
        return Stopped(
            f"We could not get past the question {quote(last_line(asked))}. Give its answer under"
            " [answers] or, if it asks for a guess, some of its words as guess under [prompts].",
            self._driver.transcript(talk),
        )

    def _never_started(self, talk: Talk) -> Stopped:
        driver, reply = self._driver, talk.replies[-1]
        transcript = driver.transcript(talk)
        remedies = "The settings main, arguments, word_file, files or [answers] may help."
        if not reply.breakdown:
            return Stopped(f"It ended before asking for a guess. {remedies}", transcript)
        if sys.version_info < (3, 12) and _NEWER_F_STRING.search(reply.text):
            message = "It may be written for Python 3.12 or later. The setting command can say so."
            return Stopped(message, transcript, is_breakdown=True)
        is_our_doing = (
            (self.guessed and reply.typed is not None)
            or len(driver.program.possible_arguments) > 1
            or (driver.supply.is_ours and _PERHAPS_OUR_WORDS.search(reply.text + reply.breakdown))
        )
        if LACKS_SOMETHING.search(reply.text) or (is_our_doing and "crashed" in reply.breakdown):
            message = (
                f"{reply.breakdown} That may be for lack of a file, a library or the right answer."
                f" {remedies}"
            )
            return Stopped(message, transcript, is_breakdown=True)
        return Stopped(
            reply.breakdown, transcript, is_fault=True, is_breakdown=True, is_hang=reply.is_hang
        )


def _shape(text: str) -> tuple[str, ...]:
    return shape_of(last_line(text))
