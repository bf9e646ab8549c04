"""Jotto, in which the computer guesses."""

import random


def common(first, second):
    return sum(min(first.count(letter), second.count(letter)) for letter in set(first))


with open("jotto_words.txt") as file:
    words = everything = file.read().split()
input("Think of a five-letter word, and press Enter. ")
while words:
    guess = random.choice(words)
    print(f"{len(words)} words left. Is it {guess}?")
    answer = int(input("Letters in common (6 if I am right): "))
    if answer == 6:
        print("I win!")
        break
    words = [word for word in words if word != guess and common(word, guess) == answer]
else:
    print("I give up.")
