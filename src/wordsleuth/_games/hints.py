"""Help within a game. It starts by naming no candidate, and gives more away only when asked."""

from dataclasses import dataclass
from itertools import islice

from wordsleuth._games.game import Game
from wordsleuth._games.summary import fitting, fitting_words, perfect_play, rarer_words, sample
from wordsleuth._solver.candidates import candidates_at
from wordsleuth._solver.hints import RankedGuess, hint, ranked
from wordsleuth._text import number, say, sentences

_RANKED, _SHOWN, _WORDS_NAMED = 1000, 3, 8


@dataclass(frozen=True)
class FirstHint:
    """How many words still fit, some good guesses, and a meaning that hides the word."""

    remaining: int
    guesses: tuple[RankedGuess, ...]
    """Letters, or words that are no candidates but tell the candidates apart."""
    meaning: str | None


def first_hint(game: Game, *, is_chosen: bool = False) -> FirstHint:
    """Return help for a game; only its `meaning` depends on the secret.

    A secret that `is_chosen` by a person may be any word, so none is suggested before a first clue.
    """
    position, remaining = game.position, game.remaining
    may_be_any = position.turns or is_chosen or game.is_chosen

    def is_useful(each: RankedGuess) -> bool:
        if game.rules.guess_kind == "letter":
            return _holders(game, each.guess) > 0 if remaining else each.chance > 0
        spoils = position.fits(each.guess) if may_be_any else each.guess in game.pools.likely
        return each.worst < remaining and not spoils

    ranking = () if game.is_over else ranked(position, game.pools, _RANKED)
    return FirstHint(
        remaining, tuple(islice(filter(is_useful, ranking), _SHOWN)), game.meaning_hint
    )


def spoiler(game: Game) -> str:
    """Return some of the words that fit."""
    return sample(candidates_at(game.position, game.pools).words, _WORDS_NAMED)


def advice(game: Game, asked_before: int) -> str:
    """Return a first hint in words; asked again, words that fit; a third time, exact figures."""
    if asked_before % 3 == 0:
        again = say("(Ask again for more.)") if game.remaining else ""
        return sentences(fitting(game.remaining), _suggestion(game), again)
    if asked_before % 3 == 1:
        found = hint(game.position, game.pools, top=0)
        likely = fitting_words(found.candidates, _WORDS_NAMED)
        return "; ".join(filter(None, [likely, rarer_words(found.others, _SHOWN)]))
    delays: list[str] = []
    found = hint(game.position, game.pools, top=1, exact=True, notice=delays.append, wait=False)
    if found.exact:
        return perfect_play(found.exact, game.rules)
    if delays:
        return delays[0]
    if found.remaining > 1:
        return say("Too many words still fit for me to work out perfect play.")
    return say("That is all the help that I have.")


def _holders(game: Game, letter: str) -> int:
    return sum(letter in word for word in candidates_at(game.position, game.pools).words)


def _suggestion(game: Game) -> str:
    found = first_hint(game)
    if not found.guesses:
        return ""
    best = found.guesses[0]
    guess = game.rules.alphabet.upper(game.pools.guesses.spelling(best.guess))
    if not found.remaining:
        return say("Try {guess}: that letter looks likely.", guess=guess)
    if len(best.guess) > 1:
        return say("Try {guess}: that leaves {n} at most.", guess=guess, n=number(best.worst))
    if found.remaining == 1:
        return say("Try {guess}: it is in that word.", guess=guess)
    holders = number(_holders(game, best.guess))
    return say("Try {guess}: it is in {n} of them.", guess=guess, n=holders)
