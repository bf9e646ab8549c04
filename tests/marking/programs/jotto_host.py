"""Jotto, in which the person guesses. It prints several numbers besides the count."""

import random
from collections import Counter

with open("five.txt") as file:
    words = file.read().split()
secret = random.choice(words)
print(f"I know {len(words)} words of 5 letters. You have 15 guesses.")
tried = []
while len(tried) < 15:
    guess = input(f"Guess {len(tried) + 1} of 15: ").strip().lower()
    if guess not in words:
        print("That is not in my dictionary.")
        continue
    if guess == secret:
        print("You got it!")
        break
    if guess not in tried:
        tried.append(guess)
    shared = sum((Counter(guess) & Counter(secret)).values())
    print(f"{guess.upper()} scores {shared}, with {15 - len(tried)} left")
else:
    print("You lose. The word was", secret)
