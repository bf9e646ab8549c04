"""How to play: a game's own words, and what its kinds of guess and board need explained."""

from wordsleuth._games.game import Game
from wordsleuth._games.summary import STRICT_HELP
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.base import Rules
from wordsleuth._text import say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._tui.boards.guesses import GUESS_ENTRIES
from wordsleuth._tui.shell.page import Shell
from wordsleuth._tui.shell.plain_pages import TEXT_WIDTH, Paragraphs


def how_to_play(shell: Shell, game: Game) -> Paragraphs:
    """Return the page of a game's rules."""
    rules, host = game.rules, HOSTS[game.host.name]
    costs = sentences(
        rules.unit.you_have(rules.limit),
        say(STRICT_HELP) if rules.strict else rules.hard and rules.hard_mode_help,
        say("A guess that is refused costs nothing."),
    )
    ways_out = say(
        "Stuck? Hint suggests a guess. Press it again to see some words that fit. "
        "Esc leaves the game, and Continue on the first page brings it back."
    )
    parts = [
        [d.line(text) for text in rules.help.splitlines()],
        _example(rules, *rules.example) if rules.example else [],
        BOARDS[rules.board].help(rules),
        [d.line(sentences(GUESS_ENTRIES[rules.guess_kind].help, costs))],
        [d.line(say("{host} host: {does}", host=say(host.label), does=say(host.does)))],
        [d.line(ways_out)],
    ]
    lines = [line for part in parts if part for line in (d.line(), *part)][1:]
    return Paragraphs(shell, say("How to play {game}", game=rules.title), lines)


def _example(rules: Rules, guess: str, secret: str) -> d.Block:
    position = rules.start(len(secret)).play(guess, rules.clue(guess, secret))
    shown = {"guess": rules.alphabet.upper(guess), "word": rules.alphabet.upper(secret)}
    caption = d.line(say("Say you guess {guess}, and the word is {word}:", **shown), d.QUIET)
    return [caption, *d.indented(BOARDS[rules.board](position).bare(TEXT_WIDTH - 4), 4)]
