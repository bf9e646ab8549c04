"""The words in which every front end tells of a game."""

from dataclasses import replace

from wordsleuth._games.game import Game
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import Position
from wordsleuth._solver.exact.figures import ExactBest
from wordsleuth._text import count, some_of
from wordsleuth._words.lexicon import Lexicon

HARD_MODE = "Each guess must use the letters found so far."


def title(game: Game, number: int | None = None) -> str:
    """Return a name such as `Evil Hangman` or, with a daily puzzle's `number`, `Jotto #12`."""
    host = "" if game.host.secret else f"{game.host.name.capitalize()} "
    puzzle = "" if number is None else f" #{number}"
    return f"{host}{game.rules.title}{' (hard)' * game.rules.hard}{puzzle}"


def last_clue(position: Position) -> str:
    """Return the last turn in words, with its guess in capitals as a board shows it."""
    rules, (guess, clue) = position.rules, position.turns[-1]
    return rules.describe(position.undo(), rules.alphabet.upper(guess), clue)


def perfect_play(best: ExactBest, rules: Rules) -> str:
    """Return proved figures in words, with guesses in capitals as a board shows them."""
    for_mean, for_worst = (g and rules.alphabet.upper(g) for g in (best.for_mean, best.for_worst))
    return replace(best, for_mean=for_mean, for_worst=for_worst)._sentence(rules)


def fitting(words: int) -> str:
    """Return how many words fit the clues: `3 words fit`."""
    return count(words, "word fits", "words fit") if words else "No word that I know fits"


def sample(words: Lexicon, most: int) -> str:
    """Return the first few words as they are spelled, and how many more there are."""
    return some_of(map(words.spelling, words), len(words), most)


def outcome(game: Game) -> str:
    """Return how a finished game ended, without its word: `You won in 4 guesses.`"""
    if game.status == "won":
        preposition = "with" if game.rules.guesses_letters else "in"
        return f"You won {preposition} {count(game.position.cost, *game.rules.cost_name)}."
    return "You gave up." if game.gave_up else f"You are out of {game.rules.limit_name[1]}."


def allowance(game: Game) -> str:
    """Return what the player has left: `5 lives left`."""
    return f"{count(game.position.left, *game.rules.limit_name)} left"


def share_text(game: Game, number: int | None = None) -> str:
    """Return a result that spoils nothing, naming the daily puzzle's `number` if it has one."""
    rules, cost = game.rules, game.position.cost
    score = f"{cost if game.status == 'won' else 'X'}/{rules.limit} {rules.cost_name[1]}"
    return f"Wordsleuth {title(game, number)} {score}\n{rules._squares(game.position)}".rstrip()
