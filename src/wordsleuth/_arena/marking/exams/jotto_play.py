"""The games that a Jotto host is tried with."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import Exam, Finding, Game, Trial, games_to_rule_out
from wordsleuth._arena.marking.exams.limits import GUESSES, UNSURE_OF_END, Measure, judge_limit
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.reading.endings import Ending, State, state_after
from wordsleuth._arena.marking.reading.numbers import Places, announced_limit, numbers_by_place
from wordsleuth._arena.marking.reading.text import last_line, words_of
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._arena.marking.supplies import Words, english
from wordsleuth._text import count
from wordsleuth._words.sources import built_in

FIND, MISS, BRINK, TELLING = "FIND", "MISS", "BRINK", "TELLING"
"""Plans: the word that fits best, one that does not fit, misses until the last guess, and the word
on which wrong ways of counting differ most."""

_CLASSIC_GUESSES = 15
_LIST, _WEIGHTED_LIST = 24, 96
_MOST_CANDIDATES = 3_000
_TRIES = 4


@dataclass(frozen=True)
class Move:
    """A guess, and how the program took it."""

    guess: str
    is_free: bool
    """Whether it is a repeat, no word or refused, and so should cost nothing."""
    reply: Reply
    places: Places
    count: int | None
    ending: Ending
    named: list[str]
    state: State


@dataclass(kw_only=True)
class JottoGame(Game):
    """A game against a host."""

    secrets: Words
    """The words that the secret may be, the likeliest first."""
    limit: int | None
    moves: list[Move] = field(default_factory=list)
    is_won: bool = False

    @property
    def cost(self) -> int:
        """The guesses that should be gone."""
        return sum(not move.is_free for move in self.moves)

    @property
    def counts(self) -> list[Move]:
        """The moves that earned a count, and did not end the game."""
        return [m for m in self.moves if m.count is not None and m.state is not State.OVER]


class JottoPlayExam(Exam[JottoGame]):
    """Learns where the count stands from words on which all ways of counting agree."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._count = counting.WAYS[self.rules.counting]
        self._places: set[Hashable] = set()
        self._limit: int | None = None
        self._extra_guesses: int | None = None
        """How many more it gives than it was told, if it asks."""
        self._uses_typed_secret = False
        self._fixed_secret: Words = ()
        quoted = {w for w in words_of(driver.program.code) if len(w) == driver.length}
        self._in_its_code = tuple(sorted(quoted - self.own_wording))

    def probe(self) -> None:
        """Guess plain words, and find the number that follows one secret in each of two games."""
        found: list[set[Hashable]] = []
        secrets = []
        for _ in range(_TRIES):
            trial = self._trial(self._plain_words(), lives=12)
            guesses = [
                w for w in self._guessable(trial.words) if not has_repeat(w) and w != trial.secret
            ]
            moves = (*self.lot.sample(guesses, min(len(guesses), _LIST)), trial.secret or "")
            game = self.play(replace(trial, moves=moves))
            if "secret" in game.talk.given and len(game.moves) < 2:
                self.driver.may_give_secret = False  # it was asking for a guess
            secret, places = self._places_of_count(game)
            if places:
                found.append(places)
                secrets.append((secret, game))
            if len(found) == 2 and found[0] & found[1]:
                self._places = found[0] & found[1]
                self.knows_words = self.driver.supply.kind != "unknown" and all(
                    s in g.secrets for s, g in secrets
                )
                self._uses_typed_secret = all(
                    "secret" in g.talk.given and s == g.talk.values["secret"] for s, g in secrets
                )
                self._fixed_secret = tuple({s for s, _ in secrets} & set(self._in_its_code))
                if self.knows_words or self.driver.supply.kind == "unknown":
                    return
            if game.talk.replies[-1].is_hang:
                break
        raise self.stopped(
            "We could not find the count in its replies. The setting clue under [prompts] names its line, and word_file says where the words are.",
            game,
        )

    def _places_of_count(self, game: JottoGame) -> tuple[str, set[Hashable]]:
        """Return the secret, and the places of a number that agrees with it."""
        moves = [move for move in game.moves if move.state is not State.OVER and not move.is_free]
        seen: dict[Hashable, list[tuple[str, int]]] = defaultdict(list)
        for move in moves:
            for place, number in move.places.items():
                seen[place].append((move.guess, number))
        varied: dict[tuple[tuple[str, int], ...], set[Hashable]] = defaultdict(set)
        for place, numbers in seen.items():
            steps = {b - a for (_, a), (_, b) in zip(numbers, numbers[1:], strict=False)}
            is_small = max(number for _, number in numbers) <= self.driver.length + 1
            if len(numbers) >= max(4, 0.6 * len(moves)) and len(steps) > 1 and is_small:
                varied[tuple(numbers)].add(place)
        last = game.moves[-1]
        stated = (
            [] if last.state is State.ON else last.named[:1] or [last.guess] * last.ending.says_won
        )
        for secret in (*stated, *game.secrets):
            ways = [self._count, *counting.WAYS.values()] if has_repeat(secret) else [self._count]
            agreeing = [
                n for n in varied if any(all(way(g, secret) == c for g, c in n) for way in ways)
            ]
            if agreeing:
                return secret, set().union(*(varied[numbers] for numbers in agreeing))
        # No secret explains any number, so the one that behaves like a count is a wrong count.
        whole = [numbers for numbers in varied if len(numbers) == len(moves)]
        return (stated[0], varied[whole[0]]) if stated and len(whole) == 1 else ("", set())

    def examine(self) -> None:
        self._count_guesses()
        for _ in range(0 if self.rules.distinct_letters else 4):
            if self.is_open("counts"):
                self.run(self._trial(self.lists.with_repeats(_LIST), (TELLING,) * 4, FIND))
        self.passed("counts", "Every count was right.")
        games = [self.run(self._trial(self._plain_words(), (MISS,) * 3, FIND))]
        if self._limit or self._extra_guesses is not None:
            games += [
                self.run(self._trial(self._plain_words(), plan=plan)) for plan in (BRINK, MISS)
            ]
        self.passed("limit", "The game was lost when the guesses were gone, and not before.")
        self._guess_an_anagram()
        for _ in range(_TRIES):
            if self.is_open("ending") and not any(game.is_won for game in games):
                games.append(self.run(self._trial(self._plain_words(), plan=FIND)))
        if any(game.is_won for game in games):
            self.passed("ending", "Only the secret won, and any final word fitted the counts.")
        else:
            self.unread(
                "ending", "We could not win a game. The setting word_file would help.", games[-1]
            )
        self._type_oddly()
        if self._uses_typed_secret:
            self.passed("secret", "A player types the secret.")
        self.check_secret(
            Trial((*self.lists.without_repeats(23), *self._fixed_secret), plan=FIND, lives=15)
        )

    def _plain_words(self) -> Words:
        limit = self.rules.guesses if isinstance(self.rules.guesses, int) else 0
        size = max(_LIST, limit + 6)
        words = [word for _ in range(3) for word in self.lists.without_repeats(size // 3 + 1)]
        return tuple({frozenset(word): word for word in words}.values())[:size]

    def _trial(
        self, words: Words, moves: Words = (), plan: str | None = None, lives: int = 8
    ) -> Trial:
        """Return a trial whose list, if there is room, has one word so often that it is the secret."""
        words = tuple(sorted({*words, *self._fixed_secret}))
        secret = self.lot.choice(self._guessable(words))
        own = max(len(file.words) for file in self.driver.program.word_files)
        copies = (
            0
            if "{secret}" in self.driver.answers.values()
            else min(own or _WEIGHTED_LIST, 1000) - len(words)
        )
        lives = self.rules.guesses if isinstance(self.rules.guesses, int) else lives
        return Trial((*words, *[secret] * copies), moves, plan, lives, secret)

    def _guessable(self, words: Words) -> Words:
        supply, length = self.driver.supply, self.driver.length
        words = words if supply.kind == "chosen" else supply.words
        allowed = (
            w
            for w in words
            if len(w) == length and not (self.rules.distinct_letters and has_repeat(w))
        )
        return tuple(dict.fromkeys(allowed)) or english(length)

    def _count_guesses(self) -> None:
        for _ in range(_TRIES):
            game = self.run(self._trial(self._plain_words(), plan=MISS, lives=6))
            if game.moves[-1].reply.breakdown:
                raise Stopped("The fault under runs must be mended first.")
            if not game.is_won or game.cost > _CLASSIC_GUESSES + 1:
                break
        is_lost = not game.is_won and game.moves[-1].state is not State.ON
        is_sure = game.cost == len(game.moves) and game.moves[-1].state is not State.UNSURE
        is_sure &= "secret" not in game.talk.given or self._uses_typed_secret or not is_lost
        given = int(game.talk.values["lives"]) if "lives" in game.talk.given else None
        cost = game.cost - game.is_won
        replies = [game.opening, *(move.reply.text for move in game.moves[:-1])]
        announced = announced_limit(list(enumerate(replies)), cost)
        measure = Measure(cost, is_lost, is_sure, given, announced)
        classic = None if self.driver.chose_level else _CLASSIC_GUESSES
        finding = judge_limit(measure, GUESSES, self.rules.guesses, classic)
        if finding and (is_sure or self.rules.guesses != "none"):
            self.keep(finding, game)
        if is_lost and is_sure:
            self._limit = cost
            self._extra_guesses = cost - given if given and abs(cost - given) < 2 else None

    def _guess_an_anagram(self) -> None:
        """An anagram that wins looks just like luck, so it must do so too often for luck."""
        words = self.lists.anagrams()
        if self.driver.supply.kind != "chosen" or not self.is_open("ending"):
            return
        games = games_to_rule_out(len(words))
        for _ in range(games):
            trial = self._trial(words)
            guess = self.lot.choice([word for word in words if word != trial.secret])
            game = self.run(replace(trial, moves=(guess,)))
            if not game.is_won or game.findings:
                return
        message = (
            f"In {games} games out of {games} with these words, the first guess won. Does it take "
            f"{self.driver.length} letters in common for a win? An anagram of the secret has as many."
        )
        self.keep(Finding("ending", "anagram", message), game)

    def _type_oddly(self) -> None:
        scripts = {"repeated": (MISS, "AGAIN"), "invalid": ("zz",), "capitals": ("CAPITALS",)}
        for rule, moves in scripts.items():
            if getattr(self.rules, rule) != "any" and self.is_open("input"):
                game = self.play(self._trial(self._plain_words(), moves, MISS))
                if rule == "capitals" and game.moves[0].is_free:
                    game.findings.insert(
                        0,
                        Finding(
                            "input", rule, "A guess in capitals should count as the same word.", 1
                        ),
                    )
                for finding in game.findings[:1]:
                    self.keep(replace(finding, remedy={rule: "any"}), game, "input")
        self.passed("input", "Repeated guesses, and any other input that has a rule, were handled.")

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if finding.check in ("counts", "runs"):
            yield from super().shorter(finding, game)

    def converse(self, trial: Trial, talk: Talk) -> JottoGame:
        self.driver.set_up(talk, lambda _: False)
        if self._uses_typed_secret:
            secrets: Words = (talk.values["secret"],)
        elif self.driver.supply.kind == "unknown":
            secrets = tuple(built_in().recognisable(self.driver.length))
        else:
            listed = [word for word in talk.words if len(word) == self.driver.length]
            secrets = tuple(
                dict.fromkeys([*(w for w, _ in Counter(listed).most_common()), *self._in_its_code])
            )
        limit = (
            self._limit
            if self._extra_guesses is None
            else int(talk.values["lives"]) + self._extra_guesses
        )
        opening = "\n".join(reply.text for reply in talk.replies)
        game = JottoGame(trial, talk, opening=opening, secrets=secrets, limit=limit)
        plans = list(trial.moves)
        while len(game.moves) < len(trial.moves) + 40 and (
            plan := plans.pop(0) if plans else trial.plan
        ):
            if (guess := self._choose(game, plan)) is None:
                break
            game.moves.append(move := self._make_move(game, guess))
            is_unsure = [
                m.state is State.UNSURE and m.count is None and not m.is_free
                for m in game.moves[-2:]
            ]
            if (
                move.state is State.OVER
                or is_unsure[-1]
                or (move.state is State.UNSURE and game.cost == limit)
            ):
                break
        if game.moves[-1].reply.breakdown:
            game.findings.append(self.breakdown(game, game.moves[-1].reply))
        elif self._places:
            game.findings += self._judge(game)
        return game

    def _mistakes(self, game: JottoGame, secret: str) -> list[Move]:
        return [move for move in game.counts if self._count(move.guess, secret) != move.count]

    def _choose(self, game: JottoGame, plan: str) -> str | None:
        if plan == "AGAIN":
            return game.typed[-1]
        if plan not in (FIND, MISS, BRINK, TELLING, "CAPITALS"):
            return plan
        tried = {move.guess for move in game.moves}
        untried = [word for word in self._guessable(game.talk.words) if word not in tried]
        secrets = [word for word in game.secrets if word not in tried]
        best = min(secrets, key=lambda word: len(self._mistakes(game, word)), default=None)
        if plan == FIND or (plan == BRINK and game.cost + 1 == game.limit):
            return best
        others = [word for word in untried if word != best]
        others = self.lot.sample(others, min(len(others), 60))
        if plan == TELLING and best:
            return max(others, key=lambda word: counting.disagreements(word, best), default=best)
        guess = max(
            others, key=lambda w: (bool(self._mistakes(game, w)), not has_repeat(w)), default=best
        )
        return guess.upper() if guess and plan == "CAPITALS" else guess

    def _make_move(self, game: JottoGame, typed: str) -> Move:
        guess = typed.lower()
        is_odd = guess in game.typed or len(guess) != self.driver.length
        reply = self.move(game, typed)
        earlier = [game.opening, *(move.reply.text for move in game.moves)]
        is_readable = self.driver.supply.kind == "chosen" or bool(self.driver.program.code)
        words = frozenset([*(game.secrets if is_readable else ()), *game.typed])
        ending = Ending(reply.text, earlier, words)
        named = ending.named([self.driver.length], self.own_wording, tried=game.typed)
        state = state_after(reply, ending, False, [last_line(game.opening)], self.rules)
        places = numbers_by_place(reply.text, guess, self.rules.prompts.clue)
        votes = Counter(places[place] for place in self._places & places.keys()).most_common(2)
        is_clear = len(votes) == 1 and 2 * votes[0][1] > len(self._places)
        is_refused = (
            state is not State.OVER
            and counting.refuses_word(reply.text)
            and not (is_clear and votes[0][1] == len(self._places))
        )
        number = votes[0][0] if is_clear and not is_refused and not is_odd else None
        return Move(guess, is_odd or is_refused, reply, places, number, ending, named, state)

    def _judge(self, game: JottoGame) -> Iterator[Finding]:
        last = game.moves[-1]
        is_over = last.state is not State.ON
        is_trusted = self.knows_words and self.driver.supply.is_complete
        fitting = [word for word in game.secrets if not self._mistakes(game, word)]
        named = last.named[0] if is_over and len(last.named) == 1 else None
        could_win = not self._mistakes(game, last.guess) and (
            fitting[:1] == [last.guess] or game.cost != game.limit
        )
        is_at_limit = game.cost == game.limit
        game.is_won = (
            is_over
            and not last.is_free
            and (
                last.ending.says_won
                or (could_win and not last.ending.says_lost and named in (None, last.guess))
            )
        )
        game.secret = (
            last.guess
            if game.is_won
            else named or (fitting[0] if is_trusted and len(fitting) == 1 else None)
        )
        suspect = game.secret or min(game.secrets, key=lambda word: len(self._mistakes(game, word)))
        other_way = counting.way_that_gives([(m.guess, suspect, m.count) for m in game.counts])
        is_miscounted = (is_trusted and not fitting) or (game.secret and other_way)
        if (wrong := self._mistakes(game, suspect)) and is_miscounted:
            is_known = game.secret or self._uses_typed_secret
            message = (
                f'The secret is "{suspect}".'
                if is_known
                else f'No word fits its counts, and "{suspect}" comes closest.'
            )
            message += " " + counting.explain(
                wrong[0].guess, suspect, wrong[0].count or 0, self.rules.counting
            )
            trial = replace(game.trial, moves=(wrong[0].guess, suspect), plan=None)
            shortcut = replace(trial, words=(wrong[0].guess, *[suspect] * (len(trial.words) - 1)))
            remedy = {"counting": other_way} if other_way else {}
            if is_known or game.trial.plan:
                yield Finding(
                    "counts", "count", message, remedy=remedy, shortcuts=(shortcut, trial)
                )
        elif wrong and game.secret:
            said = (
                f'It lets "{suspect}" win'
                if game.is_won
                else f'It says that the secret was "{suspect}"'
            )
            yield Finding(
                "ending",
                "final word",
                f'{said}, but it counted {wrong[0].count} for "{wrong[0].guess}", which has {self._count(wrong[0].guess, suspect)} in common with that.',
            )
        elif (
            game.is_won
            and (secret := named or (game.secrets[0] if self._uses_typed_secret else last.guess))
            != last.guess
        ):
            yield Finding(
                "ending",
                "anagram",
                f'It lets "{last.guess}" win, though the secret is "{secret}". Only the secret itself wins.',
            )
        elif (
            is_over
            and game.secret == last.guess
            and last.ending.says_lost
            and not self._mistakes(game, last.guess)
            and (fitting == [last.guess] or game.is_won)
        ):
            yield Finding(
                "ending",
                "verdict",
                f'"{last.guess}" is the secret, but it says that the game is lost. The last guess can win too.',
            )
        elif (
            is_trusted
            and fitting
            and all(
                any(m.guess == w and m.state is State.ON and not m.is_free for m in game.moves)
                for w in fitting
            )
        ):
            yield Finding(
                "ending",
                "no win",
                f'The secret can only be "{fitting[0]}", but the game went on after that guess.',
            )
        elif is_over and not game.is_won and game.limit and game.cost < game.limit:
            is_odd = game.cost < len(game.moves)
            message = f"The game ended after {count(game.cost, 'guess', 'guesses')}, though there are {game.limit}."
            message += " A guess that is repeated or refused should cost nothing." if is_odd else ""
            is_refused = any(
                m.is_free and len(m.guess) == self.driver.length and game.typed.count(m.guess) == 1
                for m in game.moves
            )
            if not is_refused:
                yield Finding(
                    "limit",
                    "early loss",
                    message,
                    doubt=None if last.state is State.OVER else UNSURE_OF_END,
                )
        elif (
            is_at_limit
            and not game.is_won
            and self.rules.names_word
            and not set(words_of(last.reply.text)) & set(fitting)
            and is_trusted
        ):
            yield Finding(
                "ending",
                "no final word",
                "The game is lost, but it does not say what the word was.",
                remedy={"names_word": False},
            )
