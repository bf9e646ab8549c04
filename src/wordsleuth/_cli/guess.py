"""`wordsleuth guess`: the computer finds your word."""

from wordsleuth._cli import options as shared
from wordsleuth._cli import trees
from wordsleuth._cli.keyboard import ask
from wordsleuth._cli.layout import in_reading_order, print_corrections, print_wrapped
from wordsleuth._cli.options import rules_of
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import Contradiction, IllegalGuess, InputError
from wordsleuth._games.computer_guesses import (
    ComputerGuesses,
    pools_to_search,
    read_opening,
    why_nothing_fits,
)
from wordsleuth._games.setup import suited
from wordsleuth._games.summary import computer_result, fitting_label, fitting_words, rarer_words
from wordsleuth._players.guessers import make_guesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.refusals import Clash
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import Plural, quote, say
from wordsleuth._words.lexicon import BLANK
from wordsleuth._words.pools import Pools

_CORRECTIONS_SHOWN = 5
_FEW = 4
_THINK_OF = Plural(
    "Think of a word like this: {board} ({n} letter)",
    "Think of a word like this: {board} ({n} letters)",
)


@takes_words(but=["any_word"], weighs=True)
def guess(
    game: shared.GameName,
    options: WordOptions,
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    strict: shared.Strict = False,
    guesser: shared.GuesserName = "best",
    seed: shared.Seed = None,
    tree: trees.TreeFile = None,
) -> None:
    """Think of a word, and the computer finds it from your clues.

    Type undo to take a clue back, or GUESS=CLUE to change an earlier one or to play another guess.

    Example: wordsleuth guess jotto
    """
    source = suited(game, options.source(needs_secrets=False))
    rules = rules_of(game, source.alphabet, lives, guesses, hard, strict)
    make_guesser(guesser, Pools(source.secrets(1)))  # refuse a wrong name before any question
    strategy = trees.load_tree(tree, rules, source, options) if tree else None
    length = trees.length_to_play(strategy, length)
    length = rules.default_length if length is None else length
    try:
        position = _ask_opening(rules) if length is None else rules.start(length)
        pools = pools_to_search(position, source)
        player = make_guesser(guesser, pools, seed)
        player = trees.tree_first(strategy, player, position, source) if strategy else player
        _converse(ComputerGuesses(position, pools, player))
    except EOFError:
        print()


def _ask_opening(rules: Rules) -> Position:
    while True:
        try:
            question = say("How many letters has your word? (A phrase: ___ _____)")
            return read_opening(rules, ask(f"{question} "))
        except InputError as error:
            print(error)


def _converse(computer: ComputerGuesses) -> None:
    rules = computer.position.rules
    opening = computer.position.opening
    print(_THINK_OF(opening.count(BLANK), board=opening))
    print_wrapped(rules.clue_help)
    print(say("Type undo to take an answer back, or GUESS=CLUE to change an earlier one."))
    doubt = ""
    while not computer.position.solved:
        before, doubt = doubt, computer.doubt
        fixes = computer.corrections()[:_CORRECTIONS_SHOWN] if computer.suspects_slip else []
        if doubt and (doubt != before or computer.guess is None):
            print()
            print_wrapped(doubt)
            print_corrections(fixes)
            if fixes and computer.guess:
                _show_how_to_correct(fixes[0])
        if computer.guess:
            _announce(computer)
        _take_answer(computer, fixes)
    print()
    print(say("Your word is {word}.", word=computer.word), computer_result(computer.position))


def _show_how_to_correct(fix: Correction) -> None:
    example = f"{fix.guess}={fix.should_be}"
    print(say("To correct one, type it like this: {example}", example=example))


def _announce(computer: ComputerGuesses) -> None:
    words, position = computer.candidates.words, computer.position
    print()
    if pattern := position.rules.pattern(position):
        print(say("Word: {board}", board=in_reading_order(pattern)))
    basis = say("by spelling")
    if words:
        basis = fitting_words(words, _FEW) if len(words) <= _FEW else fitting_label(len(words))
    if len(words) <= _FEW and computer.others:
        basis += "; " + rarer_words(computer.others, _FEW // 2)
    turn = len(position.turns) + 1
    print(say("Guess {turn}: {guess} ({basis})", turn=turn, guess=computer.guess, basis=basis))


def _take_answer(computer: ComputerGuesses, fixes: list[Correction]) -> None:
    """Ask until an answer changes the position."""
    mend = say("Type a number to correct, or undo:") if fixes else say("Type undo, or GUESS=CLUE:")
    prompt = say("Clue:") if computer.guess else mend
    while True:
        try:
            text = ask(f"{prompt} ").strip()
        except EOFError:
            if computer.guess is None and not computer.is_unshown:
                print()
                raise Contradiction(why_nothing_fits(computer.position)) from None
            raise
        try:
            _apply(computer, text, fixes)
        except Clash as clash:
            print_wrapped(str(clash))
            if earlier := computer.corrections_for(clash)[:_CORRECTIONS_SHOWN]:
                print_corrections(earlier)
                _show_how_to_correct(earlier[0])
        except (InputError, IllegalGuess) as error:
            print_wrapped(str(error))
        else:
            return


def _apply(computer: ComputerGuesses, text: str, fixes: list[Correction]) -> None:
    numbered = {str(number): fix for number, fix in enumerate(fixes, 1)}
    try:
        if "=" in text and text[0].isalpha():  # a clue may itself hold the sign
            computer.amend(*text.split("=", 1))
        elif computer.guess:
            computer.answer(text)
        elif text in numbered:
            computer.correct(numbered[text].turn, numbered[text].clue)
        else:
            raise InputError(
                say("{text} is not one of the numbers, GUESS=CLUE or undo.", text=quote(text))
            )
    except InputError:
        # Clues come first, since "undo" may be the word itself.
        if text.lower() not in ("undo", "u"):
            raise
        computer.undo()
