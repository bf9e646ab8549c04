"""Hints, deductions and the rules, put into words that a child can follow."""

from dataclasses import replace

from rich.text import Text

from wordsleuth._games.game import Game
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import Position
from wordsleuth._solver.choices import familiar_first
from wordsleuth._solver.deductions import Deductions, Letters
from wordsleuth._solver.exact.figures import ExactBest
from wordsleuth._solver.exact.registry import Notice
from wordsleuth._solver.hints import hint
from wordsleuth._solver.suspects import suspects
from wordsleuth._text import count, listing
from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.tiles import Tile, tile_row
from wordsleuth._words.lexicon import Lexicon

HOST_NOTES = {
    "honest": "It picks a word at the start and tells the truth.",
    "evil": "It picks no word: it dodges your guesses, yet never lies.",
    "diabolical": "It dodges, and plans ahead to beat you, yet never lies.",
}
_WORDS_NAMED = 8


def hint_text(game: Game, asked_before: int, notice: Notice) -> str:
    """Return a guess; asked again, words that fit; then exact figures, which may need compiling."""
    step = asked_before % 3
    if step == 2:
        return _perfect_play(game, notice)
    return f"{_fitting(game) if step else _best_guess(game)} (Ask again for more.)"


def exact_text(best: ExactBest, rules: Rules) -> str:
    """Return proved figures as a sentence that says so."""
    for_mean, for_worst = (g and rules.alphabet.upper(g) for g in (best.for_mean, best.for_worst))
    return f"Exact: {replace(best, for_mean=for_mean, for_worst=for_worst)._sentence(rules)}"


def _perfect_play(game: Game, notice: Notice) -> str:
    found = hint(game.position, game.pools, top=1, exact=True, notice=notice)
    if found.exact:
        return exact_text(found.exact, game.rules)
    if found.remaining > 1:
        return "Too many words still fit for me to work out perfect play."
    return "That is all the help that I have."


def _best_guess(game: Game) -> str:
    """Return the best guess, and why it is good."""
    found, rules = hint(game.position, game.pools, top=1), game.rules
    if not found.ranking:
        return "No word that I know fits these clues, so I cannot help."
    best = found.ranking[0]
    advice = f"Try {rules.alphabet.upper(game.pools.guesses.spelling(best.guess))}."
    if not found.remaining:
        return f"{advice} No word that I know fits, but that letter looks likely."
    if found.remaining == 1:
        return f"{advice} Only one word that I know fits."
    fit = f"the {found.remaining:,} {'rare' if found.widened else 'likely'} words"
    if rules.guesses_letters:
        return f"{advice} It is in {round(best.chance * found.remaining):,} of {fit} that fit."
    even = " It could even be the word!" * best.candidate
    return f"{advice} Of {fit} that fit, it leaves about {best.expected:,.0f}.{even}"


def _fitting(game: Game) -> str:
    """Return some of the words that fit the clues."""
    words = suspects(game.position, game.pools).words
    return f"It could be {some_words(words)}." if words else "No word that I know fits."


def reaction(position: Position) -> str:
    """Return the last turn's clue as a sentence."""
    rules, (guess, clue) = position.rules, position.turns[-1]
    said = rules.describe(position.undo(), rules.alphabet.upper(guess), clue)
    return f"{'Yes! ' * bool(rules.guesses_letters and clue)}{said}."


def some_words(words: Lexicon, most: int = _WORDS_NAMED) -> str:
    """Return the most familiar of `words`, and how many more there are."""
    named = [words.spelling(word) for word in list(familiar_first(words))[:most]]
    return listing(named + [f"{len(words) - most:,} more"] * (len(words) > most), "or")


def deductions_text(found: Deductions, rules: Rules) -> str:
    """Return what the clues prove, and apart from that what the word list adds."""

    def said(letters: Letters) -> str:
        groups = (letters.present, "in"), (letters.absent, "out")
        return ", ".join(f"{' '.join(rules.alphabet.upper(g))} {how}" for g, how in groups if g)

    proof = said(found.from_clues)
    text = (
        f"The clues prove: {proof}." if proof else "I can prove nothing from the clues alone yet."
    )
    if found.from_words:
        text += (
            f" If the word is in my list, then{' also' * bool(proof)}: {said(found.from_words)}."
        )
    return text


def how_to_play(rules: Rules, host: str) -> Block:
    """Return a game's rules as paragraphs."""
    limit = f"You have {count(rules.limit, *rules.limit_name)}."
    hard = "Hard mode: each guess must use the letters that you have found."
    paragraphs = [
        *_EXPLANATIONS[rules.name],
        limit + f" {hard}" * rules.hard + " A guess that is refused costs nothing.",
        f"The host is {host}. {HOST_NOTES.get(host, '')}",
        "Stuck? Hint suggests a guess. Press it again to see some words that fit.",
        "Esc leaves the game, and Continue on the first page brings it back.",
    ]
    return d.spaced([d.line(p) if isinstance(p, str) else p for p in paragraphs])


def _example(word: str, marks: str, meaning: str) -> Text:
    names = {"G": "right", "Y": "present", "-": "absent"}
    row = tile_row(map(Tile, word, (names[mark] for mark in marks)), big=False)
    return Text.assemble("  ", row[0], f"   {meaning}")


_EXPLANATIONS: dict[str, list[str | Text]] = {
    "hangman": [
        "Find the hidden word. Press a letter, or click it. If it is in the word, you see every "
        "place where it stands. If not, you lose a life.",
        "Think you know the word? Press Tab, type it and press Enter. A wrong word costs a life.",
    ],
    "jotto": [
        "Find the hidden word. Type a word and press Enter. You are told how many of its letters "
        "are in the hidden word, but not which ones, nor where.",
        _example("MIRTH", "--Y-Y", "scores 2 if the hidden word is HORSE."),
        "Keep notes as you go: click a letter under Notes, or press Tab and then the letter. Once "
        "marks it in, twice marks it out. Prove fills in what the clues make certain.",
    ],
    "wordle": [
        "Find the hidden word. Type a word, press Enter, and read the clues:",
        _example("SNAIL", "G----", "S is in the word, in that place."),
        _example("MOUTH", "-Y---", "O is in the word, but in another place."),
        _example("BRICK", "-----", "None of these is in the word."),
    ],
}
