"""Deductions, word lists and the rules, put into words that a child can follow."""

from rich.text import Text

from wordsleuth._games.summary import sample
from wordsleuth._players.roster import HOSTS
from wordsleuth._readers.reading import Reading
from wordsleuth._rules.base import Rules
from wordsleuth._solver.deductions import Deductions, Letters
from wordsleuth._text import count, for_forms, quote
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import Tile, tile_row
from wordsleuth._tui.drawing import Block

_WORDS_SHOWN, _SKIPPED_SHOWN = 40, 50


def deductions_text(found: Deductions, rules: Rules) -> str:
    """Return what the clues prove, and apart from that what the word list adds."""

    def said(letters: Letters) -> str:
        groups = (letters.present, "in"), (letters.absent, "out")
        return ", ".join(f"{' '.join(rules.alphabet.upper(g))} {how}" for g, how in groups if g)

    proof = said(found.from_clues)
    text = (
        f"The clues prove: {proof}." if proof else "I can prove nothing from the clues alone yet."
    )
    if found.from_words:
        text += (
            f" If the word is in my list, then{' also' * bool(proof)}: {said(found.from_words)}."
        )
    return text


def list_report(reading: Reading) -> Block:
    """Return what was understood of a word list, and what was skipped, as paragraphs."""
    notes = [d.line(for_forms(note), d.NEAR) for note in reading.notes]
    words = d.line(sample(reading.lexicon, _WORDS_SHOWN))
    skipped = [
        d.line(f"Skipped line {entry.line}, {quote(entry.text)}: {for_forms(entry.reason)}")
        for entry in reading.skipped[:_SKIPPED_SHOWN]
    ]
    return [*d.spaced([d.line(reading.summary, d.STRONG), words, *notes]), d.line(), *skipped]


def how_to_play(rules: Rules, host: str) -> Block:
    """Return a game's rules as paragraphs."""
    limit = f"You have {count(rules.limit, *rules.limit_name)}."
    paragraphs = [
        *_EXPLANATIONS[rules.name],
        limit + f" {rules.hard_mode_help}" * rules.hard + " A guess that is refused costs nothing.",
        f"The {host} host: {HOSTS[host].does}",
        "Stuck? Hint suggests a guess. Press it again to see some words that fit.",
        "Esc leaves the game, and Continue on the first page brings it back.",
    ]
    return d.spaced([d.line(p) if isinstance(p, str) else p for p in paragraphs])


def _example(word: str, marks: str, meaning: str) -> Text:
    names = {"G": "right", "Y": "present", "-": "absent"}
    row = tile_row(map(Tile, word, (names[mark] for mark in marks)), big=False)
    return Text.assemble("  ", row[0], f"   {meaning}")


_EXPLANATIONS: dict[str, list[str | Text]] = {
    "hangman": [
        "Find the hidden word. Press a letter, or click it. If it is in the word, you see every "
        "place where it stands. If not, you lose a life.",
        "Think you know the word? Press Tab, type it and press Enter. A wrong word costs a life.",
    ],
    "jotto": [
        "Find the hidden word. Type a word and press Enter. You are told how many of its letters "
        "are in the hidden word, but not which ones, nor where.",
        _example("MIRTH", "--Y-Y", "scores 2 if the hidden word is HORSE."),
        "Keep notes on the scratchpad: click a letter, or press Tab and then the letter. Once "
        "marks it out, twice marks it in. Prove fills in what the clues make certain.",
    ],
    "wordle": [
        "Find the hidden word. Type a word, press Enter, and read the clues:",
        _example("SNAIL", "G----", "S is in the word, in that place."),
        _example("MOUTH", "-Y---", "O is in the word, but in another place."),
        _example("BRICK", "-----", "None of these is in the word."),
    ],
}
