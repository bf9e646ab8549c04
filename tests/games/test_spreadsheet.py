import pytest

from wordsleuth._spreadsheet import csv_bytes


@pytest.mark.parametrize(
    ("locale", "line"),
    [
        ("en-GB,fr", '"a;""b",1.5,"",-2,"\'=1"'),
        ("es-MX", '"a;""b",1.5,"",-2,"\'=1"'),
        ("fil", '"a;""b",1.5,"",-2,"\'=1"'),
        ("de-DE,en", '"a;""b";1,5;"";-2;"\'=1"'),
        ("es", '"a;""b";1,5;"";-2;"\'=1"'),
    ],
)
def test_separators_follow_the_readers_locale(locale, line):
    assert csv_bytes([['a;"b', 1.5, None, -2, "=1"]], locale).decode() == f"\ufeff{line}\r\n"
