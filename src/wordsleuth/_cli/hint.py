"""`wordsleuth hint`."""

from dataclasses import asdict
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from wordsleuth._cli import options as shared
from wordsleuth._cli import trees
from wordsleuth._cli.layout import print_corrections, print_json, print_table, print_wrapped
from wordsleuth._cli.options import rules_of
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import Contradiction
from wordsleuth._games.computer_guesses import UNSHOWN, WIDENED, why_nothing_fits
from wordsleuth._games.setup import suited
from wordsleuth._games.summary import fitting_words, perfect_play, rarer_words
from wordsleuth._rules.base import Position
from wordsleuth._rules.position import found_word
from wordsleuth._solver import hints
from wordsleuth._solver.exact.figures import ExactCost
from wordsleuth._text import number, say
from wordsleuth._words.lexicon import Lexicon

_WORDS_SHOWN, _RARER_SHOWN, _CHANCES_SHOWN = 40, 10, 6
_CORRECTIONS_SHOWN = 5
_FAIR = 0.05

Exact = Annotated[bool, Option(help="Add proved costs where few words are left.")]
Wait = Annotated[bool, Option("--wait", help="Wait if the exact search must first be compiled.")]


@takes_words(but=["any_word"], weighs=True)
def hint(
    game: shared.GameName,
    options: WordOptions,
    clues: Annotated[
        list[str] | None,
        Argument(
            metavar="[CLUES]...", help="Each turn as GUESS=CLUE; in Hangman, the word so far."
        ),
    ] = None,
    missed: Annotated[str, Option(metavar="LETTERS", help="Hangman's wrong letters.")] = "",
    length: shared.Length = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    strict: shared.Strict = False,
    inflected: Annotated[
        bool, Option("--inflected", help="The secret may be a plural or such, as with evil hosts.")
    ] = False,
    top: Annotated[int, Option(min=0, metavar="N", help="How many guesses to rank.")] = 10,
    exact: Exact = True,
    wait: Wait = False,
    tree: trees.TreeFile = None,
    json: shared.Json = False,
) -> None:
    """List the words that fit a position, and rank the guesses.

    \b
    Examples: wordsleuth hint jotto fruit=1 snake=2
              wordsleuth hint wordle salet=--Y-G
              wordsleuth hint hangman _oo_ --missed e
    """
    source = suited(game, options.source(needs_secrets=False))
    rules = rules_of(game, source.alphabet, lives, guesses, hard, strict)
    strategy = trees.load_tree(tree, rules, source, options) if tree else None
    length = length if clues else trees.length_to_play(strategy, length)
    position = rules.read_position(clues or [], missed, length)
    pools = source.pools(position.length, wide=inflected)
    if not pools.guesses:
        pools = source.require(position.length, wide=inflected, among=rules.lengths)
    move = trees.next_move(strategy, position, source) if strategy else None
    exact = exact and not move  # a proved best guess would be a second answer
    advice = hints.hint(position, pools, top, exact=exact, notice=shared.notice, wait=wait)
    advice = hints.led_by(advice, move.guess, position, pools) if move else advice
    if json:
        print_json(hint_as_json(advice) | ({"tree": move and asdict(move)} if tree else {}))
    else:
        _print_hint(advice, position)
        if move:
            print()
            print_wrapped(move.sentence(rules))
        if advice.exact:
            print()
            print_wrapped(perfect_play(advice.exact, position.rules, capitals=False))
    if not (_is_found(position) if position.solved else advice.remaining or advice.unshown):
        raise Contradiction(why_nothing_fits(position))


def hint_as_json(advice: hints.Hint) -> dict[str, object]:
    """Return a hint as `--json` writes it."""

    spell = advice.others.spelling  # it knows the spellings of the whole list that it came from

    def spelled(words: Lexicon) -> list[str]:
        return list(map(words.spelling, words))

    return vars(advice) | {
        "candidates": spelled(advice.candidates),
        "others": spelled(advice.others),
        "chances": {spell(word): chance for word, chance in advice.chances.items()},
        "ranking": list(map(asdict, advice.ranking)),
        "exact": advice.exact and asdict(advice.exact),
        "corrections": [
            {name: value for name, value in vars(fix).items() if name != "clue"}
            | {"candidates": spelled(fix.candidates)}
            for fix in advice.corrections
        ],
    }


def _likeliest(advice: hints.Hint) -> str:
    """Return the words that have a fair chance, with it; nothing if all are equally likely."""
    if len(set(advice.chances.values())) < 2:
        return ""
    first = islice(advice.chances.items(), _CHANCES_SHOWN)
    spell = advice.others.spelling
    return ", ".join(f"{spell(w)} {_percent(chance)}" for w, chance in first if chance >= _FAIR)


def _print_hint(advice: hints.Hint, position: Position) -> None:
    if _is_found(position):
        print(say("The word has been found."))
        return
    if advice.widened:
        print(say(WIDENED))
    if advice.remaining:
        print_wrapped(fitting_words(advice.candidates, _WORDS_SHOWN))
    if advice.others:
        print_wrapped(rarer_words(advice.others, _RARER_SHOWN))
    if likeliest := _likeliest(advice):
        print_wrapped(say("Likeliest: {words}", words=likeliest))
    if advice.unshown:
        print(say(UNSHOWN))
    print_corrections(advice.corrections[:_CORRECTIONS_SHOWN])
    if not advice.ranking:
        return
    rules = position.rules
    chance = say("in the word") if rules.guess_kind == "letter" else say("is the word")
    print()
    if advice.remaining:
        rows = [[say("guess"), say("words left"), say("at worst"), chance]] + [
            [r.guess, number(r.expected, 1), number(r.worst), _percent(r.chance)]
            for r in advice.ranking
        ]
        if any(r.exact for r in advice.ranking):
            rows[0] += [rules.unit.exact_label.lower(), say("at most")]
            for row, ranked in zip(rows[1:], advice.ranking, strict=True):
                row += exact_cells(ranked.exact)
    else:
        print(say("If the word is not in the list, its spelling suggests:"))
        rows = [[say("guess"), chance], *([r.guess, _percent(r.chance)] for r in advice.ranking)]
    print_table(rows, "<".ljust(len(rows[0]), ">"))


def exact_cells(cost: ExactCost | None) -> list[str]:
    """Return a table's cells for a proved mean and worst case; blank ones if there is no proof."""
    if cost is None:
        return ["", ""]
    return [say("can lose"), ""] if cost.mean is None else [number(cost.mean, 2), str(cost.worst)]


def _is_found(position: Position) -> bool:
    """Return whether a word has been found that fits every clue."""
    return position.solved and position.fits(found_word(position) or "")


def _percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
