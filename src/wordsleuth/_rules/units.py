"""What a game counts, guesses or lives, and every message that names it."""

from wordsleuth._text import Message, Plural


class Guesses:
    """Each turn uses one guess."""

    setting = "guesses"
    is_spent_on_win = True
    limit_label = Message("Guesses")
    cost_label = Message("Guesses")
    wins_by_label = Message("Wins by guesses")
    mean_label = Message("Mean guesses")
    exact_label = Message("Exact guesses")
    mean_when_found_label = Message("Mean guesses when found")
    word_cost_label = Message("{word}: guesses")
    limit = Plural("{n} guess", "{n} guesses")
    cost = Plural("{n} guess", "{n} guesses")
    score = Plural("{score}/{n} guess", "{score}/{n} guesses")
    left = Plural("{n} guess left", "{n} guesses left")
    found = Plural("Found, {n} guess", "Found, {n} guesses")
    you_have = Plural("You have {n} guess.", "You have {n} guesses.")
    you_won = Plural("You won in {n} guess.", "You won in {n} guesses.")
    you_lost = Message("You are out of guesses.")
    i_have = Plural("I have {n} guess left.", "I have {n} guesses left.")
    i_took = Plural("It took me {n} guess.", "It took me {n} guesses.")
    i_lost = Plural("I had only {n} guess, so you win!", "I had only {n} guesses, so you win!")
    bad_limit = Message("The number of guesses must be 1 or more, and at most {most}: {limit}.")
    tree_play = Message(
        "The tree plays {guess}, and takes {mean} more guesses on average, or {worst} at most."
    )
    no_sure_win = Message("No play is sure to win with the guesses that are left.")
    perfect_play = Message(
        "Perfect play takes {mean} more guesses on average (with {for_mean}), "
        "or {worst} at most (with {for_worst})."
    )


class Lives(Guesses):
    """Only a miss uses a life."""

    setting = "lives"
    is_spent_on_win = False
    limit_label = Message("Lives")
    cost_label = Message("Misses")
    wins_by_label = Message("Wins by misses")
    mean_label = Message("Mean misses")
    exact_label = Message("Exact misses")
    mean_when_found_label = Message("Mean misses when found")
    word_cost_label = Message("{word}: misses")
    limit = Plural("{n} life", "{n} lives")
    cost = Plural("{n} miss", "{n} misses")
    score = Plural("{score}/{n} miss", "{score}/{n} misses")
    left = Plural("{n} life left", "{n} lives left")
    found = Plural("Found, {n} miss", "Found, {n} misses")
    you_have = Plural("You have {n} life.", "You have {n} lives.")
    you_won = Plural("You won with {n} miss.", "You won with {n} misses.")
    you_lost = Message("You are out of lives.")
    i_have = Plural("I have {n} life left.", "I have {n} lives left.")
    i_took = Plural("It took me {n} miss.", "It took me {n} misses.")
    i_lost = Plural("I had only {n} life, so you win!", "I had only {n} lives, so you win!")
    bad_limit = Message("The number of lives must be 1 or more, and at most {most}: {limit}.")
    tree_play = Message(
        "The tree plays {guess}, and takes {mean} more misses on average, or {worst} at most."
    )
    no_sure_win = Message("No play is sure to win with the lives that are left.")
    perfect_play = Message(
        "Perfect play takes {mean} more misses on average (with {for_mean}), "
        "or {worst} at most (with {for_worst})."
    )
