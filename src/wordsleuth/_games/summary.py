"""How every front end names a game and sums it up."""

from wordsleuth._games.game import Game
from wordsleuth._text import count


def title(game: Game) -> str:
    """Return a name such as `Jotto` or `Evil Hangman`."""
    host = "" if game.host.secret else f"{game.host.name.capitalize()} "
    return f"{host}{game.rules.title}{' (hard)' * game.rules.hard}"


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
    puzzle = "" if number is None else f" #{number}"
    return f"Wordsleuth {title(game)}{puzzle} {score}\n{rules._squares(game.position)}".rstrip()
