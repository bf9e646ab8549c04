import json
import re
from pathlib import Path

import pytest

from wordsleuth._rules.registry import make_rules
from wordsleuth._words.sources import built_in

WORDS = Path(__file__).parent / "transcripts" / "guess.words"


@pytest.fixture
def think_of(run, monkeypatch, capsys):
    """Play `guess` as a person who answers truly, but for the numbered replies in `slips`."""

    def think_of(game, secret, *arguments, slips=None):
        rules, shown, replies = make_rules(game), [], []

        def reply(prompt):
            shown.append(capsys.readouterr().out)
            assert len(replies) < 40
            if len(replies) in (slips or {}):
                text = slips[len(replies)]
            elif prompt.startswith("How many"):
                text = rules.opening(secret)
            elif prompt.startswith("Type a number"):
                fixes = re.findall(r"(\d)\. (\w+): (\S+) instead", shown[-1])
                text = next(number for number, guess, clue in fixes if clue == truth(guess))
            else:
                text = truth(re.findall(r"Guess \d+: (\w+)", "".join(shown))[-1])
            replies.append(text)
            return text

        def truth(guess):
            if rules.guesses_letters:
                letters = filter(str.isalpha, secret)
                return " ".join(str(n) for n, c in enumerate(letters, 1) if c == guess) or "no"
            return rules.clue_text(rules.start(len(secret)), guess, rules.clue(guess, secret))

        monkeypatch.setattr("wordsleuth._cli.guess.ask", reply)
        status, out, err = run(f"guess {game}", *arguments)
        assert (status, err) == (0, "")
        assert f"Your word is {secret}." in out
        return " ".join("".join([*shown, out]).split())

    return think_of


@pytest.mark.parametrize("game", ["hangman", "jotto", "wordle"])
def test_it_finds_a_likely_word_without_widening(think_of, game):
    assert "widening" not in think_of(game, "seems")


@pytest.mark.parametrize("game", ["hangman", "jotto", "wordle"])
def test_it_widens_to_all_accepted_words_and_says_so_once(think_of, game):
    assert think_of(game, "aahed").count("trying all the words that I know") == 1


@pytest.mark.parametrize("secret", ["zendaya", "ice cream"])
def test_in_hangman_it_goes_on_past_the_dictionary(think_of, secret):
    assert "by how words are spelled" in think_of("hangman", secret)


def test_a_wrong_answer_is_named_and_corrected_without_starting_over(think_of):
    out = think_of("jotto", "fruit", "--words", WORDS, "--guesser", "first", slips={2: "2"})
    assert "fifth: 3 instead of 2 would fit fruit" in out
    assert out.count("Guess 1:") == 1


@pytest.mark.parametrize("typed", ["GGGGY", "GGG", "green", "", "=", "ab=G"])
def test_a_bad_clue_is_asked_again(think_of, typed):
    out = think_of("wordle", "fruit", "--words", WORDS, slips={0: typed})
    assert out.count("Guess 1:") == 1
    assert typed == "=" or f'"{typed.partition("=")[0]}"' in out


def test_undo_and_changing_an_earlier_answer(think_of):
    first = ("--words", WORDS, "--guesser", "first")
    out = think_of("jotto", "fruit", *first, slips={0: "undo", 1: "1", 2: "undo"})
    assert "nothing to undo" in out
    assert out.count("Guess 1: aback") == 2
    assert "Guess 2: deeds" in think_of("jotto", "fruit", *first, slips={0: "1", 1: "aback=0"})


def test_a_hangman_correction_frees_the_place_that_a_later_letter_took(think_of):
    think_of("hangman", "fruit", "--words", WORDS, slips={1: "f=2", 2: "r=1", 3: "f=1"})


def test_leaving_at_a_contradiction_is_status_1(run):
    assert run("guess jotto --guesser first --words", WORDS, typed="5\n")[0] == 1
    assert run("guess jotto --guesser first --words", WORDS, typed="0\n")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "candidates"),
    [
        ("jotto aback=0 DEEDS=0 fifth=3", ["fruit"]),
        ("wordle gxxxx=gbbbb xxxex=...Y.", ["gripe"]),
        ("hangman fi___ --missed t,h", ["filly"]),
        ("hangman f . . . . --missed i", []),
        ("hangman --length 5 --missed iu", ["aback", "deeds"]),
    ],
)
def test_hint_reads_a_typed_position(run, arguments, candidates):
    status, out, _ = run(f"hint {arguments} --json --words", WORDS)
    advice = json.loads(out)
    assert (status, advice["candidates"]) == (0 if candidates else 1, candidates)
    assert advice["remaining"] == len(candidates)
    assert all({"guess", "expected", "worst"} <= set(ranked) for ranked in advice["ranking"])


def test_hint_names_the_wrong_answer(run):
    clues = "aback=0 deeds=0 fifth=2 filly=2 fluff=2 fungi=3 guilt=3"
    status, out, err = run(f"hint jotto {clues} --json --words", WORDS)
    fix = json.loads(out)["corrections"][0]
    assert (status, err.count("\n")) == (1, 1)
    assert (fix["guess"], fix["given"], fix["should_be"], fix["candidates"]) == (
        "fifth",
        "2",
        "3",
        ["fruit"],
    )


@pytest.mark.parametrize(
    ("clues", "status"),
    [
        ("slate=--G-G crane=GGGGG", 0),
        ("crane=GGGGG slate=-----", 1),
        ("crane=GGGGG slate=GGGGG", 1),
    ],
)
def test_a_win_does_not_hide_a_contradiction(run, clues, status):
    assert run(f"hint wordle {clues}")[0] == status


def test_an_allowed_list_does_not_unblock_a_word(run, tmp_path):
    english = built_in().dictionary(5)
    blocked = english.take(english.blocked)[0]
    (tmp_path / "more.txt").write_text(f"{blocked}\n{blocked[:4]}q\n")
    arguments = f"hint hangman {blocked[:4]}_ --no-exact --json --allowed"
    assert json.loads(run(arguments, tmp_path / "more.txt")[1])["candidates"] == [f"{blocked[:4]}q"]


def test_a_board_may_be_typed_as_it_is_drawn(run):
    assert "like this: ____ (4 letters)" in run("guess hangman", typed="_ _ _ _\n")[1]


def test_hint_quotes_an_impossible_clue_and_offers_corrections(run):
    status, out, err = run("hint wordle fruit=GGGGY --words", WORDS)
    assert (status, '"GGGGY" is impossible' in err) == (1, True)
    assert "1. fruit: GGGGG instead of GGGGY" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("jotto fruit", "GUESS=CLUE"),
        ("jotto fruit=9", '"9"'),
        ("jotto fruit=1 four=1", '"four"'),
        ("jotto --missed e", "no missed letters"),
        ("wordle salet=--Y", '"--Y"'),
        ("hangman", "the word so far"),
        ("hangman _oo_ --missed o", "both missed and in"),
        ("hangman _o3_", '"3"'),
        ("hangman _oo_ --length 5", "4 letters, not 5"),
    ],
)
def test_a_malformed_position_is_status_2(run, arguments, cause):
    status, out, err = run(f"hint {arguments}")
    assert (status, out) == (2, "")
    assert cause in err
