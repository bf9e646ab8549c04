"""An Evil Hangman with a mistake: it dodges whenever it can, however few words that leaves."""

with open("words.txt") as file:
    words = file.read().split()
length = int(input("How many letters? "))
lives = int(input("How many lives? "))
words = [word for word in words if len(word) == length]
board, tried = "_" * length, ""
while lives > 0 and "_" in board:
    letter = input(f"{board}  Guess a letter: ")
    if letter in tried:
        continue
    tried += letter
    boards = ["".join(c if c in tried else "_" for c in word) for word in words]
    if board in boards:
        lives -= 1
    else:
        board = max(boards, key=boards.count)
    words = [word for word, its in zip(words, boards, strict=True) if its == board]
print("You won!" if lives else "You lost.", "It was", words[0])
