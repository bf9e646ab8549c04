"""Taking the word out of an entry as a vocabulary list writes it: `cœur (m.)`, `beau/belle`."""

import re

_GRAMMAR = r"(?:n?[mfn]|[mfn]?pl|sg|sing|masc|f[eé]m|inv|v[ti]?|adj|adv|pr[eé]p|conj|pron)"
_LABELS = rf"{_GRAMMAR}(?:[ .,/]{{1,3}}{_GRAMMAR}){{0,3}}"
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# Without a comma or a dot, `vitamin f` is a phrase.
_LAST_LABELS = re.compile(rf"(?:, ?| (?=[a-zé]{{1,4}}\.)){_LABELS}\.?$")
_SECOND_FORM = re.compile(r"(?<=\w\w) ?(/|, ) ?(?=[-¨\w])")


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
        return " ".join(first + second[len(first) :] * ("/" not in "".join(second[1:])))
    # `beau, belle` and `der Hund, -e` are one word each; `hello, world` is not.
    is_form = second[0][0] in "-¨" or first[-1][:2] == second[-1][:2] or is_grammar(second[0])
    return " ".join(first) if is_form else text
