"""A correct Evil Hangman, with its own wording and its own way to break ties."""

import random
from collections import defaultdict

with open("WORDS.TXT") as file:
    words = [line.strip().upper() for line in file]
size = int(input("Pick a size for the word (2-12): "))
words = [word for word in words if len(word) == size]
shown, wrong = ["*"] * size, ""
while len(wrong) < 7 and "*" in shown:
    print("=" * size, " ".join(shown), f"Wrong so far: {wrong}", sep="\n")
    letter = input("Letter> ").upper()
    if letter in wrong or letter in shown:
        continue
    groups = defaultdict(list)
    for word in words:
        groups[tuple(i for i in range(size) if word[i] == letter)].append(word)
    places = max(groups, key=lambda key: (len(groups[key]), random.random()))
    words = groups[places]
    for i in places:
        shown[i] = letter
    if not places:
        wrong += letter
print("Bad luck:" if "*" in shown else "Well played:", random.choice(words))
