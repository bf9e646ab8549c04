"""Every game as a Gymnasium environment, played in text. It needs the extra `agents`.

>>> import gymnasium
>>> env = gymnasium.make("wordsleuth.agents:Wordsleuth-v0", game="wordle")
>>> _ = env.reset(options={"secret": "caret"})
>>> env.step("crane")[0].splitlines()[-2:]
['crane: GYY-Y', '5 guesses left']
"""

import os
import string
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._games.game import Game
from wordsleuth._games.review import review
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._readers.choosing import choose_words
from wordsleuth._rules.base import Position
from wordsleuth._solver.candidates import candidates_at
from wordsleuth._text import quote, say, say_n
from wordsleuth._words.lexicon import LONGEST_WORD, Lexicon

try:
    import gymnasium
except ImportError:
    raise ImportError(
        'The environment needs Gymnasium: in the folder of Wordsleuth, pip install ".[agents]".'
    ) from None

__all__ = ["WordsleuthEnv"]

_WordList = Iterable[str] | str | os.PathLike[str]
_Info = dict[str, Any]
_LONGEST_OBSERVATION = 16_384


class _Text(gymnasium.spaces.Text):
    """Is sampled from its characters, but holds any text: clues and agents may use any script."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class WordsleuthEnv(gymnasium.Env[str, str]):
    """An episode is a game: an action is a guess, and an observation is the whole board.

    The reward is 1 for the guess that wins, and otherwise 0.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        game: str = "wordle",
        host: str = "honest",
        *,
        words: _WordList | None = None,
        allowed: _WordList | None = None,
        language: str = "en",
        length: int | None = None,
        limit: int | None = None,
        hard: bool = False,
        strict: bool = False,
        think: float = 1.0,
        skill: bool = False,
        patience: int = 20,
        render_mode: str | None = None,
    ) -> None:
        """Take the options of `wordsleuth play`; `words` and `allowed` are files or lists.

        `skill` adds each guess's grade to `info`. `patience` refusals in a row truncate a game.
        """
        if patience < 1:
            raise InputError(f"The patience must be 1 refusal or more: {patience}.")
        if render_mode not in (None, "ansi"):
            raise InputError(f"Unknown render mode {quote(render_mode)}: choose ansi.")
        self.render_mode, self._has_skill, self._patience = render_mode, skill, patience
        self._settings = Settings(game, host, length, limit, hard, think=think, strict=strict)
        own, more = (_lexicon(each, language) for each in (words, allowed))
        self._source = choose_words(own, language, allowed=more, playing=True)
        self._game = new_game(replace(self._settings, seed=0), self._source)  # faults show at once
        self._lines: list[str] = []
        self._observation, self._refusals, self._is_running = "", 0, False
        letters = self._game.rules.alphabet.letters
        shown = dict.fromkeys(string.printable + letters + self._game.rules.instructions)
        self.action_space = _Text(LONGEST_WORD, charset="".join(letters))
        self.observation_space = _Text(_LONGEST_OBSERVATION, charset="".join(shown))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, _Info]:
        """Start a game. `options={"secret": "crane"}` gives the honest host its word."""
        super().reset(seed=seed)
        if unknown := set(options or ()) - {"secret"}:
            raise InputError(f"Unknown option {quote(min(unknown))}: there is only secret.")
        lot, secret = int(self.np_random.integers(1 << 62)), (options or {}).get("secret")
        self._game = new_game(replace(self._settings, seed=lot, secret=secret), self._source)
        self._lines, self._refusals, self._is_running = _introduction(self._game), 0, True
        return self._observe(), {"remaining": self._game.remaining}

    def step(self, action: str) -> tuple[str, float, bool, bool, _Info]:
        """Play a guess. One that is refused costs no turn, and the observation says why."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("No game is under way: call reset().")
        if not isinstance(action, str):
            raise InputError(f"An action is text, not {type(action).__name__}.")
        game, before = self._game, self._game.position
        try:
            turn = game.guess(action)
        except IllegalGuess as error:
            self._refusals += 1
            refusal, info = say("Refused: {reason}", reason=error), {"fitted": False}
        else:
            self._refusals, refusal = 0, ""
            self._lines.append(f"{turn.guess}: {game.rules.clue_text(before, *turn)}")
            info = self._grades(before, turn.guess)
        is_over, is_truncated = game.is_over, self._refusals >= self._patience
        about: _Info = {"remaining": game.remaining, "refused": bool(refusal), **info}
        if is_over or is_truncated:
            self._is_running = False
            about |= {"secret": game.host.reveal(game.position), "cost": game.position.cost}
        return self._observe(refusal), float(game.position.solved), is_over, is_truncated, about

    def render(self) -> Any:
        """Return the last observation, in the mode `ansi`."""
        return self._observation if self.render_mode else None

    def _grades(self, before: Position, guess: str) -> _Info:
        if before.rules.guess_kind == "letter" and len(guess) == 1:
            fitted = any(guess in word for word in candidates_at(before, self._game.pools).words)
        else:
            fitted = before.fits(guess)
        skill = {"skill": review(self._game).turns[-1].skill} if self._has_skill else {}
        return {"fitted": fitted, **skill}

    def _observe(self, refusal: str = "") -> str:
        game, unit = self._game, self._game.rules.unit
        if game.is_over:
            verdict = (
                unit.you_won(game.position.cost) if game.position.solved else say(unit.you_lost)
            )
            ending = [verdict, say("The word was {word}.", word=game.secret)]
        else:
            ending = [unit.left(game.position.left), *filter(None, [refusal])]
        self._observation = "\n".join([*self._lines, *ending])
        return self._observation


def _introduction(game: Game) -> list[str]:
    rules, position = game.rules, game.position
    lines = [rules.title, rules.instructions]
    if rules.strict:
        lines.append(say("Each guess must fit all the clues so far."))
    elif rules.hard:
        lines.append(rules.hard_mode_help)
    if pattern := rules.pattern(position):
        return [*lines, say("Word: {board}", board=pattern)]
    return [*lines, say_n("The word has {n} letter.", "The word has {n} letters.", position.length)]


def _lexicon(words: _WordList | None, language: str) -> Lexicon | None:
    if isinstance(words, str | os.PathLike):
        return Lexicon.load(words, language)
    return words if words is None or isinstance(words, Lexicon) else Lexicon(words, language)


gymnasium.register("Wordsleuth-v0", f"{__name__}:WordsleuthEnv")
