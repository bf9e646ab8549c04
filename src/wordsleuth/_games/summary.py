"""The words in which every front end tells of a game."""

from dataclasses import astuple

from wordsleuth._games.game import Game
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.position import history, is_won
from wordsleuth._solver.deductions import Deductions, Letters
from wordsleuth._solver.exact.figures import ExactBest
from wordsleuth._solver.words.choices import OBSCURE
from wordsleuth._text import Message, number, say, say_n, sentences, some_of
from wordsleuth._words.languages import language_of
from wordsleuth._words.lexicon import Lexicon

_SQUARES = {"right": "🟩", "present": "🟨", "absent": "⬛", "": "⬜"}
STRICT_HELP = Message("Each guess must fit all the clues so far.")
VOCABULARY_LABELS = {"common": Message("Common"), "kids": Message("Kids"), "rare": Message("Rare")}
THEME_LABELS = {
    "": Message("Anything"),
    "animals": Message("Animals"),
    "birds": Message("Birds"),
    "body": Message("Body"),
    "clothes": Message("Clothes"),
    "food": Message("Food"),
    "home": Message("Home"),
    "jobs": Message("Jobs"),
    "music": Message("Music"),
    "nature": Message("Nature"),
    "ocean": Message("Ocean"),
    "school": Message("School"),
    "space": Message("Outer space"),
    "sports": Message("Sports"),
    "transport": Message("Transport"),
    "weather": Message("Weather"),
}


def hosted_title(rules: Rules, host: str) -> str:
    """Return a name such as `Evil Hangman`."""
    return say(HOSTS[host].title, game=rules.title)


def title(game: Game, puzzle: int | None = None) -> str:
    """Return a name such as `Evil Wordle (hard)` or, with a daily `puzzle`, `Jotto #12`."""
    name = hosted_title(game.rules, game.host.name)
    if game.rules.hard:
        name = (
            say("{game} (strict)", game=name)
            if game.rules.strict
            else say("{game} (hard)", game=name)
        )
    if puzzle is None:
        return name
    if (code := game.rules.alphabet.language) == "en":
        return say("{game} #{number}", game=name, number=puzzle)
    about = {"game": name, "number": puzzle, "language": language_of(code).own_name}
    return say("{game} #{number} ({language})", **about)


def last_clue(position: Position) -> str:
    """Return the last turn in words, with its guess in capitals as a board shows it."""
    rules, (guess, clue) = position.rules, position.turns[-1]
    return rules.describe(position.undo(), rules.alphabet.upper(guess), clue)


def perfect_play(best: ExactBest, rules: Rules, *, capitals: bool = True) -> str:
    """Return proved figures in words; with `capitals`, the guesses are as a board shows them."""
    if best.mean is None:
        return say("Exact: {figures}", figures=rules.unit.no_sure_win)
    shown = rules.alphabet.upper if capitals else str
    figures = rules.unit.perfect_play.format(
        mean=number(best.mean, 2),
        worst=best.worst,
        for_mean=shown(best.for_mean or ""),
        for_worst=shown(best.for_worst or ""),
    )
    return say("Exact: {figures}", figures=figures)


def fitting(words: int) -> str:
    """Return how many words fit the clues: `3 words fit.`"""
    if not words:
        return say("No word that I know fits.")
    return say_n("{n} word fits.", "{n} words fit.", words)


def fitting_label(words: int) -> str:
    """Return `fitting` as a caption, without its full stop."""
    return say_n("{n} word fits", "{n} words fit", words)


def fitting_words(words: Lexicon, most: int) -> str:
    """Return `fitting` with the first few of the words."""
    if not words:
        return fitting(0)
    named = sample(words, most)
    return say_n("{n} word fits: {words}", "{n} words fit: {words}", len(words), words=named)


def rarer_words(words: Lexicon, most: int) -> str:
    """Return how many rarer words fit besides the candidates, with the first few; or nothing."""
    if not words:
        return ""
    named = sample(words, most)
    return say_n(
        "{n} rarer word fits too: {words}",
        "{n} rarer words fit too: {words}",
        len(words),
        words=named,
    )


def words_counted(game: Game) -> str:
    """Return which words a review of the game goes by."""
    pools, start = game.pools, game.position.after(0)
    likely, possible = (len(start.candidates(words)) for words in (pools.likely, pools.possible))
    about = {"likely": number(likely), "rarer": number(possible - likely)}
    if possible > likely:
        counted = say(
            "Words counted: {likely} likely secrets and {rarer} rarer ones, by their chances.",
            **about,
        )
    else:
        counted = say("Words counted: {likely} likely secrets.", **about)
    if game.rules.guess_kind == "letter":
        return counted
    guesses = start.candidates(pools.guesses)
    choice = say("The best guess is chosen from {guesses} words.", guesses=number(len(guesses)))
    if obscure := int((guesses.familiarity > OBSCURE).sum()):
        held = say("Obscure guesses, which are seldom chosen: {obscure}.", obscure=number(obscure))
        return sentences(counted, choice, held)
    return sentences(counted, choice)


def sample(words: Lexicon, most: int) -> str:
    """Return the first few words as they are spelled, and how many more there are."""
    return some_of(map(words.spelling, words), len(words), most)


def outcome(game: Game) -> str:
    """Return how a game stands, without its word: `You won in 4 guesses.`"""
    if not game.is_over:
        return say("Unfinished.")
    if game.status == "won":
        return game.rules.unit.you_won(game.position.cost)
    return say("You gave up.") if game.gave_up else game.rules.unit.you_lost


def outcome_with_word(game: Game) -> str:
    """Return `outcome` and, once the game is over, its word."""
    return sentences(outcome(game), game.is_over and say("The word was {word}.", word=game.secret))


def computer_result(position: Position) -> str:
    """Return what the computer says once it has found a word: `It took me 4 guesses.`"""
    rules = position.rules
    beaten = "" if is_won(position) else rules.unit.i_lost(rules.limit)
    return sentences(rules.unit.i_took(position.cost), beaten)


def deduced(found: Deductions, rules: Rules) -> str:
    """Return what the clues prove, and apart from that what the word list adds."""

    def sorted_out(letters: Letters) -> str:
        present, absent = (" ".join(rules.alphabet.upper(group)) for group in astuple(letters))
        groups = (
            present and say("{letters} in", letters=present),
            absent and say("{letters} out", letters=absent),
        )
        return ", ".join(filter(None, groups))

    proved, listed = sorted_out(found.from_clues), sorted_out(found.from_words)
    if proved:
        proof = say("The clues prove: {letters}.", letters=proved)
        further = say("If the word is in my list, then also: {letters}.", letters=listed)
    else:
        proof = say("I can prove nothing from the clues alone yet.")
        further = say("If the word is in my list, then: {letters}.", letters=listed)
    return sentences(proof, listed and further)


def meaning(text: str | None) -> str:
    """Return the answer to a player who asks what the word means."""
    if text:
        return say("Meaning: {meaning}", meaning=text)
    return say("There is no meaning to give for this word.")


def allowance(game: Game) -> str:
    """Return what the player has left: `5 lives left`."""
    return game.rules.unit.left(game.position.left)


def share_text(game: Game, puzzle: int | None = None, *, was_helped: bool = False) -> str:
    """Return a result that spoils nothing, naming the number of a daily `puzzle`."""
    rules, cost = game.rules, game.position.cost if game.status == "won" else "X"
    score = rules.unit.score(rules.limit, score=cost)
    score = say("{score}, with hints", score=score) if was_helped else score
    return f"Wordsleuth {title(game, puzzle)} {score}\n{_squares(game.position)}".rstrip()


def _squares(position: Position) -> str:
    """Return the course of a game as its kind of board shows it, less the letters."""
    rules = position.rules
    match rules.board:
        case "pattern":
            return "".join("❌" if rules.cost(*turn) else "🟩" for turn in position.turns)
        case "tiles":
            rows = (rules.tiles(*turn) for turn in position.turns)
            return "\n".join("".join(_SQUARES[mark] for mark in row) for row in rows)
    return " ".join(
        "✅" if before.play(*turn).solved else rules.clue_text(before, *turn)
        for before, turn in history(position)
    )
