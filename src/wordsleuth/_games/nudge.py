"""Help within a game. It starts by naming no candidate, and gives more away only when asked."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from wordsleuth._games.game import Game
from wordsleuth._games.summary import fitting, perfect_play, sample
from wordsleuth._solver.hints import RankedGuess, hint, ranked
from wordsleuth._solver.suspects import suspects

_RANKED, _SHOWN, _WORDS_NAMED = 1000, 3, 8


@dataclass(frozen=True)
class Nudge:
    """How many words still fit, some good guesses, and the word's meaning with the word masked."""

    remaining: int
    guesses: tuple[RankedGuess, ...]
    """Letters, or words that are no candidates but tell the candidates apart."""
    meaning: str | None


def nudge(game: Game, *, is_chosen: bool = False) -> Nudge:
    """Return help for a game; only its `meaning` depends on the secret.

    A secret that `is_chosen` by a person may be any word, so none is suggested before a first clue.
    """
    position, remaining = game.position, game.remaining

    def is_useful(each: RankedGuess) -> bool:
        if game.rules.guesses_letters:
            return each.chance > 0
        spoils = position.fits(each.guess) if position.turns or is_chosen else each.candidate
        return each.worst < remaining and not spoils

    ranking = () if game.is_over else ranked(position, game.pools, _RANKED)
    return Nudge(remaining, tuple(islice(filter(is_useful, ranking), _SHOWN)), game.meaning_hint)


def spoiler(game: Game) -> str:
    """Return some of the words that fit."""
    return sample(suspects(game.position, game.pools).words, _WORDS_NAMED)


def advice(game: Game, asked_before: int, notice: Callable[[str], None]) -> str:
    """Return a nudge in words; asked again, words that fit; a third time, exact figures."""
    if asked_before % 3 == 0:
        return _suggestion(game) + " (Ask again for more.)" * bool(game.remaining)
    if asked_before % 3 == 1:
        return f"{fitting(game.remaining)}{f': {spoiler(game)}' if game.remaining else ''}."
    found = hint(game.position, game.pools, top=1, exact=True, notice=notice)
    if found.exact:
        return f"Exact: {perfect_play(found.exact, game.rules)}"
    if found.remaining > 1:
        return "Too many words still fit for me to work out perfect play."
    return "That is all the help that I have."


def _suggestion(game: Game) -> str:
    found = nudge(game)
    if not found.guesses:
        return f"{fitting(found.remaining)}."
    best = found.guesses[0]
    if not found.remaining:
        why = "that letter looks likely"
    elif game.rules.guesses_letters:
        why = f"it is in {round(best.chance * found.remaining):,} of them"
        why = why if found.remaining > 1 else "it is in that word"
    else:
        why = f"that leaves {best.worst:,} at most"
    guess = game.rules.alphabet.upper(game.pools.guesses.spelling(best.guess))
    return f"{fitting(found.remaining)}. Try {guess}: {why}."
