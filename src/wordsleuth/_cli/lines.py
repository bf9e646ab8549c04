"""Playing by lines: in sentences for people and screen readers, or in JSON events for programs."""

from collections import Counter
from collections.abc import Callable

from wordsleuth._cli.hint import hint_as_json
from wordsleuth._cli.keyboard import ask, read_line
from wordsleuth._cli.layout import in_reading_order, print_json, print_wrapped
from wordsleuth._cli.options import notice
from wordsleuth._errors import IllegalGuess, OutOfTurn
from wordsleuth._games import summary
from wordsleuth._games.game import Game, ShownTurn
from wordsleuth._games.hints import advice
from wordsleuth._players.diabolical import warm_up
from wordsleuth._rules.base import Position
from wordsleuth._service.local import LocalPlayer
from wordsleuth._service.saved import SavedGame
from wordsleuth._solver.hints import hint
from wordsleuth._text import Message, Plural, listing, say, say_n, sentences
from wordsleuth._words.lexicon import BLANK

HINT, MEANING, GIVE_UP = "?", "??", "!"
_PROMPT = Message("Guess:")
_PHRASE = Plural("{n} word, of {lengths} letters.", "{n} words, of {lengths} letters.")


class Events:
    """A line of JSON for each thing that happens."""

    def start(self, saved: SavedGame) -> None:
        game, position = saved.game, saved.game.position
        board = {"length": position.length, "pattern": game.pattern, "left": position.left}
        turns = [{"guess": turn.guess, "clue": turn.clue} for turn in game.turns]
        print_json(
            {"event": "start", "game": game.rules.name, **board}
            | ({"turns": turns} if turns else {})
            | ({"puzzle": saved.daily.number} if saved.daily else {})
        )

    def read(self) -> str:
        return read_line()

    def turn(self, game: Game) -> None:
        turn = game.turns[-1]
        counts = {"left": game.position.left, "remaining": game.remaining}
        print_json({"event": "turn", "guess": turn.guess, "clue": turn.clue, **counts})

    def refused(self, text: str, reason: str) -> None:
        print_json({"event": "refused", "guess": text, "reason": reason})

    def hint(self, game: Game) -> None:
        print_json({"event": "hint", **hint_as_json(hint(game.position, game.pools, top=3))})

    def meaning(self, text: str | None) -> None:
        print_json({"event": "meaning", "meaning": text})

    def end(self, saved: SavedGame) -> None:
        print_json({"event": "end", "won": saved.game.status == "won", "secret": saved.game.secret})

    def pause(self, game: Game, is_saved: bool) -> None:
        """A program knows that it closed the input."""


class Sentences:
    """Whole sentences, with no drawing, colour or moving cursor."""

    def __init__(self) -> None:
        self._hints: Counter[Position] = Counter()

    def start(self, saved: SavedGame) -> None:
        game, daily = saved.game, saved.daily
        title = say("{game} of {day}", game=saved.title, day=daily.day) if daily else saved.title
        words = [
            n
            for part in game.position.opening.replace("-", " ").split()
            if (n := part.count(BLANK))
        ]
        size = say_n("{n} letter.", "{n} letters.", words[0])
        if len(words) > 1:
            size = _PHRASE(len(words), lengths=listing(map(str, words)))
        print(f"{title}: {size}")
        if not game.is_over:
            print_wrapped(game.rules.instructions)
            print(say("Type ? for a hint, ?? for the word's meaning, ! to give up."))
        for turn in game.turns:
            print(self._clue(game, turn))
        self._board(game)

    def read(self) -> str:
        return ask(f"\n{say(_PROMPT)} ")

    def turn(self, game: Game) -> None:
        print(self._clue(game, game.turns[-1]))
        self._board(game)

    def refused(self, text: str, reason: str) -> None:
        print(reason)

    def hint(self, game: Game) -> None:
        print_wrapped(advice(game, self._hints[game.position]))
        self._hints[game.position] += 1

    def meaning(self, text: str | None) -> None:
        print_wrapped(summary.meaning(text))

    def end(self, saved: SavedGame) -> None:
        game = saved.game
        print(f"\n{summary.outcome_with_word(game)}")
        for meaning in game.meanings:
            print_wrapped(meaning, indent="  ")
        if saved.daily:
            print(f"\n{saved.share_text}")

    def pause(self, game: Game, is_saved: bool) -> None:
        print()
        if is_saved and game.position.turns:
            command = f"wordsleuth play {game.rules.name} --resume"
            print(say("To continue: {command}", command=command))

    def _clue(self, game: Game, turn: ShownTurn) -> str:
        # Marks such as YY-YG are for the eye, and the words after them for the ear.
        is_marks = game.rules.board == "tiles" and turn.clue not in turn.spoken
        return f"{turn.guess} {turn.clue}: {turn.spoken}." if is_marks else f"{turn.spoken}."

    def _board(self, game: Game) -> None:
        if game.is_over:
            return
        marks = game.rules.known_letters(game.position)
        absent = " ".join(c for c in game.rules.alphabet.letters if marks.get(c) == "absent")
        if game.pattern:
            print(say("Word: {board}", board=in_reading_order(" ".join(game.pattern))))
        ruled_out = absent and say("Not in the word: {letters}", letters=absent)
        wrong = ", ".join(guess for guess in game.position.guesses if game.pattern and guess[1:])
        print(sentences(f"{summary.allowance(game)}.", ruled_out))
        if wrong:
            print(say("Wrong words: {words}", words=wrong))


Voice = Events | Sentences


def play_by_lines(
    player: LocalPlayer, saved: SavedGame, voice: Voice, on_move: Callable[[Game], None] | None
) -> None:
    """Play until the game or the input ends. Each move is saved before its answer is given."""
    reported: set[str] = set()

    def report(problem: str | None) -> None:
        if problem and problem not in reported:
            reported.add(problem)
            notice(problem)

    report(player.problem)
    if not saved.game.is_over:
        warm_up(saved.game.host, saved.game.position, notice)
    voice.start(saved)
    while not saved.game.is_over:
        try:
            text = voice.read().strip()
        except (EOFError, KeyboardInterrupt) as stop:
            voice.pause(saved.game, is_saved=not player.problem)
            if isinstance(stop, EOFError):
                return
            raise
        if text == HINT or (text == MEANING and saved.game.meaning_hint):
            player.note_help(saved)
        if text == HINT:
            voice.hint(saved.game)
        elif text == MEANING:
            voice.meaning(saved.game.meaning_hint)
        elif _move(player, saved, text, voice):
            report(player.problem)
            try:
                if on_move:
                    on_move(saved.game)
            except OSError as error:
                report(say("The record is not being written: {cause}.", cause=error.strerror))
            if text != GIVE_UP:
                voice.turn(saved.game)
    voice.end(saved)


def _move(player: LocalPlayer, saved: SavedGame, text: str, voice: Voice) -> bool:
    try:
        if text == GIVE_UP:
            player.give_up(saved)
        else:
            player.guess(saved, text)
    except (IllegalGuess, OutOfTurn) as refusal:
        voice.refused(text, str(refusal))
        if isinstance(refusal, OutOfTurn):
            voice.start(saved)
        return False
    return True
