from itertools import combinations_with_replacement

from hypothesis import given
from hypothesis import strategies as st

from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.deductions import Deductions, Letters, deductions
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

NO_WORDS = Pools(Lexicon())
SIX = Alphabet("und", "abcdef", ("abcdef",))
words = st.text(SIX.letters, min_size=4, max_size=4)


def position(game, *clues, **options):
    return make_rules(game).read_position(clues, **options)


def test_one_changed_letter_proves_two_things():
    found = deductions(position("jotto", "stare=3", "store=4"), NO_WORDS)
    assert found == Deductions(Letters("o", "a"), Letters())


def test_a_full_score_rules_out_every_other_letter():
    found = deductions(position("jotto", "steal=5"), NO_WORDS).from_clues
    assert (found.present, len(found.absent)) == ("aelst", 21)


@given(words, st.lists(words, max_size=5, unique=True))
def test_jotto_agrees_with_trying_every_bag_of_letters(secret, guesses):
    rules = make_rules("jotto", SIX)
    played = rules.start(4)
    for guess in guesses:
        played = played if guess == secret else played.play(guess, rules.clue(guess, secret))
    bags = [
        bag
        for bag in map("".join, combinations_with_replacement(SIX.letters, 4))
        if all(min(4, rules.clue(guess, bag)) == clue for guess, clue in played.turns)
    ]
    assert deductions(played, NO_WORDS).from_clues == Letters(
        "".join(c for c in SIX.letters if all(c in bag for bag in bags)),
        "".join(c for c in SIX.letters if not any(c in bag for bag in bags)),
    )


def test_what_only_the_list_proves_is_kept_apart():
    pools = Pools(Lexicon(["cool", "ally"]), Lexicon(["good"]))
    found = deductions(position("hangman", "_oo_", missed="e"), pools)
    assert found.from_clues == Letters("o", "e")
    assert found.from_words.present == ""
    assert "a" in found.from_words.absent
    assert not set("cldge") & set(found.from_words.absent)


def test_clues_that_no_bag_fits_prove_nothing_new():
    found = deductions(position("jotto", "stare=1", "tears=4"), NO_WORDS)
    assert found == Deductions(Letters(), Letters())


def test_a_search_cut_short_claims_only_what_it_proved(monkeypatch):
    played = position("jotto", "stare=3", "store=4", "blimp=0")
    whole, claims = deductions(played, NO_WORDS).from_clues, set()
    for effort in range(0, 2000, 50):
        monkeypatch.setattr("wordsleuth._rules.counting._EFFORT", effort)
        claims.add(part := deductions(played, NO_WORDS).from_clues)
        assert set(part.present) <= set(whole.present)
        assert set(part.absent) <= set(whole.absent)
    assert len(claims) > 1


def test_thousands_of_letters_are_no_trouble():
    letters = "".join(map(chr, range(0x4E00, 0x5A00)))
    played = make_rules("jotto", Alphabet("und", letters, ())).start(2).play(letters[:2], 2)
    assert deductions(played, NO_WORDS).from_clues == Letters(letters[:2], letters[2:])
