"""Games as other people might write them, and a way to install them for one test."""

import importlib.metadata
import shutil
from pathlib import Path

from wordsleuth import WordGame
from wordsleuth._rules import registry

EXAMPLE = Path(__file__).parents[1] / "examples" / "bulls-and-cows" / "bulls_and_cows.py"


class Vowels(WordGame):
    """It declares all but nothing."""

    name = "vowels"
    instructions = "You learn how many different vowels your word shares with the secret."

    def clue(self, guess, secret):
        return 9 if guess == secret else len(set(guess) & set(secret) & set("aeiou"))


class Distance(WordGame):
    """The secret earns the lowest clue, and the others are many and large."""

    name = "distance"
    title = "<b>Far & {near}</b>"
    instructions = "[bold]How far[/] your word is from the secret: <i>{0}</i> wins."
    limit = 20
    lengths = range(3, 5)

    def clue(self, guess, secret):
        return sum(abs(ord(a) - ord(b)) for a, b in zip(guess, secret, strict=True)) ** 5


class Greens(WordGame):
    """It has tiles, and a text for its clues that it does not say how to read."""

    name = "greens"
    mark_labels = ("<Wrong>", "Never seen", "Spot on")
    board = clue_entry = "tiles"
    example = ("cart", "coat")

    def clue(self, guess, secret):
        return sum(
            (a == b) << place for place, (a, b) in enumerate(zip(guess, secret, strict=True))
        )

    def tiles(self, guess, clue):
        return ["right" if clue >> place & 1 else "absent" for place in range(len(guess))]

    def clue_text(self, position, guess, clue):
        return "".join("G" if clue >> place & 1 else "-" for place in range(len(guess)))


class Raises(Vowels):
    name = "raises"

    def clue(self, guess, secret):
        return super().clue(guess, secret) // (guess == secret)


class Malformed(Vowels):
    name = "malformed"

    def clue(self, guess, secret):
        return 9 if guess == secret else "two"


WORKING = {
    "bulls-and-cows": "bulls_and_cows:BullsAndCows",
    "vowels": "outside_games:Vowels",
    "distance": "outside_games:Distance",
    "greens": "outside_games:Greens",
}
BROKEN = {
    "raises": "outside_games:Raises",
    "malformed": "outside_games:Malformed",
    "unloadable": "no_such_module:Game",
}


class Site:
    """A folder of installed packages. Each game's package is called `NAME-package`."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, *names, **targets):
        for name, target in ({n: (WORKING | BROKEN)[n] for n in names} | targets).items():
            about = self._about(name)
            about.mkdir()
            (about / "METADATA").write_text(f"Name: {name}-package\nVersion: 1\n")
            (about / "entry_points.txt").write_text(f"[{registry.GROUP}]\n{name} = {target}\n")
        self.refresh()

    def uninstall(self, name):
        shutil.rmtree(self._about(name))
        self.refresh()

    def refresh(self):
        importlib.metadata.MetadataPathFinder().invalidate_caches()
        registry.installed.cache_clear()

    def _about(self, name):
        return self.folder / f"{name.replace('-', '_')}_package-1.dist-info"
