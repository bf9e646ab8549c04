"""JSON: words, objects, rows, or a map from word to hint, also inside an outer object."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordsleuth._readers.headings import plain, role_of
from wordsleuth._readers.reading import ANOTHER_COLUMN, FIRST_COLUMN, Entries, ListFile
from wordsleuth._readers.tables import read_table
from wordsleuth._text import Message, Setting, listing, quote, say

_ABOUT_THE_LIST = re.compile("title|name|source|language|lang|version|licen[cs]e|author|url")
_GROUPS = {"words", "cards", "entries", "items", "terms", "vocab", "vocabulary"}
_INVALID = Message("The list is not valid JSON at line {line}: {cause}.")
_LAST_COMMA = Message("The list is not valid JSON at line {line}: a comma has nothing after it.")
_ONE_LIST = Message("Only {name} was read: for another list, use {column}.")
_NOT_THE_KEYS = Message("Only {name} was read: for the keys as words, use {column}.")
_JOINED = Message("Several lists were joined: for one, use {column}; for their names, use {first}.")


def read_json(text: str, file: ListFile) -> Entries:
    """Return the entries of a JSON or JSON Lines text."""
    try:
        return read_value(_parse(text, file), text, "JSON", file)
    except RecursionError:
        raise file.error(say("The list is JSON that is nested too deeply.")) from None


def read_value(value: Any, text: str, form: str, file: ListFile) -> Entries:
    """Return the entries in the lists and maps that were parsed from `text`."""
    items, key = _items(value, file)
    items = [inner for item in items for inner in _grouped(item) or [item]]
    file.check_entries(len(items))
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    file.check_cells(len(items) * len(keys))
    roles = [role_of(key) for key in keys]
    indent = [""] * (roles.index("word") if "word" in roles else 0)
    rows = [_cells(item, keys, indent) for item in items]
    lines = list(_lines(text, rows, form == "JSON"))
    for line, item, cells in zip(lines, items, rows, strict=True):
        if item and not any(cells):
            file.skip(line, json.dumps(item, ensure_ascii=False), say("It has no word."))
    if key is not None and file.column and plain(key) == plain(file.column):
        file.column = None  # it has chosen the list, and is used up
    entries = read_table(form, list(zip(lines, rows, strict=True)), file, keys)
    return entries if keys else entries._replace(column=key and quote(key))


def _parse(text: str, file: ListFile) -> Any:
    # Numbers stay text: they are only ever reported, or shown as hints.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    between = re.compile(r"(?:\s+|//.*)*+")
    values, position = [], 0
    try:
        while (gap := between.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
            file.check_entries(len(values))
    except json.JSONDecodeError as error:
        is_trailing = text[: error.pos].rstrip().endswith(",") and text[error.pos :][:1] in "]}"
        fault, cause = _LAST_COMMA if is_trailing else _INVALID, error.msg.removesuffix(" at")
        raise file.error(say(fault, line=error.lineno, cause=cause)) from None
    return values[0] if len(values) == 1 else values


def _items(value: Any, file: ListFile) -> tuple[list[Any], str | None]:
    """Return the list that holds the entries, and its key if it has one."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value], None
    if all(key.isdecimal() for key in value) and not file.column_number:
        return list(value.values()), None  # the keys only number the entries
    inner = {key: item for key, item in value.items() if item and isinstance(item, list | dict)}
    chosen = [key for key in inner if file.column and plain(key) == plain(file.column)]
    named = [key for key in inner if role_of(key) == "word"] if len(value) < 10 else []
    if keys := chosen or (named if len(named) == 1 or len(inner) == 1 else []):
        file.choices += list(inner)[:50] if len(inner) > 1 else []
        if not chosen and len(inner) > 1:
            file.notes.append(say(_ONE_LIST, name=quote(keys[0]), column=ANOTHER_COLUMN))
        items, deeper = _items(inner[keys[0]], file)
        return items, keys[0] if chosen else deeper or keys[0]
    lists = {key: item for key, item in inner.items() if isinstance(item, list)}
    if len(inner) == len(value) > 1 and not lists and _share_no_keys(list(value.values())):
        lists = {key: [[k, _hint_in(v)] for k, v in group.items()] for key, group in value.items()}
    others = [k for k in value if k not in inner and not (role_of(k) or _ABOUT_THE_LIST.match(k))]
    is_wrapper = len(lists) == 1 or (
        len(inner) == 1 and not others and not _hint_in(*inner.values())
    )
    if is_wrapper and not (others and file.column_number):
        key = next(iter(lists or inner))
        if others:
            file.notes.append(say(_NOT_THE_KEYS, name=quote(key), column=FIRST_COLUMN))
        items, deeper = _items(inner[key], file)
        return items, deeper or key
    if lists and file.column_number is None:
        names = Setting("column", listing([quote(key) for key in lists][:5], "or"))
        file.choices += list(lists)[:50]
        if not file.takes_all:
            file.notes.append(say(_JOINED, column=names, first=FIRST_COLUMN))
        file.column = None if file.takes_all else file.column
        return [item for items in lists.values() for item in items], None
    if any(role_of(key) == "word" for key in value) and all(map(role_of, value)):
        return [value], None
    return [[key, _hint_in(item)] for key, item in value.items()], None


def _share_no_keys(maps: list[Any]) -> bool:
    """Return whether maps are groups of words, unlike descriptions with the same fields."""
    keys = [key for each in maps for key in each]
    return len(keys) > 2 * len(maps) and len(set(keys)) > 0.9 * len(keys)


def _grouped(item: Any) -> list[Any]:
    """Return the entries of a group such as `{"week": 1, "words": [...]}`, or none."""
    if not isinstance(item, dict) or item.keys().isdisjoint(_GROUPS) or "word" in item:
        return []
    return next((v for k, v in item.items() if isinstance(v, list) and k in _GROUPS), [])


def _hint_in(value: Any) -> Any:
    if isinstance(value, dict):
        return next((item for key, item in value.items() if role_of(key) == "hint"), None)
    return value if isinstance(value, str | list) else None


def _cells(item: Any, keys: list[str], indent: list[str]) -> list[str]:
    if isinstance(item, dict):
        return [_text(item.get(key)) for key in keys]
    return list(map(_text, item)) if isinstance(item, list) else [*indent, _text(item)]


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""


def _lines(text: str, rows: list[list[str]], is_json: bool) -> Iterator[int]:
    """Yield each row's line, which the parser does not tell, by finding one of its strings."""
    line, position, misses = 1, 0, 0
    is_escaped = text.isascii()
    for cells in rows:
        cell = next((cell for cell in cells if cell[:1].isalpha()), "".join(cells[:1]))
        if cell and misses < 20:  # each miss costs a pass over the text
            needle = f'"{cell}"' if cell.isalpha() else cell
            if not cell.isascii() or not (cell.isalpha() or cell[0] in "-0123456789"):
                needle = json.dumps(cell, ensure_ascii=is_escaped)
            found = text.find(needle if is_json else cell, position)
            if found < 0:
                misses += 1
            else:
                line, position = line + text.count("\n", position, found), found + len(cell)
        yield line
