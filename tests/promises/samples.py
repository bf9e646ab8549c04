"""An instance of each public class, and of each class that a result holds."""

import wordsleuth as ws

WORDS = "ally beta cool deal else flew good hope ibex".split()  # noqa: SIM905
GUESSERS = ["First", "Random", "Minimax", "Expected", "Entropy", "Best"]
ERRORS = [
    "WordsleuthError",
    "Contradiction",
    "IllegalGuess",
    "InputError",
    "RecordError",
    "WordListError",
]


def played(game, *guesses):
    for guess in guesses:
        game.guess(guess)
    return game


def samples():
    """Return them by name: the class's, and after a space what sets the instance apart."""
    words, more = ws.Lexicon(WORDS), ws.Lexicon(["lead", "gold"])
    spanish = ws.Lexicon(["Señor", "dueño", "sueño", "árbol"], "es", {"sueño": "de noche"})
    pools = ws.Pools(words, more)
    position = ws.Jotto().read_position(["beta=0"])
    game = played(ws.Game(ws.Jotto(), ws.HonestHost("cool"), pools, "not warm"), "beta", "gold")
    given_up = played(ws.Game(ws.Wordle(hard=True), ws.EvilHost(words), pools), "lead")
    given_up.give_up()
    guessers = {f"{name}Guesser": getattr(ws, f"{name}Guesser")(pools, 7) for name in GUESSERS}
    found = {
        "Hangman": ws.Hangman(8, spanish.alphabet),
        "Jotto": ws.Jotto(9),
        "Wordle": ws.Wordle(hard=True),
        "Position": position,
        "Position hangman": ws.Hangman().read_position(["_oo_"], missed="e"),
        "Position wordle": ws.Wordle(hard=True).read_position(["beta=-Y--"]),
        "Turn": position.turns[0],
        "Alphabet": spanish.alphabet,
        "Lexicon": words,
        "Lexicon spanish": spanish,
        "Pools": pools,
        "Pools english": ws.Pools.english(3),
        "HonestHost": ws.HonestHost("cool"),
        "EvilHost": ws.EvilHost(words),
        "DiabolicalHost": ws.DiabolicalHost(words, 0, more),
        **guessers,
        "Game": game,
        "Game given-up": given_up,
        "Game spanish": played(ws.Game(ws.Hangman(), ws.EvilHost(spanish), spanish), "ñ", "a"),
        "Hint": ws.hint(position, pools, exact=True),
        "Hint contradicted": ws.hint(ws.Jotto().read_position(["beta=0", "flew=4"]), pools),
        "Review": ws.review(given_up, exact=True),
        "ArenaResult": ws.arena(ws.Jotto(), guessers["FirstGuesser"], words),
        "Solution": ws.solve(ws.Jotto(), words, jobs=1),
        **{name: getattr(ws, name)("The cause.") for name in ERRORS},
    }
    return found | {
        "Correction": found["Hint contradicted"].corrections[0],
        "ExactBest": found["Hint"].exact,
        "Outcome": found["ArenaResult"].rows[0],
        "RankedGuess": found["Hint"].ranking[0],
        "ReviewedTurn": found["Review"].turns[0],
        "ShownFamily": found["Review"].turns[0].families[0],
        "ShownTurn": game.turns[0],
    }
