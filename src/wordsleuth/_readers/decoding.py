"""From bytes to text.

Statistics garble short lists, so the order is: a byte-order mark, the look of UTF-16, strict UTF-8,
and last the language's own code pages, checked against its letters.
"""

import codecs
import re
from collections import Counter
from itertools import islice, pairwise

from wordsleuth._readers.reading import Job
from wordsleuth._text import quote
from wordsleuth._words.alphabet import script_of
from wordsleuth._words.languages import LANGUAGES, Language

_MARKS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_CONTROLS = bytes([*range(9), *range(14, 27), *range(28, 32)])
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_PUNCTUATION = "“”„‘«»–—…•·¿¡°€£§№©®™\xa0"
_SAMPLE = 8192
# Every Cyrillic code page turns the others' letters into letters: only their frequency differs.
_BY_FREQUENCY = "оеаинтсрвлкмдпуяыьгзбчйёхжшюцщэфъ"
_HEAD_START = 0.1
_LEAST_LIKENESS = 0.35


def decode(data: bytes, job: Job, asked: str | None, declared: str | None) -> tuple[str, str]:
    """Return the text and its encoding. Only a byte-order mark overrules the one `asked` for."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if asked and not encoding:
        return decode_as(data, asked, job), asked
    if (encoding := encoding or _utf16_order(data[:_SAMPLE])) and encoding != "UTF-8":
        return decode_as(data, encoding, job), encoding
    text = data.decode("utf-8", "replace").removeprefix("\ufeff")
    errors = text.count("\ufffd") and text.count("\ufffd") - data.count("\ufffd".encode())
    if _share_of_controls(data[:_SAMPLE]) > (0.03 if errors else 0.25):
        raise job.error("is a binary file, not a word list.")
    if not errors:
        return text, "UTF-8"
    if declaration := re.match(rb"""<\?xml[^>]*encoding=["']([\w-]+)""", data[:200]):
        declared = declaration[1].decode()
    if declared and not declared.upper().startswith("UTF"):
        return decode_as(data, declared, job), declared
    if encoding or len(text) - len(text.encode("ascii", "ignore")) > 3 * errors:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        job.notes.append(f"Line {line:,} is not UTF-8, as the rest is: type it again.")
        return text, "UTF-8"
    page = _code_page(data, job)
    return data.decode(page, "replace"), page


def decode_as(data: bytes, encoding: str, job: Job, errors: str = "strict") -> str:
    """Return the text in an encoding that a person or a file has named."""
    unknown = job.error(f"cannot be read as {quote(encoding)}: there is no such text encoding.")
    try:
        if (codec := codecs.lookup(encoding).name) in _NOT_FOR_FILES:
            raise unknown
        if codec == "utf-16":
            codec = _utf16_order(data[:_SAMPLE]) or codec
        return data.decode(codec, errors).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise job.error(f"is not {quote(encoding)} at line {line:,}: check --encoding.") from None
    except (LookupError, ValueError):
        raise unknown from None


def _share_of_controls(sample: bytes) -> float:
    return 1 - len(sample.translate(None, _CONTROLS)) / len(sample) if sample else 0


def _utf16_order(sample: bytes) -> str | None:
    """Return the byte order in which a sample is UTF-16, if there is one."""
    if _share_of_controls(sample) < 0.04:
        return None
    scores = {}
    for name in ("UTF-16-LE", "UTF-16-BE"):
        text = sample.decode(name, "replace")[:-1] or sample.decode(name, "replace")
        # The wrong order, like text that is not UTF-16, gives Chinese characters and no line ends.
        alphabetic = sum(c < "\u2100" and (c.isprintable() or c.isspace()) for c in text)
        has_lines = b"\0" in sample and 2 * text.count("\n") > sample.count(b"\n") > 1
        if alphabetic > 0.7 * len(text) or (has_lines and "\ufffd" not in text):
            scores[name] = alphabetic + 5 * text.count("\n")
    return max(scores, key=scores.__getitem__, default=None)


def _code_page(data: bytes, job: Job) -> str:
    """Return the code page in which the words look most like the language's."""
    language = LANGUAGES.get(job.alphabet.language, LANGUAGES["en"])
    runs = islice(re.finditer(rb"[\x80-\xff][A-Za-z\x80-\xff]{0,30}", data), 1000)
    sample = b" ".join(data[max(run.start() - 1, 0) : run.end()] for run in runs)
    texts = {page: sample.decode(page, "replace") for page in language.code_pages}
    scores = {page: _likeness(text, language) for page, text in texts.items()}
    usual = language.code_pages[0]
    best = max(scores, key=lambda page: scores[page] + _HEAD_START * (page == usual))
    if scores[best] < _LEAST_LIKENESS:
        raise job.error(
            f"is neither UTF-8 nor in a usual {language.name} encoding: "
            "give its --language or its --encoding."
        )
    fitting = {text for text in texts.values() if _fits(text, language)}
    rivals = [p for p in texts if texts[p] != texts[best] and texts[p] in fitting]
    if texts[best] not in fitting or any(p == usual or scores[p] >= scores[best] for p in rivals):
        word = re.search(rb"[^\s,;]{0,20}[\x80-\xff][^\s,;]{0,20}", data)
        example = quote(word[0].decode(best, "replace") if word else "")
        job.notes.append(
            f"The encoding was taken as {best}, which gives {example}: "
            "if that is wrong, give --language or --encoding."
        )
    return best


def _own_letters(language: Language) -> str:
    letters = language.alphabet.letters + language.accented + "ς’"
    letters += "œ" * (language.name == "French")
    return letters + language.alphabet.upper(letters)


def _fits(text: str, language: Language) -> bool:
    """Return whether a text has only a language's letters, but for a long list's few loanwords."""
    usual = _own_letters(language) + _PUNCTUATION
    beyond_ascii = [c for c in text if not c.isascii()]
    return sum(c not in usual for c in beyond_ascii) <= len(beyond_ascii) // 25


def _likeness(text: str, language: Language) -> float:
    """Return from 1 down to below 0 for how well the characters beyond ASCII suit a language."""
    own = _own_letters(language)
    script = script_of(own[0])

    def worth(character: str) -> float:
        if character in own:
            return 1 - max(_BY_FREQUENCY.find(character.lower()), 0) / 50 - character.isupper() / 20
        if character in _PUNCTUATION:
            return 0.9
        return 0.5 if character.isalpha() and script_of(character) == script else -1

    counts = Counter(c for c in text if not c.isascii())
    faults = sum(a.islower() and b.isupper() for a, b in pairwise(text))
    faults += len(re.findall(rf"[^\W\d][{_PUNCTUATION[:-1]}][^\W\d]", text))
    # Another script read as Latin is all accents, and Latin read as another has both in a word.
    misfit = r"[^\0-\x7f]{3,}" if script == "LATIN" else r"[a-zA-Z][^\0-\x7f]"
    faults += sum(len(run) for run in re.findall(misfit, text) if run.isalpha() and run.strip(own))
    return (sum(worth(c) * n for c, n in counts.items()) - faults) / counts.total()
