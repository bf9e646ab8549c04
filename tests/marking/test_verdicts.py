"""Correct programs pass, however they are written, and each planted mistake is found."""

import shlex
import sys

import pytest

from wordsleuth._arena.marking.supplies import english

TWO_PLAYERS = 'jotto-play\nguesses = "none"\ndistinct_letters = true'
RIVAL = """    print("I try", mine := random.choice(words))
    if mine == yours:
        print(f"Mine was first. The word was '{secret}'.")
        break
"""
ASSIGNMENTS = {
    "evil_hangman.py": "evil-hangman",
    "main.py": "evil-hangman",
    "families.cpp": "evil-hangman",
    "HangmanManager.java": "evil-hangman",
    "EvilHangmanGame.java": "evil-hangman",
    "gallows.py": "hangman",
    "keys.c": "hangman",
    "jotto_host.py": "jotto-play",
    "Jotto.java": TWO_PLAYERS,
    "jotto_guesser.py": "jotto-guess",
    "guesser.cpp": "jotto-guess",
}

# For each program: the mistake, the one check that must find it, and the text to replace.
# fmt: off
MISTAKES = {
    "evil_hangman.py": [
        ("keeps the first family", "families",
         "max(families.values(), key=len)", "next(iter(families.values()))"),
        ("ignores where the letter is", "families",
         "key=len)", "key=lambda f: sum(sorted(pattern(w, guessed)) == "
         "sorted(pattern(f[0], guessed)) for w in words))"),
        ("reads the last word twice", "families",
         "play(dictionary)\nwhile", "dictionary.append(dictionary[-1])\nplay(dictionary)\nwhile"),
        ("names a word that does not fit", "ending",
         '"The word was", words[0]', '"The word was", words[0] if lives else dictionary[-1]'),
        ("does not narrow on the last miss", "ending",
         "words = largest_family(words, guessed)\n        if letter not in words[0]:",
         "kept = largest_family(words, guessed)\n"
         "        words = kept if lives > 1 or letter in kept[0] else words\n"
         "        if letter not in kept[0]:"),
        ("a hit costs a life", "lives",
         "if letter not in words[0]:", 'if "-" in pattern(words[0], guessed):'),
        ("a hit costs the last life", "lives",
         "if letter not in words[0]:",
         'if letter not in words[0] or (lives == 1 and "-" in pattern(words[0], guessed)):'),
        ("one life too many", "lives", "lives > 0", "lives >= 0"),
        ("one life too few", "lives", "lives > 0", "lives > 1"),
        ("a win on the last life loses", "ending",
         '"You win!" if lives > 0', '"You win!" if lives > 1'),
        ("a repeat costs a life", "input", " or letter in guessed:", ":"),
        ("a second game keeps the words", "replay",
         "    guessed = set()\n", "    guessed = set()\n    words += getattr(play, 'left', [])\n",
         '    print("You win', '    play.left = words\n    print("You win'),
        ("crashes on a win", "runs", '"You win!" if', "words[99] if"),
    ],
    "families.cpp": [
        ("keeps the smallest family", "families", ">= families[best]", "<= families[best]"),
    ],
    "HangmanManager.java": [("a hit costs a life", "lives", "if (found == 0) ", "")],
    "gallows.py": [
        ("one life too many", "lives", "LIVES = 5", "LIVES = 6"),
        ("one life too few", "lives", "LIVES = 5", "LIVES = 4"),
        ("shows a letter only once", "clues",
         'tried else "_" for letter in secret',
         'tried and secret.index(letter) == i else "_" for i, letter in enumerate(secret)'),
        ("forgets earlier hits", "clues",
         "if letter in tried else", "if letter in tried[-1:] else"),
        ("names another word", "ending", "was {secret}", "was {secret[::-1]}"),
        ("never picks the last word", "secret",
         "random.choice(WORDS)", "random.choice(WORDS[:-1] or WORDS)"),
        ("shows the secret", "secret", "    misses = 0\n", "    misses = 0\n    print(secret)\n"),
        ("a second game keeps the letters", "replay", "    tried.clear()\n", ""),
    ],
    "keys.c": [
        ("shows a letter only once", "clues", "board[i] = key;", "board[i] = key; break;"),
        ("is never seeded", "secret", "srand(getpid());", ""),
    ],
    "jotto_host.py": [
        ("counts a repeat of the guess twice", "counts",
         "sum((Counter(guess) & Counter(secret)).values())", "sum(c in secret for c in guess)"),
        ("counts a shared repeat once", "counts",
         "sum((Counter(guess) & Counter(secret)).values())", "len(set(guess) & set(secret))"),
        ("counts only letters in place", "counts",
         "sum((Counter(guess) & Counter(secret)).values())", "sum(map(str.__eq__, guess, secret))"),
        ("lets an anagram win", "ending", "guess == secret", "sorted(guess) == sorted(secret)"),
        ("one guess too many", "limit", "< 15", "<= 15"),
        ("one guess too few", "limit", "< 15", "< 14"),
        ("names another word", "ending", 'was", secret', 'was", min(set(words) - {secret})'),
        ("a repeat costs a guess", "input", "if guess not in tried", "if True"),
    ],
    "jotto_guesser.py": [
        ("remembers only the last answer", "guesses",
         "for word in words if", "for word in everything if"),
        ("repeats an anagram", "guesses", "word != guess and ", ""),
        ("takes 5 for a win", "ending", "answer == 6", "answer >= 5"),
        ("crashes when no word fits", "mistakes", "while words:", "while True:"),
    ],
    "guesser.cpp": [("counts repeats wrongly", "guesses", "second.erase(place, 1);", "")],
}
# fmt: on


@pytest.mark.parametrize("program", ASSIGNMENTS)
def test_a_correct_program_passes(mark, submit, program):
    marked = mark(ASSIGNMENTS[program], submit(program))
    assert marked.problems == {}
    assert marked["score"] == marked["max_score"] == len(marked["checks"])


@pytest.mark.parametrize(
    ("program", "check", "changes"),
    [
        pytest.param(program, check, changes, id=f"{program}: {mistake}")
        for program, mistakes in MISTAKES.items()
        for mistake, check, *changes in mistakes
    ],
)
def test_a_mistake_is_found_by_its_own_check(mark, submit, program, check, changes):
    marked = mark(ASSIGNMENTS[program], submit(program, *changes))
    assert marked.faults == [check]
    assert "\n> " in marked.check(check)["transcript"]
    assert marked["score"] < marked["max_score"]


@pytest.mark.parametrize("game", ["hangman", "evil-hangman", "jotto-play", "jotto-guess"])
def test_the_classic_programs_pass_their_own_assignments(mark, tmp_path, game):
    command = f"{shlex.quote(sys.executable)} -m wordsleuth classic {game} --words {{words}}"
    (tmp_path / "empty").mkdir()
    assert mark(game, tmp_path / "empty", "--command", command).problems == {}


def test_a_fault_comes_with_a_short_game_and_the_same_one_for_the_same_seed(mark, examples):
    student = examples / "class" / "student-2"
    first, again, other = (mark("evil-hangman", student, "--seed", n) for n in (1, 1, 2))
    assert first == again != other
    dictionary, *dialogue = first.check("families")["transcript"].splitlines()
    assert len(dictionary.split(", ")) == 3
    assert sum(line.startswith(">") for line in dialogue) == 3  # length, lives and one letter
    assert "keeps 1 word" in first.check("families")["message"]


@pytest.mark.parametrize(
    ("program", "assignment", "changes", "setting"),
    [
        ("gallows.py", "hangman", ("LIVES = 5", "LIVES = 6"), "lives = 6"),
        (
            "gallows.py",
            "hangman",
            (
                *(
                    "+= letter not in secret",
                    '+= (letter not in secret) * (1 + (letter in "AEIOU"))',
                ),
                *("misses == LIVES", "misses >= LIVES"),
            ),
            "vowel_cost = 2",
        ),
        ("jotto_guesser.py", "jotto-guess", ("== 6", "== 5", "(6 if", "(5 if"), 'correct = "5"'),
    ],
)
def test_another_courses_rule_is_named_and_then_passes(
    mark, submit, run, program, assignment, changes, setting
):
    student = submit(program, *changes)
    assert f"set {setting}." in run("mark", assignment, student)[1]
    assert mark(f"{assignment}\n{setting}", student).problems == {}


def test_a_tie_rule_counts_only_if_the_assignment_fixes_one(mark, submit):
    student = submit(
        "evil_hangman.py", "key=len)", "key=lambda f: (len(f), pattern(f[0], guessed)))"
    )
    assert mark("evil-hangman", student).problems == {}
    assert mark('evil-hangman\nties = "fewest"', student).faults == ["families"]


def test_a_class_is_marked_through_its_interface(mark, submit):
    student = submit("EvilHangmanGame.java", "        words.clear();\n", "", "main(", "unused(")
    forgetful = submit("EvilHangmanGame.java", '        used = "";\n        for', "for", folder="b")
    assert mark("evil-hangman", student).faults == []
    assert mark('evil-hangman\ninterface = "EvilHangmanGame"', forgetful).faults == ["replay"]


def test_a_host_that_also_guesses_a_word_of_ours_is_not_blamed_for_winning(mark, submit):
    student = submit(
        "jotto_host.py",
        *("tried = []", "tried, yours = [], input('Your secret word: ')"),
        *("    if guess not in tried:", RIVAL + "    if guess not in tried:"),
    )
    assert mark("jotto-play", student).faults == []


def test_the_form_of_a_word_file_that_was_not_handed_in_is_found_by_trying(mark, submit):
    student = submit("families.cpp")
    (student / "words").unlink()
    assert mark("evil-hangman", student).problems == {}


def test_a_draw_that_can_go_past_the_end_of_the_list_is_found(mark, submit):
    student = submit("gallows.py", "random.choice(WORDS)", "WORDS[random.randint(0, len(WORDS))]")
    assert "IndexError" in mark("hangman", student).check("secret")["transcript"]


def test_a_program_that_needs_many_words_is_not_blamed_for_a_short_list(mark, submit):
    student = submit("jotto_guesser.py", "while words:", "random.sample(words, 100)\nwhile words:")
    assert mark("jotto-guess", student).problems == {}


def test_what_we_cannot_follow_is_unread_until_a_setting_explains_it(mark, submit):
    password = 'while input("Losung? ") != "los":\n    pass\nwith open('
    student = submit("evil_hangman.py", "with open(", password)
    marked = mark("evil-hangman", student)
    assert (marked["status"], marked.faults) == ("unread", [])
    assert '"losung?"' in marked.check("runs")["message"]
    assert "[answers]" in marked.check("runs")["message"]
    assert mark('evil-hangman\n[answers]\nLosung = "los"', student).problems == {}


COUNTERS = {
    "count.py": "def common_count(a, b):\n"
    "    return sum(min(a.count(c), b.count(c)) for c in set(a))\n"
    "print(common_count(input(), input()))",
    "dialogue.py": "a, b = input('First word: '), input('Second word: ')\n"
    "print('Of 5 letters,', sum(min(a.count(c), b.count(c)) for c in set(a)), 'are shared')",
    "count.c": "int commonCount(const char *a, const char *b) {\n"
    "    int have[256] = {0}, n = 0;\n"
    "    while (*b) have[*b++]++;\n"
    "    while (*a) n += have[*a++]-- > 0;\n"
    "    return n;\n}",
    "guesser.cpp": None,
    "Count.java": "public class Count { static int commonCount(String a, String b) {\n"
    '    for (String c : a.split("")) b = b.replaceFirst(c, "#");\n'
    '    return b.replaceAll("[^#]", "").length();\n} }',
}
MISCOUNTS = {
    "count.py": ("min(", "max("),
    "dialogue.py": ("min(a.count(c), b.count(c))", "c in b"),
    "count.c": ("-- > 0", " > 0"),
    "guesser.cpp": ("second.erase(place, 1);", ""),
    "Count.java": ("replaceFirst", "replace"),
}


@pytest.mark.parametrize("name", COUNTERS)
def test_common_count(mark, submit, name):
    assert mark("common-count", submit(name, text=COUNTERS[name])).problems == {}
    marked = mark("common-count", submit(name, *MISCOUNTS[name], text=COUNTERS[name]))
    assert "repeats" in marked.faults
    assert "in common" in marked.check("repeats")["message"]


def test_a_wrong_board_is_not_also_called_a_wrong_family(mark, submit):
    first_only = 'guessed and word.index(letter) == i else "-" for i, letter in enumerate(word)'
    program = submit("evil_hangman.py", 'guessed else "-" for letter in word', first_only)
    problems = mark("evil-hangman", program).problems
    assert (problems["clues"], problems["families"]) == ("fault", "unread")


SHORT_OF_WORDS = """import random
word, tried, lives = random.choice(["python", "banana", "computer", "school"]), "", 5
while lives and set(word) - set(tried):
    print(" ".join(letter if letter in tried else "_" for letter in word))
    if (letter := input("Guess a letter: ")) not in tried:
        tried += letter
        if letter not in word:
            lives -= 1
            REMARK
print("You win! It was" if lives else "Game over. The word was", word)
"""


@pytest.mark.parametrize(
    "remark",
    ['print("Nope")', 'remark = "Missed"; print(remark)', 'remark = "Oops"; print(remark)'],
)
def test_a_remark_of_one_word_is_not_the_secret(mark, submit, remark):
    program = submit("game.py", text=SHORT_OF_WORDS.replace("REMARK", remark))
    assert mark("hangman", program).problems == {}


def test_a_menu_may_have_initials_for_keys(mark, submit):
    menu = r'"1) Read the rules\n2) Play\nYour choice: ") == "2"'
    initials = r'"Menu\n------\n[h] Help\n[p] Play\n[q] Quit\n") == "p"'
    assert mark("hangman", submit("gallows.py", menu, initials)).problems == {}


def test_keys_offered_beside_a_guess_are_no_menu(mark, submit):
    program = submit("gallows.py", "Pick a letter: ", "Pick a letter, [h] hint, [q] quit: ")
    assert mark("hangman", program).problems == {}


@pytest.mark.parametrize("inside", ['"a".upper()', '{"a": 1}["a"]', r"'\n'.join('ab')"])
def test_an_f_string_of_a_newer_python_is_no_fault(mark, submit, inside):
    program = submit("gallows.py", "LIVES = 5", f'LIVES = 5\ntitle = f"{{ {inside} }}"')
    marked = mark("hangman", program)
    assert marked["status"] == ("unread" if sys.version_info < (3, 12) else "pass")


def test_words_in_its_code_are_not_taken_for_those_of_our_file(mark, submit):
    text = SHORT_OF_WORDS.replace("REMARK", "").replace("import random", "import pathlib, random")
    own = '["python", "banana", "computer", "school"]', str(list(english(15)))
    marked = mark("hangman\nlives = 6", submit("game.py", *own, text=text))
    assert marked.faults == ["lives"]
    assert marked.check("lives")["transcript"].startswith("Dictionary: its own")
