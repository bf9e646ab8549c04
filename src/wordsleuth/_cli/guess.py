"""`wordsleuth guess`: the computer finds your word."""

from wordsleuth._cli import options as shared
from wordsleuth._cli.keyboard import ask
from wordsleuth._cli.layout import print_corrections, print_wrapped
from wordsleuth._cli.options import rules_of
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import Contradiction, InputError, WordsleuthError
from wordsleuth._games.computer_guesses import ComputerGuesses, pools_to_search, read_opening
from wordsleuth._games.setup import suited
from wordsleuth._games.summary import fitting, sample
from wordsleuth._players.guessers import make_guesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import count, quote
from wordsleuth._words.lexicon import BLANK
from wordsleuth._words.pools import Pools

_CORRECTIONS_SHOWN = 5
_FEW = 4


@takes_words(but=["any_word"])
def guess(
    game: shared.GameName,
    options: WordOptions,
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    guesser: shared.GuesserName = "best",
    seed: shared.Seed = None,
) -> None:
    """Think of a word, and the computer finds it from your clues.

    Type undo to take a clue back, or GUESS=CLUE to change an earlier one or to play another guess.

    Example: wordsleuth guess jotto
    """
    source = suited(game, options.source(needs_secrets=False))
    rules = rules_of(game, source.alphabet, lives, guesses, hard)
    make_guesser(guesser, Pools(source.secrets(1)))  # refuse a wrong name before any question
    length = rules.default_length if length is None else length
    try:
        position = _ask_opening(rules) if length is None else rules.start(length)
        pools = pools_to_search(position, source)
        _converse(ComputerGuesses(position, pools, make_guesser(guesser, pools, seed)))
    except EOFError:
        print()


def _ask_opening(rules: Rules) -> Position:
    while True:
        try:
            return read_opening(
                rules, ask("How many letters has your word? (A phrase: ___ _____) ")
            )
        except InputError as error:
            print(error)


def _converse(sleuth: ComputerGuesses) -> None:
    rules = sleuth.position.rules
    opening = sleuth.position.opening
    print(f"Think of a word like this: {opening} ({count(opening.count(BLANK), 'letter')})")
    print_wrapped(rules.clue_help)
    print("Type undo to take an answer back, or GUESS=CLUE to change an earlier one.")
    doubt = ""
    while not sleuth.position.solved:
        before, doubt = doubt, sleuth.doubt
        fixes = sleuth.corrections()[:_CORRECTIONS_SHOWN] if not sleuth.suspects.words else []
        if doubt and (doubt != before or sleuth.guess is None):
            print()
            print_wrapped(doubt + " These answers could be wrong, likeliest first:" * bool(fixes))
            print_corrections(fixes)
            if fixes and sleuth.guess:
                print(f"To correct one, type it like this: {fixes[0].guess}={fixes[0].should_be}")
        if sleuth.guess:
            print(f"\n{_announcement(sleuth)}")
        _take_answer(sleuth, fixes)
    cost = count(sleuth.position.cost, *rules.cost_name)
    print(f"\nYour word is {sleuth.word}. It took me {cost}.")
    if sleuth.is_beaten:
        print(f"I had only {count(rules.limit, *rules.limit_name)}, so you win!")


def _announcement(sleuth: ComputerGuesses) -> str:
    words, position = sleuth.suspects.words, sleuth.position
    named = f": {sample(words, _FEW)}" * (len(words) <= _FEW)
    basis = fitting(len(words))[:-1] + named if words else "by spelling"
    pattern = position.rules.pattern(position)
    board = f"Word: {pattern}\n" if pattern else ""
    return f"{board}Guess {len(position.turns) + 1}: {sleuth.guess} ({basis})"


def _take_answer(sleuth: ComputerGuesses, fixes: list[Correction]) -> None:
    """Ask until an answer changes the position."""
    while True:
        try:
            text = ask("Clue: " if sleuth.guess else "Type a number to correct, or undo: ").strip()
        except EOFError:
            if sleuth.guess is None:
                print()
                raise Contradiction("No word in the list fits those clues.") from None
            raise
        try:
            _apply(sleuth, text, fixes)
        except WordsleuthError as error:
            print_wrapped(str(error))
        else:
            return


def _apply(sleuth: ComputerGuesses, text: str, fixes: list[Correction]) -> None:
    numbered = {str(number): fix for number, fix in enumerate(fixes, 1)}
    try:
        if "=" in text:
            sleuth.amend(*text.split("=", 1))
        elif sleuth.guess:
            sleuth.answer(text)
        elif text in numbered:
            sleuth.correct(numbered[text].turn, numbered[text].clue)
        else:
            raise InputError(f"{quote(text)} is not one of the numbers, GUESS=CLUE or undo.")
    except InputError:
        # Clues come first, since "undo" may be the Hangman word itself.
        if text.lower() not in ("undo", "u"):
            raise
        sleuth.undo()
