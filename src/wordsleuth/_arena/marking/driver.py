"""Starting a game with a program: its words, its arguments, and the questions that come first."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from wordsleuth._arena.marking.assignment import Assignment, fill
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.text import last_line, lines_of, shape_of
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.program import Program
from wordsleuth._arena.marking.running.terminal import Patience, Reply, Terminal
from wordsleuth._arena.marking.running.word_files import OUR_FILE
from wordsleuth._arena.marking.supplies import Supply, Words
from wordsleuth._text import printable, quote, some_of

PAUSES = [(0.02, 0.25), (0.1, 1.5), (1.5, 4.0)]
"""How long a silence must last to count as waiting, at each degree of patience."""
_BLIND_ANSWERS = ["{length}", "{lives}", "1", "y", "n", "{words}", "{secret}", ""]
_MOST_QUESTIONS = 16
_FIRST_LINES, _LAST_LINES, _WORDS_SHOWN, _WIDTH = 8, 16, 30, 160
NOT_ITS_FAULT = re.compile(
    r"ModuleNotFoundError|ImportError|Cannot find module|FileNotFound|No such file|NoSuchFile|"
    r"TclError|HeadlessException|NoClassDefFound|URLError|ConnectionError|UnicodeDecodeError"
)
_PERHAPS_OUR_WORDS = re.compile(
    r"(?i)index|empty|bound|range|NoSuchElement|NumberFormat|Mismatch|ValueError|KeyError|null|floating|segmentation"
)


class Broke(Stopped):
    """The program crashed, or broke a limit, before a game began."""

    is_hang = False


class WrongLength(Exception):
    """The program will not play with words of our length. The driver has chosen another."""


@dataclass
class Talk:
    """A running program, and what it has been told."""

    terminal: Terminal
    words: Words
    values: dict[str, str]
    arguments: str
    given: set[str] = field(default_factory=set)
    """The names of the `values` that it has asked for."""

    @property
    def replies(self) -> list[Reply]:
        """The dialogue so far."""
        return self.terminal.replies

    def say(self, template: str) -> Reply:
        """Type an answer, with its placeholders filled."""
        self.given.update(re.findall(r"\{(\w+)\}", template))
        return self.terminal.type(fill(template, self.values))


class Driver:
    """Starts games with one supply of words, and remembers how each question is answered."""

    def __init__(
        self, program: Program, assignment: Assignment, supply: Supply, arguments: str, seed: int
    ) -> None:
        self.program, self.assignment, self.supply = program, assignment, supply
        self.arguments = arguments
        self.lot = random.Random(seed)
        self.length = assignment.length or self._usual_length()
        self.patience = 0
        self.answers: dict[str, str] = {}
        """The set-up questions met, and the answers that were taken."""
        self.guessed: set[str] = set()
        """The answers that were no more than a try."""
        if assignment.arguments is None:
            self.guessed.update(arguments.split())
        self.chose_level = False
        self.may_give_secret = True
        self._refused: set[tuple[tuple[str, ...], str]] = set()

    def _usual_length(self) -> int:
        lengths = Counter(map(len, self.supply.words))
        usual = 6 if self.assignment.assignment == "hangman" else 5
        is_scarce = lengths and lengths[usual] < 20 and "hangman" in self.assignment.assignment
        return lengths.most_common(1)[0][0] if is_scarce else usual

    @contextmanager
    def start(self, words: Words, lives: int, secret: str) -> Iterator[Talk]:
        """Run the program with `words`, if they can be chosen, until its first question."""
        kind = self.supply.kind
        words = words if kind == "chosen" else self.supply.words
        self.program.write_words(words if kind in ("chosen", "sample") else None, self.supply.form)
        values = {
            "words": OUR_FILE,
            "length": str(self.length),
            "lives": str(lives),
            "secret": secret,
        }
        # A short list can send a correct program into a loop, so that is not waited out.
        timeout = self.assignment.timeout
        patience = Patience(
            timeout * (0.3 if kind == "chosen" else 1), timeout, *PAUSES[self.patience]
        )
        seed = self.lot.randrange(1, 2**31)
        with self.program.start(self.arguments, values, patience, seed) as terminal:
            talk = Talk(terminal, words, values, self.arguments)
            talk.given.update(
                re.findall(r"\{(\w+)\}", f"{self.assignment.command} {self.arguments}")
            )
            try:
                terminal.listen()
                yield talk
            except TimeoutError:
                message = "It went quiet, without asking for anything that we could see. The setting timeout gives it longer."
                raise Asleep(message, self.transcript(talk)) from None
            finally:
                self.program.seconds += terminal.seconds

    def set_up(self, talk: Talk, shows_move: Callable[[str], bool]) -> None:
        """Answer the program's questions until it wants a move, or raise `Stopped`."""
        asked, answer = "", None
        for _ in range(_MOST_QUESTIONS):
            reply = talk.replies[-1]
            if reply.has_ended:
                raise self._never_started(talk)
            if (chosen := self._answer(talk, reply.text, shows_move)) is None:
                return
            is_repeated = shape_of(last_line(reply.text)) == shape_of(last_line(asked))
            is_known = questions.likely_answer(reply.text, self.assignment.assignment) not in (
                None,
                answer,
            )
            if answer is not None and (
                is_repeated or (questions.refuses(reply.text) and not is_known)
            ):
                if not self._fit_range(talk, answer, reply.text):
                    self._refused.add((shape_of(last_line(asked)), answer))
                    talk.given.discard(answer.strip("{}"))
                    chosen = self._next_try(talk, asked, answer)
                else:
                    chosen = answer
            else:
                asked = reply.text
                self._fit_range(talk, chosen, last_line(asked))
            answer = self.answers[last_line(asked)] = chosen
            talk.say(answer)
        raise self._not_understood(talk, asked)

    def interim_answer(self, text: str) -> str | None:
        """Return the answer to a question that comes between two moves, if `text` ends with one."""
        if (configured := self._configured(text)) is not None:
            return None if "{" in configured else configured
        if questions.offers_another_game(text) or questions.asks_for_move(
            text, self.assignment.assignment
        ):
            return None
        options = questions.options_in(text)
        if letter := [key for key in options if re.search(r"\bletter|make a guess", options[key])]:
            return letter[0]
        if questions.asks_yes_or_no(text) and re.search(
            "hint|word|solve|see|show", last_line(text)
        ):
            return questions.yes_or_no(text, is_yes=False)
        is_pause = questions.asks_to_press(text) and re.search("contin|next|go on", last_line(text))
        return "" if is_pause else None

    def _configured(self, text: str) -> str | None:
        for tail in (last_line(text), " ".join(lines_of(text)[-2:])):
            for question, answer in self.assignment.answers.items():
                if question.lower().strip() in tail:
                    return str(answer)
            if questions.asks_for_move(text, self.assignment.assignment) or questions.likely_answer(
                tail, ""
            ):
                break
        return None

    def _answer(self, talk: Talk, text: str, shows_move: Callable[[str], bool]) -> str | None:
        """Return what to answer, or None if a move is wanted."""
        game, prompt = self.assignment.assignment, self.assignment.prompts.guess
        if (configured := self._configured(text)) is not None:
            return configured
        if lines_of(text, prompt) if prompt else questions.asks_for_move(text, game):
            return None
        if game == "jotto-guess" and shows_move(text):
            return None
        answer = questions.plain_answer(text, game)
        if answer is None and not prompt and shows_move(text):
            return None
        if answer is None:
            answer = questions.likely_answer(text, game)
        if answer == "{secret}" and not self.may_give_secret:
            return None
        if answer is None and game == "jotto-play" and not prompt:
            return None
        is_choice = answer not in ("{length}", "{lives}", "{words}", "{secret}", "")
        self.chose_level |= is_choice and questions.asks_for_level(text)
        if answer is None or (shape_of(last_line(text)), answer) in self._refused:
            return self._next_try(talk, text, None)
        return answer

    def _next_try(self, talk: Talk, asked: str, refused: str | None) -> str:
        if refused == "{length}" and refused not in self.guessed:
            raise Stopped(
                f"It will not play with words of {self.length} letters. The setting length gives another number.",
                self.transcript(talk),
            )
        other_forms = {"y": "yes", "n": "no", "Y": "y", "N": "n", "yes": "y", "no": "n"}
        for answer in [*filter(None, [other_forms.get(refused or "")]), *_BLIND_ANSWERS]:
            is_used = answer.strip("{}") in talk.given
            if not is_used and (shape_of(last_line(asked)), answer) not in self._refused:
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
            self.length = nearest
            raise WrongLength
        talk.values[name] = str(nearest)
        return True

    def _not_understood(self, talk: Talk, asked: str) -> Stopped:
        return Stopped(
            f"We could not get past the question {quote(last_line(asked))}. Give its answer under"
            " [answers] or, if it asks for a guess, some of its words as guess under [prompts].",
            self.transcript(talk),
        )

    def _never_started(self, talk: Talk) -> Stopped:
        reply, transcript = talk.replies[-1], self.transcript(talk)
        if not reply.breakdown:
            message = "It ended before asking for a guess. The settings main, arguments, word_file or [answers] may help."
            return Stopped(message, transcript)
        has_own_words = self.supply.kind == "own"
        could_be_ours = (
            self.guessed
            or len(self.program.possible_arguments) > 1
            or (
                not has_own_words
                and _PERHAPS_OUR_WORDS.search(reply.text[-2000:] + reply.breakdown)
            )
        )
        if NOT_ITS_FAULT.search(reply.text) or (
            could_be_ours and reply.breakdown.startswith("It crashed")
        ):
            message = f"{reply.breakdown} That may be for lack of a file, a library or the right answer. The settings word_file, files, arguments or [answers] may help."
            return Broke(message, transcript)
        broke = Broke(reply.breakdown, transcript, is_fault=True)
        broke.is_hang = reply.is_hang
        return broke

    def transcript(self, talk: Talk, replies: int | None = None) -> str:
        """Return the dictionary and the dialogue, or its first `replies`, for a person to read."""
        different = list(dict.fromkeys(talk.words))
        listed = some_of(different, len(different), _WORDS_SHOWN)
        lines = (
            [f"Dictionary: {listed}"]
            if self.supply.kind in ("chosen", "sample") and different
            else []
        )
        if self.supply.kind in ("own", "code"):
            lines.append("Dictionary: its own")
        if talk.arguments:
            lines.append(f"Arguments: {fill(talk.arguments, talk.values)}")
        for reply in talk.replies[:replies]:
            if reply.typed is not None:
                lines.append(f"> {reply.typed}")
            printed = [
                line.rstrip() for line in self.program.tidy(reply.text).splitlines() if line.strip()
            ]
            if len(printed) > _FIRST_LINES + _LAST_LINES:
                printed[_FIRST_LINES:-_LAST_LINES] = ["[...]"]
            lines += [f"  {printable(line.expandtabs()[:_WIDTH])}" for line in printed]
        return "\n".join(lines)


class Asleep(Stopped):
    """The program neither worked nor asked, for longer than it may."""
