"""Each kind of board, of guess and of clue entry that a game can declare, written once."""
