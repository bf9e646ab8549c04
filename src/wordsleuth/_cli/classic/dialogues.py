"""What the classic programs say. Scripts and course graders compare it byte for byte."""

import contextlib
from string import ascii_lowercase

from wordsleuth._cli.keyboard import ESCAPE, ask, single_keys
from wordsleuth._errors import Contradiction, IllegalGuess, WordsleuthError
from wordsleuth._games.game import Game, legal_guess
from wordsleuth._players.guessers import Guesser
from wordsleuth._rules.base import HIGHEST_LIMIT, Position
from wordsleuth._rules.families import families
from wordsleuth._rules.jotto import common_count
from wordsleuth._text import quote
from wordsleuth._words.lexicon import BLANK
from wordsleuth._words.sources import WordSource

_ARMS_OR_LEGS = ("", "/ ", "/ \\")


def hangman(game: Game) -> None:
    """Play Hangman with single keys."""
    with single_keys() as keys:
        print("\nWelcome to ECE390 Hangman!")
        while True:
            _draw_gallows(game)
            if game.is_over:
                print("You Win!!!" if game.status == "won" else "You Lose :(")
                return
            print("Enter a letter: ", end="", flush=True)
            if (key := next(keys, ESCAPE)) == ESCAPE:
                raise EOFError
            print(key if key.isprintable() and len(key) == 1 else "")
            if key not in set(ascii_lowercase) & set(game.rules.alphabet.letters):
                print("\nThat is not a valid letter.")
            elif key in game.position.guesses:
                print(f"\nYou have already used the letter '{key}'.")
            else:
                game.guess(key)


def _draw_gallows(game: Game) -> None:
    misses = game.position.cost
    print("------\n|    |")
    print("|    O" if misses else "|   ")
    print("|   " + _ARMS_OR_LEGS[min(2, max(0, misses - 1))])
    print("|   " + _ARMS_OR_LEGS[max(0, misses - 3)])
    print("|\n-\n")
    print("Used letters:", " ".join(sorted(game.position.guesses)))
    print(" ".join(game.pattern or ""), end="\n\n")


def ask_number(question: str) -> int:
    """Ask until the answer is a positive whole number of a sane size, and return it."""
    while True:
        answer = ask(question + "\n")
        with contextlib.suppress(ValueError):
            if int(answer) > HIGHEST_LIMIT:
                print(f"That is more than {HIGHEST_LIMIT:,}.")
                continue
            if int(answer) > 0:
                return int(answer)
        print(f"{quote(answer.strip())} is not a positive whole number.")


def ask_length(source: WordSource) -> int:
    """Ask until the answer is the length of some word, and return it."""
    while True:
        length = ask_number("Word length?")
        try:
            source.require(length, wide=True)
        except WordsleuthError as error:
            print(error)
        else:
            return length


def evil_hangman(game: Game, show_families: bool) -> None:
    """Play Hangman by lines against a host that dodges."""
    while not game.is_over:
        print(f"You have {game.position.left} guesses left.")
        print(f'Letters guessed: "{"".join(game.position.guesses)}"')
        print("Word:", _dashed(game.pattern))
        before = game.position
        letter, clue = game.guess(_ask_letter(game))
        if show_families:
            _print_families(game, before, letter)
        if game.status == "won":
            print(f'You guessed it!  The word was "{game.secret}"')
            return
        if show_families:
            print(f"   Using pattern {_dashed(game.pattern)}, which matches {game.remaining} words")
        print("Good guess!\n" if clue else f"Sorry, there are no {letter}'s\n")
    print(f'You lose!  The word was "{game.secret}"')


def _ask_letter(game: Game) -> str:
    while True:
        answer = ask("Guess a letter:\n").strip()
        try:
            if len(game.rules.alphabet.fold(answer)) == 1:
                return legal_guess(game, answer)
            print("Please type one letter.")
        except IllegalGuess as refusal:
            print(refusal)


def _print_families(game: Game, before: Position, letter: str) -> None:
    candidates = before.candidates(game.pools.likely)
    for family in sorted(families(before, letter, candidates), key=lambda family: family.first):
        words = before.play(letter, family.clue).candidates(game.pools.likely)
        pattern = _dashed(game.rules.clue_text(before, letter, family.clue))
        print(f"""    {pattern} matches ["{'","'.join(map(words.spelling, words))}"]""")


def _dashed(pattern: str | None) -> str:
    return (pattern or "").replace(BLANK, "-")


def jotto_play(game: Game) -> None:
    """Let the person guess in Jotto."""
    while not game.is_over:
        word = game.rules.alphabet.fold(ask("\nguess: ").strip())
        try:
            if word not in game.position.guesses:
                game.guess(word)
        except IllegalGuess:
            print("not in my dictionary, try another word")
        else:
            index = game.position.guesses.index(word)
            print(f"{index + 1:<8}{word} {min(game.position.turns[index].clue, len(word))}")
    won = game.status == "won"
    print("\nYou win!!!" if won else f"\nYou lose, the secret word was: {game.secret}")


def jotto_guess(position: Position, guesser: Guesser) -> None:
    """Let the computer guess in Jotto."""
    while not position.solved:
        try:
            guess = guesser.choose(position)
        except Contradiction:
            _give_up(position)
            return
        print("I guess the word:", guess)
        while (answer := ask("how many letters in common? ").strip()) not in set("0123456"):
            print("answer 0 to 5, or 6 if that is your word")
        position = position.play(guess, int(answer))
    print(f"\nI win! it took me {len(position.turns)} guesses to find your word.")


def _give_up(position: Position) -> None:
    word = ask("\nI give up, what's your word? ")
    while True:
        try:
            secret = position.rules.read_guess(position.after(0), word, lambda _: True)
            break
        except IllegalGuess:
            word = ask("it must have five letters, what's your word? ")
    wrong = [
        turn for turn in position.turns if position.rules.clue(turn.guess, secret) != turn.clue
    ]
    if not wrong:
        print(f"your answers were all right, but {secret} is not in my dictionary")
        return
    print("I think you made a mistake!\ncheck your responses to my guesses")
    for guess, said in wrong:
        shared = common_count(guess, secret, position.rules.alphabet)
        truth = (
            "that is your word" if guess == secret else f"it has {shared} in common with {secret}"
        )
        print(f"you said {said} for {guess}, but {truth}")
