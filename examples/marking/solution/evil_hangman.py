"""Evil Hangman, as a teacher might write it."""


def pattern(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def largest_family(words, guessed):
    families = {}
    for word in words:
        families.setdefault(pattern(word, guessed), []).append(word)
    return max(families.values(), key=len)


def play(dictionary):
    words = []
    while not words:
        length = int(input("Word length? "))
        words = [word for word in dictionary if len(word) == length]
    lives = int(input("How many wrong guesses? "))
    guessed = set()
    while lives > 0 and "-" in pattern(words[0], guessed):
        print(f"Word: {pattern(words[0], guessed)}   Guesses left: {lives}")
        letter = input("Your guess: ").lower()
        if len(letter) != 1 or not letter.isalpha() or letter in guessed:
            print("Please type one new letter.")
            continue
        guessed.add(letter)
        words = largest_family(words, guessed)
        if letter not in words[0]:
            lives -= 1
    print("You win!" if lives > 0 else "You lose.", "The word was", words[0])


with open("dictionary.txt") as file:
    dictionary = file.read().split()
play(dictionary)
while input("Play again? (y/n) ") == "y":
    play(dictionary)
