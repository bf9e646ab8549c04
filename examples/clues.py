"""The clues of the three games, as the protocol writes them. guesser.py and host.py use these."""

from collections import Counter


def hangman(secret, letters):
    """Return the secret with the letters not yet guessed hidden: good, [o, e] gives _oo_."""
    return "".join(letter if letter in letters else "_" for letter in secret)


def jotto(secret, guess):
    """Return the number of letters in common, each used once: horse, seems gives 2."""
    if guess == secret:
        return "correct"
    return str((Counter(guess) & Counter(secret)).total())


def wordle(secret, guess):
    """Return G for a letter in its place, Y for one elsewhere, else -: abide, speed gives --Y-Y."""
    # Greens come first. Each other letter of the secret can make just one yellow.
    spare = [letter for place, letter in enumerate(secret) if letter != guess[place]]
    marks = ""
    for place, letter in enumerate(guess):
        if letter == secret[place]:
            marks += "G"
        elif letter in spare:
            marks += "Y"
            spare.remove(letter)
        else:
            marks += "-"
    return marks


def clue_for(game, secret, guesses):
    """Return the clue that the last of `guesses` earns if the word is `secret`."""
    if game == "hangman":
        return hangman(secret, guesses)
    if game == "jotto":
        return jotto(secret, guesses[-1])
    return wordle(secret, guesses[-1])
