"""Taking the word out of an entry as a vocabulary list writes it: `cœur (m.)`, `beau/belle`."""

import re

from wordsleuth._words.articles import ARTICLES

_GRAMMAR = r"(?:n?[mfn]|[mfn]?pl|sg|sing|masc|f[eé]m|inv|v[ti]?|adj|adv|pr[eé]p|conj|pron)"
_LABELS = rf"{_GRAMMAR}(?:[ .,/]{{1,3}}{_GRAMMAR}){{0,3}}"
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# Without a comma or a dot, `vitamin f` is a phrase.
_LAST_LABELS = re.compile(rf"(?:, ?| (?!sing)(?=[a-zé]{{1,4}}\.)){_LABELS}\.?$")
_SECOND_FORM = re.compile(r"(?<=\w\w) ?(/|, ) ?(?=[-¨\w])")
_ARTICLE = re.compile("|".join([*ARTICLES.values(), "il|ils|he|er|él|mon|ton|son"]), re.IGNORECASE)
"""An article, or a pronoun that stands before a word as one does."""


def is_grammar(remark: str) -> bool:
    """Return whether a remark only gives a gender or a part of speech, as `n.f.` does."""
    return re.fullmatch(rf"{_LABELS}\.?|l[ae]|les|el|der|die|das", remark.lower()) is not None


def headword(entry: str) -> str:
    """Return an entry without its brackets, grammar labels and second forms."""
    text = " ".join(_BRACKETS.sub("", entry[:1000]).split())
    text = _LAST_LABELS.sub("", text)
    if not (mark := _SECOND_FORM.search(text)):
        return text
    first, second = text[: mark.start()].split(), text[mark.end() :].split()
    if mark[1] == "/":  # in `le/la professeur`, the two forms share what follows
        shares = len(first) == 1 and _ARTICLE.fullmatch(first[0])
        return headword(" ".join(first + second[1:])) if shares else " ".join(first)
    # `beau, belle` and `der Hund, -e` are one word each; `waste not, want not` is not.
    are_alike = _is_one_word(first) and _is_one_word(second) and first[-1][:2] == second[-1][:2]
    is_form = are_alike or second[0][0] in "-¨" or is_grammar(" ".join(second))
    return " ".join(first) if is_form else text


def _is_one_word(words: list[str]) -> bool:
    return len(words) == 1 or (len(words) == 2 and _ARTICLE.fullmatch(words[0]) is not None)
