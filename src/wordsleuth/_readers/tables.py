"""Finding the words and the hints in rows of cells, whatever format they came in."""

import re
from itertools import islice, pairwise
from unicodedata import east_asian_width

from wordsleuth._readers.counts import count_column
from wordsleuth._readers.entries import is_word
from wordsleuth._readers.headings import plain, role_of
from wordsleuth._readers.headwords import is_grammar
from wordsleuth._readers.reading import ANOTHER_COLUMN, EVERY_COLUMN, Entries, ListFile, TableRow
from wordsleuth._readers.rows import (
    SOUNDS,
    cell_at,
    column_named,
    filled,
    has_letters,
    split_header,
)
from wordsleuth._readers.typed import are_short, have_hints, read_numbered, skip_title, unmarked
from wordsleuth._text import Message, Plural, Setting, listing, quote, say
from wordsleuth._words.languages import LANGUAGES

Roles = list[str | None]
_SAMPLE = 200
_ID = re.compile(r"(?a)https?:|\\|[\w.+-]*\d[\w.-]*$|.*\.(?:jpe?g|png|gif|svg|mp3|wav|ogg)$")
_FLAGS = {"true", "false", "null", "yes", "no"}
_WORD_ROLES = ("word", *LANGUAGES)
_NO_SUCH_NAME = Message("The list has no column {name}: its columns are {names}.")
_NO_SUCH_NUMBER = Plural(
    "The list has no column {name}: it has {n} column.",
    "The list has no column {name}: it has {n} columns.",
)
_TWO_LANGUAGES = Message("The words come from {name}: to swap, use {column}.")
_LATER_COLUMN = Message("The words come from column {number}: for another, use {column}.")
_SURPLUS = Message("Line {line} has more cells than the header: check its quotes.")
_TWO_COLUMNS = Message("Only columns {word} and {hint} were read: for the others, use {column}.")


def read_table(
    form: str, rows: list[TableRow], file: ListFile, names: list[str] | None = None, comma: str = ""
) -> Entries:
    """Return the entries of a table's word column, with the hints beside them.

    `names` are the columns', if the format knows them; empty if it knows that there is no header.
    `comma` is a separator that a hint may hold without quotes.
    """
    guesses_header = names is None
    if names is None:
        names, rows = split_header(rows, file)
    names, rows = _quiz(*_side_by_side(names, rows))
    file.has_header = file.has_header or bool(names)
    sample = list(islice((cells for _, cells in rows if filled(cells)), _SAMPLE))
    width = min(max(map(len, [names, *sample])), 1000)
    columns = [[cell_at(cells, index) for cells in sample] for index in range(width)]
    file.choices += _choices(names, columns[:50])
    if file.takes_all:
        lines = [line for line, cells in rows for _ in filled(cells)]
        texts = [unmarked(cell) for _, cells in rows for cell in filled(cells)]
        return Entries(form, lines, texts, column="all")
    # A heading over an empty column says nothing.
    roles = [role_of(cell_at(names, i)) if any(cells) else None for i, cells in enumerate(columns)]
    word = _word_column(names, roles, columns, file)
    if guesses_header and sample and not (names or file.column) and have_hints(columns[word]):
        # The table only lays out a typed list, with a word and its hint in each cell.
        typed = [(line, " ".join(cell.split())) for line, row in rows for cell in filled(row)]
        return read_numbered(typed, file)._replace(format=form)
    hint = _hint_column(roles, columns, word)
    if hint is not None and comma and _overflows(names, sample, hint):
        hints = [comma.join(cells[hint:]).rstrip(comma + " ") for _, cells in rows]
    else:
        hints = [] if hint is None else [cell_at(cells, hint) for _, cells in rows]
        if guesses_header and hint is not None and not (file.column or roles[hint]):
            _note_rivals(roles, columns, word, hint, file)
        surplus = (line for line, cells in rows if filled(cells[len(names) :]))
        if names and guesses_header and (line := next(surplus, 0)):
            file.notes.append(say(_SURPLUS, line=line))
    texts = [unmarked(cell_at(cells, word)) for _, cells in rows]
    for (line, cells), text in zip(rows, texts, strict=True):
        if not text and filled(cells):
            reason = say("It has nothing in column {number}.", number=word + 1)
            is_loss = not (file.column or cell_at(names, word)) and any(map(has_letters, cells))
            (file.lose if is_loss else file.skip)(line, " ".join(filled(cells)), reason)
    for index in () if file.column else _sections(texts, hints):
        skip_title(rows[index][0], texts[index], file, is_sure=False)
        texts[index] = ""
    column = quote(name) if (name := cell_at(names, word)) else str(word + 1)
    counted = count_column(names, columns, file) if file.weighted else None
    counts = None if counted is None else [cell_at(cells, counted) for _, cells in rows]
    return Entries(form, [line for line, _ in rows], texts, hints, column, counts)


def _sections(texts: list[str], hints: list[str]) -> list[int]:
    """Return the rows that lack both the hint and the small first letter that nearly all have."""
    bare = [index for index, hint in enumerate(hints) if not hint and texts[index]]
    titles = [
        index for index in bare if texts[index][0].isupper() and any(hints[index : index + 2])
    ]
    if not titles or len(bare) > min(2 * len(titles), len(texts) / 5):
        return []
    return (
        titles if sum(text[:1].isupper() for text in texts) < len(titles) + len(texts) / 8 else []
    )


def _side_by_side(names: list[str], rows: list[TableRow]) -> tuple[list[str], list[TableRow]]:
    """Return a table as it is or, if its header repeats across the page, with one part a row."""
    first = next((name.strip() for name in names[:50] if role_of(name) in _WORD_ROLES), None)
    starts = [i for i, name in enumerate(names[:50]) if name.strip() == first]
    parts = [slice(start, end) for start, end in pairwise([*starts, len(names)])]
    if len(parts) < 2 or len({tuple(filled(names[part])[:2]) for part in parts}) > 1:
        return names, rows
    return names[parts[0]], [(line, cells[part]) for line, cells in rows for part in parts]


def _quiz(names: list[str], rows: list[TableRow]) -> tuple[list[str], list[TableRow]]:
    """Return a table as it is or, for a quiz, with each correct answer in place of its number."""
    headings = list(map(plain, names[:50]))
    options = [i for i, name in enumerate(names[:50]) if role_of(name) == "option"]
    key = next((i for i, name in enumerate(headings) if name.startswith("correct")), None)
    if key is None or len(options) < 2:
        return names, rows
    places = dict(zip("123456", options, strict=False)) | dict(zip("ABCDEF", options, strict=False))

    def answered(cells: list[str]) -> list[str]:
        place = places.get(cell_at(cells, key).partition(",")[0].upper(), key)
        return [*cells[:key], cell_at(cells, place), *cells[key + 1 :]]

    names = [*names[:key], "Answer", *names[key + 1 :]]
    return names, [(line, answered(cells)) for line, cells in rows]


def _choices(names: list[str], columns: list[list[str]]) -> list[str]:
    """Return the columns that could hold the words, by name or else by number."""
    used = [i for i, c in enumerate(columns) if cell_at(names, i) or any(map(has_letters, c))]
    found = [cell_at(names, i) or str(i + 1) for i in used if role_of(cell_at(names, i)) != "other"]
    return found if names or len(found) > 1 else []


def _word_column(names: list[str], roles: Roles, columns: list[list[str]], file: ListFile) -> int:
    if file.column:
        number = file.column_number
        index = column_named(file.column, names) if number is None else number - 1
        if index is None or not 0 <= index < len(columns):
            known = listing([quote(name) for name in filled(names)[:10]])
            fault = say(_NO_SUCH_NAME, name=(name := quote(file.column)), names=known)
            raise file.error(fault if known else _NO_SUCH_NUMBER(len(columns), name=name))
        return index
    # English is the default, so it does not show which of two languages is being learned.
    for role in ("word", file.alphabet.language if file.alphabet.language != "en" else "word"):
        if role in roles:
            return roles.index(role)

    def fitness(index: int) -> tuple[bool, ...]:
        words = [cell for cell in columns[index] if has_letters(cell) and is_word(unmarked(cell))]
        is_spelled = 2 * sum(east_asian_width(word[0]) == "W" for word in words) <= len(words)
        is_full = 2 * len(words) >= max(len(columns[index]), 1)
        is_varied = 2 * len(set(words)) > len(words)
        return is_full, roles[index] not in ("hint", "other"), is_varied, is_spelled

    languages = [quote(names[i].strip()) for i, role in enumerate(roles) if role in LANGUAGES]
    if len(languages) > 1:
        other = Setting("column", languages[1])
        file.notes.append(say(_TWO_LANGUAGES, name=languages[0], column=other))
        return next(i for i, role in enumerate(roles) if role in LANGUAGES)
    best = max(range(len(columns)), key=fitness, default=0)
    if any(not roles[i] and any(map(has_letters, columns[i])) for i in range(best)):
        file.notes.append(say(_LATER_COLUMN, number=best + 1, column=ANOTHER_COLUMN))
    return best


def _hint_column(roles: Roles, columns: list[list[str]], word: int) -> int | None:
    others = [*range(word + 1, len(columns)), *range(word)]
    named = [i for i in others if roles[i] == "hint"] + [i for i in others if roles[i] in LANGUAGES]
    texts = {i: [cell[:40] for cell in columns[i] if has_letters(cell)] for i in others}
    textual = [i for i, t in texts.items() if len([*filter(_ID.match, t)]) < 0.8 * len(t)]
    textual = [i for i in textual if len(texts[i]) < 3 or set(map(str.lower, texts[i])) - _FLAGS]
    ranked = sorted(textual, key=lambda i: _flaws_as_hints(columns[i], columns[word], roles[i]))
    return next(iter(named + ranked), None)


def _flaws_as_hints(column: list[str], words: list[str], role: str | None) -> tuple[bool, ...]:
    """Return why a column would tell a player little, the worst reason first."""
    cells = filled(column)
    pairs = [(word.lower(), c.lower()) for word, c in zip(words, column, strict=True) if word and c]
    # An example holds its word, and another form of the word starts as that does.
    echoes = sum(word.split()[-1] in cell or word[:2] == cell[:2] for word, cell in pairs)
    labels = sum(bool(SOUNDS.search(cell[:30]) or is_grammar(cell[:30])) for cell in cells)
    is_category, is_sparse = len(cells) > 3 * len(set(cells)), 2 * len(cells) < len(column)
    return 2 * labels > len(cells), 2 * echoes > len(cells), is_category, role == "other", is_sparse


def _overflows(names: list[str], sample: list[list[str]], hint: int) -> bool:
    """Return whether the cells past the hint's are the rest of the hint."""
    if names:
        return bool(cell_at(names, hint)) and not filled(names[hint + 1 :])
    longer = [cells for cells in sample if filled(cells[hint + 1 :])]
    is_prose = all(cells[hint + 1][:1] == " " != cells[hint][:1] for cells in longer)
    return bool(longer) and (is_prose or any(len(cells) == hint + 1 for cells in sample))


def _note_rivals(
    roles: Roles, columns: list[list[str]], word: int, hint: int, file: ListFile
) -> None:
    """Note a further column of text that no heading accounts for."""
    later = (columns[i] for i in range(max(word, hint) + 1, len(columns)) if not roles[i])
    if rest := [cell for cells in later for cell in cells if has_letters(cell)]:
        column = EVERY_COLUMN if are_short(rest) and not file.has_header else ANOTHER_COLUMN
        file.notes.append(say(_TWO_COLUMNS, word=word + 1, hint=hint + 1, column=column))
