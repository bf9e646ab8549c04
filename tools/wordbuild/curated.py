"""Read the curated lists in tools/lists."""

from pathlib import Path

LISTS = Path(__file__).resolve().parent.parent / "lists"


def lines(name: str) -> list[str]:
    """Return a list's lines, without comments and blank lines."""
    text = (LISTS / f"{name}.txt").read_text(encoding="utf-8")
    return [kept for line in text.splitlines() if (kept := line.partition("#")[0].strip())]


def words(name: str) -> set[str]:
    """Return a list's entries, which spaces or line ends separate."""
    return {word for line in lines(name) for word in line.split()}


def labelled(name: str) -> list[tuple[str, str]]:
    """Return the two sides of each `label: text` line of a list."""
    parts = (line.partition(":") for line in lines(name))
    return [(label, text.strip()) for label, _, text in parts]


def themes() -> dict[str, set[str]]:
    """Return each theme's words by the theme's name."""
    return {path.stem: words(f"themes/{path.stem}") for path in sorted(LISTS.glob("themes/*.txt"))}


def for_children() -> set[str]:
    """Return the words of the kids' list and of every theme."""
    return words("kids").union(*themes().values())
