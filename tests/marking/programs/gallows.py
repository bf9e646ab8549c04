"""Hangman with a menu, a gallows, colours, and upper-case words all on one line."""

import random

LIVES = 5
with open("data/lexicon.txt") as file:
    WORDS = file.readline().split()
tried = []


def play():
    secret = random.choice(WORDS)
    tried.clear()
    misses = 0
    while True:
        board = [letter if letter in tried else "_" for letter in secret]
        print("\033[2J\033[H  ______\n  |    |\n  |   ", "O-|-<"[:misses], "\n------")
        print(f"\033[1m{' '.join(board)}\033[0m   tried: {' '.join(tried)}")
        if "_" not in board:
            return print("Congratulations!")
        if misses == LIVES:
            return print(f"You are hanged. The word was {secret}.")
        letter = input(f"{LIVES - misses} lives left. Pick a letter: ").upper()
        if letter.isalpha() and letter not in tried:
            tried.append(letter)
            misses += letter not in secret


if input("1) Read the rules\n2) Play\nYour choice: ") == "2":
    play()
    while input("Another round? (yes/no) ") == "yes":
        play()
