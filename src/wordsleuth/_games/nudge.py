"""Help within a game that gives the word away to no one: it never names a candidate."""

from dataclasses import dataclass

from wordsleuth._games.game import Game
from wordsleuth._solver.hints import RankedGuess, hint
from wordsleuth._solver.suspects import suspects

_RANKED, _SHOWN = 20, 3


@dataclass(frozen=True)
class Nudge:
    """How many words still fit, some good guesses, and the word's meaning with the word masked."""

    remaining: int
    guesses: tuple[RankedGuess, ...]
    """Letters, or words that cannot be the secret but tell the candidates apart."""
    meaning: str | None


def nudge(game: Game) -> Nudge:
    """Return help for a game. Only its `meaning` depends on the secret."""
    if game.is_over:
        return Nudge(game.remaining, (), game.meaning_hint)
    position, letters = game.position, game.rules.guesses_letters
    remaining = len(suspects(position, game.pools).words)
    ranking = hint(position, game.pools, _RANKED).ranking if letters or remaining > 1 else ()
    # A word that fits may be an unlisted secret, so those are left out with the candidates.
    useful = [
        ranked
        for ranked in ranking
        if (ranked.chance if letters else ranked.worst < remaining)
        and (letters or not position.fits(ranked.guess))
    ]
    return Nudge(remaining, tuple(useful[:_SHOWN]), game.meaning_hint)
