"""The games that a Jotto host is tried with."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from enum import StrEnum

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import MEND_RUNS_FIRST, Exam
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.exams.jotto_game import JottoGame, Move
from wordsleuth._arena.marking.exams.limits import GUESSES, Measure, judge_limit
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.exams.secret import check_secret, games_to_rule_out
from wordsleuth._arena.marking.reading.endings import Ending, State
from wordsleuth._arena.marking.reading.numbers import announced_limit, count_like, numbers_by_place
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.supplies import Words, english
from wordsleuth._words.sources import built_in

_CLASSIC_GUESSES = 15
_LIST, _WEIGHTED_LIST = 24, 96
_MOST_MOVES = 40
_TRIES = 4


class Plan(StrEnum):
    """How to choose a guess."""

    FIND = "the word that fits best"
    MISS = "a word that does not fit"
    BRINK = "misses until the last guess"
    TELLING = "the word on which the ways of counting differ most"
    REPEAT = "the last guess again"
    CAPITALS = "a miss, in upper case"


_ODD_GAMES = {
    "repeated": ((Plan.MISS, Plan.REPEAT), "A repeated guess should cost nothing."),
    "invalid": (("zz",), "What is not a word should cost nothing."),
    "capitals": ((Plan.CAPITALS,), "A guess in capitals should count as the same word."),
}


class JottoPlayExam(Exam[JottoGame]):
    """Learns where the count stands from words on which all ways of counting agree."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._places: set[Hashable] = set()
        self._measure = Measure()
        self._fixed_secret: Words = ()
        """A secret from its code, which it may refuse as a guess unless our list has it."""
        quoted = {word for word in words_of(driver.program.code) if len(word) == driver.length}
        self._in_its_code = tuple(sorted(quoted - self.own_wording))

    def probe(self) -> None:
        """Guess plain words, and find the number that follows one secret in each of two games."""
        read: list[JottoGame] = []
        places: list[set[Hashable]] = []
        for _ in range(_TRIES):
            trial = self._trial(self._plain_words(), lives=12)
            plain = [word for word in self._guessable(trial.words) if not has_repeat(word)]
            moves = [
                word
                for word in self.lot.sample(plain, min(len(plain), _LIST))
                if word != trial.secret
            ]
            game = self.play(replace(trial, moves=(*moves, trial.secret or "")))
            if found := self._places_of_count(game):
                read, places = [*read[-1:], game], [*places[-1:], found]
            if len(places) == 2 and places[0] & places[1]:
                self.knows_words = self.supply.kind != "unknown" and all(
                    g.secret in g.secrets for g in read
                )
                self.uses_typed_secret = all(g.secret == g.talk.secret for g in read)
                self._fixed_secret = tuple(w for w in self._in_its_code if w == game.secret)
                if self.knows_words or self.supply.kind == "unknown":
                    self._places = places[0] & places[1]
                    return
            if game.talk.replies[-1].is_hang:
                break
        message = (
            "We could not find the count in its replies. The setting clue under [prompts] names"
            " its line, and word_file says where the words are."
        )
        raise self.stopped(message, game)

    def _places_of_count(self, game: JottoGame) -> set[Hashable]:
        """Return the places of a number that agrees with some secret, and note that secret."""
        moves = [move for move in game.moves if move.state is not State.OVER and not move.is_free]
        series = count_like([(move.guess, move.places) for move in moves], self.driver.length)
        last = game.moves[-1]
        stated = [] if last.state is State.ON else last.named[:1]
        if last.ending.says_won:
            stated.append(last.guess)
        for secret in (*stated, *game.secrets):
            agreeing = [
                places
                for counts, places in series.items()
                if counting.way_that_gives([(guess, secret, n) for guess, n in counts])
            ]
            if agreeing:
                game.secret = secret
                return set().union(*agreeing)
        # No secret explains any number, so the one that behaves like a count is a wrong count.
        whole = [places for counts, places in series.items() if len(counts) == len(moves)]
        game.secret = stated[0] if stated else last.guess
        return whole[0] if last.state is State.OVER and len(whole) == 1 else set()

    def examine(self) -> None:
        self._count_guesses()
        for _ in range(0 if self.rules.distinct_letters else 4):
            if self.is_open("counts"):
                words = self.lists.with_repeats(_LIST)
                self.run(self._trial(words, (Plan.TELLING,) * 4, Plan.FIND))
        self.passed("counts", "Every count was right.")
        self._win_and_lose()
        self._type_oddly()
        words = (*self.lists.without_repeats(23), *self._fixed_secret)
        check_secret(self, Trial(words, plan=Plan.FIND, lives=_CLASSIC_GUESSES))

    def _plain_words(self) -> Words:
        """Return more words than there are guesses, from enough letters to tell them apart."""
        limit = self.rules.guesses if isinstance(self.rules.guesses, int) else 0
        size = max(_LIST, limit + 6)
        words = [word for _ in range(3) for word in self.lists.without_repeats(size // 3 + 1)]
        return tuple({frozenset(word): word for word in words}.values())[:size]

    def _trial(
        self, words: Words, moves: Words = (), plan: Plan | None = None, lives: int = 8
    ) -> Trial:
        """Return a trial whose list has one word so often that it is likely to be the secret."""
        words = tuple(sorted({*words, *self._fixed_secret}))
        guessable = self._guessable(words)
        alike = [word for word in guessable if has_repeat(word) == any(map(has_repeat, words))]
        secret = self.lot.choice(alike or guessable)
        room = max(len(file.words) for file in self.driver.program.word_files) or _WEIGHTED_LIST
        copies = 0 if "{secret}" in self.answerer.answers.values() else min(room, 1000) - len(words)
        lives = self.rules.guesses if isinstance(self.rules.guesses, int) else lives
        return Trial((*words, *[secret] * copies), moves, plan, lives, secret)

    def _guessable(self, words: Words) -> Words:
        """Return the program's words. Unless they are in a file, it may take any others too."""
        if not self.supply.is_chosen:
            others = () if self.supply.is_long else english(self.driver.length)[::20]
            words = (*self.supply.words, *others)
        return self.lists.playable(words, self.rules) or self.lists.without_repeats(_LIST)

    def _count_guesses(self) -> None:
        for _ in range(_TRIES):
            game = self.run(self._trial(self._plain_words(), plan=Plan.MISS, lives=6))
            *earlier, last = game.moves
            if last.reply.breakdown:
                raise Stopped(MEND_RUNS_FIRST)
            if not game.is_won or game.cost > _CLASSIC_GUESSES + 1:
                break
        is_lost = not game.is_won and last.state is not State.ON
        is_sure = game.cost == len(game.moves) and last.state is not State.UNSURE
        cost = game.cost - game.is_won
        replies = [game.opening, *(move.reply.text for move in earlier)]
        announced = announced_limit(list(enumerate(replies)), cost)
        is_sure &= not (is_lost and game.has_rival)
        self._measure = Measure(cost, is_lost, is_sure, game.talk.lives, announced)
        classic = None if self.answerer.chose_level else _CLASSIC_GUESSES
        if finding := judge_limit(self._measure, GUESSES, self.rules.guesses, classic):
            self.keep(finding, game)

    def _win_and_lose(self) -> None:
        games = [self.run(self._trial(self._plain_words(), (Plan.MISS,) * 3, Plan.FIND))]
        if games[0].limit:
            plans = Plan.BRINK, Plan.BRINK, Plan.MISS
            games += [self.run(self._trial(self._plain_words(), plan=plan)) for plan in plans]
        self.passed("limit", "The game was lost when the guesses were gone, and not before.")
        if (self.supply.is_chosen or self.uses_typed_secret) and self.is_open("ending"):
            self._guess_an_anagram()
        for _ in range(_TRIES):
            if self.is_open("ending") and not any(game.is_won for game in games):
                games.append(self.run(self._trial(self._plain_words(), plan=Plan.FIND)))
        if any(game.is_won for game in games):
            self.passed("ending", "Only the secret won, and any final word fitted the counts.")
        else:
            self.unread(
                "ending",
                "We could not win a game. A wrong count must be mended first; else the setting"
                " word_file would help.",
                games[-1],
            )

    def _guess_an_anagram(self) -> None:
        """An anagram that wins looks just like luck, so it must do so too often for luck."""
        words = self.lists.anagrams()
        games = games_to_rule_out(len(words))
        for _ in range(games):
            trial = self._trial(words)
            if trial.secret not in words:
                trial = replace(trial, secret=self.lot.choice(words))
            guess = self.lot.choice([word for word in words if word != trial.secret])
            game = self.play(replace(trial, moves=(guess,)))
            if not game.is_won or game.findings:
                for finding in game.findings:
                    if finding.check != "runs":  # so few words may be too few
                        self.keep(finding, game)
                return
        message = (
            f"In {games} games out of {games} with these words, the first guess won. Does it take "
            f"{self.driver.length} letters in common for a win? An anagram of the secret has as"
            " many."
        )
        self.keep(Finding("ending", "anagram", message), game)

    def _type_oddly(self) -> None:
        for rule, (moves, message) in _ODD_GAMES.items():
            if getattr(self.rules, rule) != "any" and self.is_open("input"):
                game = self.play(self._trial(self._plain_words(), moves, Plan.MISS))
                if rule == "capitals" and game.moves[0].is_free:
                    game.findings.insert(0, Finding("input", rule, "It refuses the guess.", 1))
                for finding in game.findings[:1]:
                    finding = replace(finding, message=f"{finding.message} {message}", shortcuts=())
                    self.keep(replace(finding, remedy={rule: "any"}), game, "input")
        self.passed("input", "Repeated guesses, and any other input with a rule, were handled.")

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if finding.check in ("counts", "runs") and not finding.remedy.keys() & _ODD_GAMES:
            yield from super().shorter(finding, game)

    def converse(self, trial: Trial, talk: Talk) -> JottoGame:
        self.answerer.set_up(talk, lambda _: False)
        game = JottoGame(
            trial,
            talk,
            "\n".join(reply.text for reply in talk.replies),
            rules=self.rules,
            secrets=self._possible_secrets(talk),
            is_complete=self.uses_typed_secret or (self.knows_words and self.supply.is_complete),
            has_rival=bool(talk.secret) and not self.uses_typed_secret,
            limit=self._measure.limit_in(talk),
        )
        for plan in (*trial.moves, *[trial.plan] * _MOST_MOVES):
            if not plan or (guess := self._choose(game, plan)) is None:
                break
            game.moves.append(move := self._make_move(game, guess))
            is_counted = move.count is not None or move.is_free
            may_be_over = move.state is State.UNSURE and (not is_counted or game.cost == game.limit)
            if move.state is State.OVER or may_be_over:
                break
        if game.moves[-1].reply.breakdown:
            game.findings.append(self.breakdown(game, game.moves[-1].reply))
        elif self._places:
            game.conclude()
        return game

    def _possible_secrets(self, talk: Talk) -> Words:
        if self.uses_typed_secret:
            return (talk.values["secret"],)
        listed = Counter(word for word in talk.words if len(word) == self.driver.length)
        if not listed:
            return (talk.values["secret"], *built_in().recognisable(self.driver.length))
        return tuple(dict.fromkeys([*(w for w, _ in listed.most_common()), *self._in_its_code]))

    def _choose(self, game: JottoGame, plan: str) -> str | None:
        if not isinstance(plan, Plan):
            return plan
        if plan is Plan.REPEAT:
            return game.typed[-1]
        tried = {move.guess for move in game.moves}
        secrets = (word for word in game.secrets if word not in tried)
        best = min(secrets, key=lambda word: len(game.miscounts(word)), default=None)
        if plan is Plan.FIND or (plan is Plan.BRINK and game.cost + 1 == game.limit):
            return best
        others = [w for w in self._guessable(game.talk.words) if w not in tried and w != best]
        others = self.lot.sample(others, min(len(others), 60))
        if plan is Plan.TELLING and best:
            return max(others, key=lambda word: counting.disagreements(word, best), default=best)
        miss = max(others, key=lambda w: (bool(game.miscounts(w)), not has_repeat(w)), default=best)
        return miss.upper() if miss and plan is Plan.CAPITALS else miss

    def _make_move(self, game: JottoGame, typed: str) -> Move:
        guess = typed.lower()
        is_odd = guess in game.typed or len(guess) != self.driver.length
        reply = self.move(game, typed)
        earlier = [game.opening, *(move.reply.text for move in game.moves)]
        # Without its code, we cannot tell a word of a long list from the program's own wording.
        spotted = game.secrets if self.supply.is_chosen or self.driver.program.code else ()
        ending = Ending(reply.text, earlier, frozenset([*spotted, *game.typed]))

        def is_credible(word: str) -> bool:  # in a first reply, every line is new
            is_new = bool(game.moves) and word not in game.typed
            return is_new and (self.supply.is_short or not game.miscounts(word))

        named = ending.named([self.driver.length], self.own_wording, is_credible)
        state = self.state_after(reply, ending, named == [guess], [game.opening])
        named = [word for word in named if word != guess]
        places = numbers_by_place(reply.text, guess, self.rules.prompts.clue)
        numbers = [places[place] for place in self._places & places.keys()]
        is_clear = len(set(numbers)) == 1 and 2 * len(numbers) > len(self._places)
        is_as_usual = is_clear and len(numbers) == len(self._places)
        is_refused = state is not State.OVER and not is_as_usual and counting.refuses(reply.text)
        number = numbers[0] if is_clear and not is_refused and not is_odd else None
        return Move(guess, is_odd, is_refused, reply, places, number, ending, named, state)
