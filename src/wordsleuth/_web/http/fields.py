"""The fields of a form or a query, read with distrust."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordsleuth._errors import InputError
from wordsleuth._text import Message, Plural, is_shown, quote, say

_TOO_LONG = Plural(
    "The field {field} takes at most {n} character, and {text} is longer.",
    "The field {field} takes at most {n} characters, and {text} is longer.",
)
_NO_NUMBER = Message("The field {field} takes a number from {lowest} to {highest}, not {text}.")


class Upload(NamedTuple):
    """A file that was sent. Its name is only ever shown."""

    name: str
    data: bytes


@dataclass
class Fields:
    """What was sent. `fields["name"]` is a field's last value, or empty if there is none.

    A refusal calls a field by its `label`, which is what its form calls it, or else by its name.
    """

    values: dict[str, list[str]] = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, [""])[-1]

    def __setitem__(self, name: str, value: str) -> None:
        self.values[name] = [value]

    def all(self, name: str) -> list[str]:
        """Return every value of a field that may be repeated."""
        return self.values.get(name, [])

    def only(self, *names: str) -> dict[str, str]:
        """Return those of some fields that are not empty."""
        return {name: self[name] for name in names if self[name]}

    @property
    def once(self) -> str:
        """What is the same for both requests of a double click, and for no other two."""
        return self["key"] and str(sorted(self.values.items()))

    def line(self, name: str, longest: int, label: str = "") -> str:
        """Return a field as one line of printable text, or raise `InputError` if it is too long."""
        text = "".join(filter(is_shown, " ".join(self[name].split())))
        if len(text) > longest:
            raise InputError(_TOO_LONG(longest, field=quote(label or name), text=quote(text)))
        return text

    def number(self, name: str, lowest: int, highest: int, label: str = "") -> int | None:
        """Return a whole number within bounds, None for an empty field, or raise `InputError`."""
        if not (text := self[name].strip()):
            return None
        if not (text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest):
            about = {"field": quote(label or name), "text": quote(text)}
            raise InputError(say(_NO_NUMBER, lowest=lowest, highest=highest, **about))
        return int(text)
