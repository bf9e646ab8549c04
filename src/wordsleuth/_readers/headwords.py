"""Taking the word out of an entry as a vocabulary list writes it: `cœur (m.)`, `beau/belle`."""

import html
import re

from wordsleuth._words.articles import ARTICLES

_GRAMMAR = (
    r"(?:n?[mfn]|[mfn]?pl|sg|sing|masc|f[eé]m|inv|v[ti]?|adj|adv|pr[eé]p|conj|pron|noun|verb)"
)
_LABELS = rf"{_GRAMMAR}(?:[ .,/]{{1,3}}{_GRAMMAR}){{0,3}}"
_BRACKETS = re.compile(
    r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}|(?<=\s)/[^/\s][^/]*/(?!\S)|[~～〜☀-➿🌀-🫿\ufe0f]"
    r"|(?<!\w)\*++|\*++(?!\w)|(?<=\w[\w.])(?:\s++[+=|≠→]|\|(?=\w+ )).*"
)
# Without a comma or a dot, `vitamin f` is a phrase.
_LAST_LABELS = re.compile(
    rf"(?:, ?| (?!sing)(?=[a-zé]{{1,4}}\.|(?:ad[jv]|v[ti]?|n)$)){_LABELS}\.?$"
)
_SECOND_FORM = re.compile(
    r"(?:(?<=\w[\w.!?])|(?<=\w)(?= /)|(?<=^\w)(?=/\w[\w ])) ?(/|,|;) ?(?=[-¨¿¡\w])"
)
_SEPARABLE = re.compile(
    r"\b(a[bn]|auf|aus|bei|ein|fern|her|kennen|hin|los|mit|nach|statt|teil|um|vor|weg|zu(?:rück|sammen)?)"
    r"[/|](?=[a-zäöüß]{2,}(?:en|[el][lr]n)\b)"
)
"""German lists mark where a verb comes apart: `an/kommen`."""
_SENTENCE = re.compile(r"[^,;]*[,;] [^,;]*[.!?…]$|[^\Wa-z][^,;]*, [a-z]|.*, \w+ (?:and|et|und|y) ")
_ARTICLE = re.compile("|".join([*ARTICLES.values(), "il|ils|he|er|él|mon|ton|son"]), re.IGNORECASE)
"""An article, or a pronoun that stands before a word as one does."""


def is_grammar(remark: str) -> bool:
    """Return whether a remark only gives a gender or a part of speech, as `n.f.` does."""
    return bool(
        re.fullmatch(rf"(?i){_LABELS}\.?|l[ae]|les|el|der|die|das|de|het|se?|s['’]|sich", remark)
    )


def headword(entry: str) -> str:
    """Return an entry without its brackets, grammar labels and second forms."""
    entry = re.sub(r"(?<=\w)`(?=\w)", "'", html.unescape(entry[:1000])).replace("\\", "/")
    entry = re.sub(r"(?<=[^\W_]{2})[_+](?=[^\W\d_])", " ", entry)
    entry = _SEPARABLE.sub(r"\1", entry.rstrip(" /") if entry.count("/") == 1 else entry)
    text = re.sub("(?:; )+;", ";", " ".join(_BRACKETS.sub("", entry).split()))
    text = _LAST_LABELS.sub("", text)
    if not (mark := _SECOND_FORM.search(text)):
        return text
    first, second = text[: mark.start()].split(), text[mark.end() :].split()
    if mark[1] == "/":  # in `le/la professeur`, the two forms share what follows
        are_verbs = len(first) == 2 and first[0] == "to" != second[0]
        shares = are_verbs or (len(first) == 1 and _ARTICLE.fullmatch(first[0]))
        return headword(" ".join(first + second[1:])) if shares else " ".join(first)
    # `beau, belle`, `der Hund, -e` and `quick, fast` are one word each; `Yes, please!` is not.
    second = re.split("[,;]", " ".join(second))[0].split()
    is_form = second[0][0] in "-¨" or is_grammar(" ".join(second))
    is_other = _is_one_word(first) or _is_one_word(second) or first[0] == second[0]
    return " ".join(first) if is_form or (is_other and not _SENTENCE.match(text)) else text


def _is_one_word(words: list[str]) -> bool:
    return len(words) == 1 or (len(words) == 2 and _ARTICLE.fullmatch(words[0]) is not None)
