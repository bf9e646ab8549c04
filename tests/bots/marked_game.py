from outside_games import Vowels


class Marked(Vowels):
    """Its texts hold spaces, and the markup of Rich, HTML, Matplotlib and `str.format`."""

    name = "marked"
    title = "$x^$ [/b]"

    def clue_text(self, position, guess, clue):
        return f"[bold]{{{clue}}} <i> vowels[/]"
