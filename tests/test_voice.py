"""Every message is whole, can be found by a translator's tools, and passes through gettext."""

import ast
import pickle
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from voice import KEYWORDS, SOURCE, extracted, untranslated

from wordsleuth import Hangman, IllegalGuess, InputError, Jotto, _locales
from wordsleuth._text import Setting, for_forms, listing, number, say, sentences, speaking
from wordsleuth._words.meanings import definitions

MODULES = {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}


def nodes(kind):
    for path, tree in MODULES.items():
        for node in ast.walk(tree):
            if isinstance(node, kind):
                yield f"{path.relative_to(SOURCE)}:{node.lineno}", node


def calls():
    return ((at, n) for at, n in nodes(ast.Call) if getattr(n.func, "id", None) in KEYWORDS)


def fields_of(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_no_message_is_built_before_it_is_looked_up():
    built = ast.JoinedStr | ast.BinOp | ast.IfExp | ast.BoolOp
    texts = (
        (at, text) for at, call in calls() for text in call.args[: len(KEYWORDS[call.func.id])]
    )
    assert [at for at, text in texts if isinstance(text, built)] == []


def test_no_words_are_switched_on_by_multiplying():
    def is_words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = [part.value for part in parts if isinstance(part, ast.Constant)]
        return any(isinstance(text, str) and sum(map(str.isalpha, text)) > 1 for text in texts)

    products = ((at, n) for at, n in nodes(ast.BinOp) if isinstance(n.op, ast.Mult))
    assert [at for at, n in products if is_words(n.left) or is_words(n.right)] == []


def test_fields_have_names_and_are_all_given():
    for message, places in extracted().items():
        forms = [message] if isinstance(message, str) else message
        assert all(name.isidentifier() for form in forms for name in fields_of(form)), places
    for at, call in calls():
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id.startswith("say") and None not in given:
            given |= {"n"} if call.func.id == "say_n" else set()
            for text in call.args[: len(KEYWORDS[call.func.id])]:
                assert not isinstance(text, ast.Constant) or fields_of(text.value) <= given, at


def test_a_catalogue_gives_its_own_plurals_numbers_and_lists(tmp_path, monkeypatch):
    catalogue = Catalog("pl")
    catalogue.add(("{n} life left", "{n} lives left"), ("{n} życie", "{n} życia", "{n} żyć"))
    catalogue.add("Hangman", "Wisielec")
    catalogue.add("You have already tried {guess}.", "{guess} już było.")
    with (tmp_path / "pl.po").open("wb") as file:
        write_po(file, catalogue)
    monkeypatch.setattr(_locales, "CATALOGUES", tmp_path)
    rules = Hangman()
    with speaking("pl"):
        assert [rules.unit.left(n) for n in (1, 22, 12)] == ["1 życie", "22 życia", "12 żyć"]
        assert (rules.title, listing("abc"), number(1.5, 1)) == ("Wisielec", "a, b i c", "1,5")
        with pytest.raises(IllegalGuess, match="e już było"):
            rules.read_guess(rules.start(3).play("e", 0), "e", bool)
    assert (rules.title, listing("abc"), number(2315)) == ("Hangman", "a, b and c", "2,315")


def test_a_setting_is_a_flag_or_a_field_however_deep_it_lies():
    inner = InputError(say("Use {setting}.", setting=Setting("language", "fr", "French")))
    outer = InputError(sentences(say("No {what}.", what="{0} --column"), "", inner))
    assert str(outer) == "No {0} --column. Use --language fr."
    assert for_forms(outer) == "No {0} --column. Use Language: French."
    assert for_forms(pickle.loads(pickle.dumps(outer))) == for_forms(outer)


def test_braces_in_a_game_s_own_texts_stay_text():
    with pytest.raises(InputError, match=r'"\{n\}" is not a clue'):
        Jotto().read_position(["horse={n}"])
    assert say("{unknown}") == "{unknown}"


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("play hangman --host evil --lives 2", "e\ne\nxx\n?\n?\n?\n??\no\nd\n"),
        ("play wordle --hard --secret cool", "good\nally\nx\n?\n!\n"),
        ("play jotto --secret cool", "good\n"),
        ("guess jotto", "7\n1\n4\n4\nundo\n0\n"),
        ("guess hangman", "no\n" * 9),
        ("hint hangman ____ --missed z", ""),
        ("hint jotto ally=0 good=4", ""),
    ],
)
def test_the_commands_say_nothing_past_gettext(pseudo, run, tmp_path, command, typed):
    words = "ally beta cool deal else flew good hope ibex"
    (tmp_path / "words.txt").write_text(words.replace(" ", "\n"))
    said = run(command, "--words", tmp_path / "words.txt", "--length", 4, typed=typed)[1:]
    for later in ("review", "stats", f"export {tmp_path}/x", f"import {tmp_path}/x"):
        said += run(later)[1:]
    text = "\n".join(said)
    assert text.count("⟦") > 10
    ids = [line.split()[0] for line in text.splitlines() if " 20" in line]
    meanings = untranslated(" ".join(definitions("cool")))
    typed_or_clues = [words, typed, "oo ood GG YY able", *meanings, *untranslated(" ".join(ids))]
    assert untranslated(text, *typed_or_clues) == []
