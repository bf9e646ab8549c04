"""Reading lines and single keys, from a terminal or a pipe."""

import codecs
import contextlib
import os
import re
import sys
from collections.abc import Callable, Iterator

from wordsleuth._text import printable

ESCAPE = "\x1b"
# An arrow or a function key sends a sequence that starts like the Esc key.
_KEY = re.compile(r"\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|.", re.DOTALL)
_SEQUENCE_WAIT = 0.05
_END_OF_INPUT = ("", "\x04", "\x1a")
_LONGEST_LINE = 10_000


def has_full_screen() -> bool:
    """Return whether input and output are a terminal that can show the full-screen app."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def ask(prompt: str = "") -> str:
    """Return the next line, or raise `EOFError`. A piped line is echoed, as a terminal would."""
    print(prompt, end="", flush=True)
    line = read_line()
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(printable(line))
    return line


def read_line() -> str:
    """Return the next line without its ending, or raise `EOFError`."""
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE) if len(rest) == _LONGEST_LINE else ""
    return line.rstrip("\r\n").removeprefix("\ufeff")  # PowerShell starts a pipe with a mark


@contextlib.contextmanager
def single_keys() -> Iterator[Iterator[str]]:
    """Give the keys as they are pressed, until input ends. A special key is several characters.

    `typer.getchar` will not do: it empties the terminal before each key, which loses type-ahead.
    """
    if not sys.stdin.isatty():
        yield _piped_keys()
    elif sys.platform == "win32":
        import msvcrt

        yield console_keys(msvcrt.getch, msvcrt.kbhit, os.device_encoding(0) or "mbcs")
    else:
        with _unbuffered_terminal():
            yield _terminal_keys()


def _piped_keys() -> Iterator[str]:
    while key := sys.stdin.read(1):
        if key == ESCAPE:
            key += sys.stdin.read(1)
            if key[1:] not in ("[", "O"):
                yield ESCAPE
                key = key[1:]
            else:
                while (last := sys.stdin.read(1)) and "0" <= last <= "?":
                    key += last
                key += last
        if key.strip("\r\n\ufeff"):
            yield key


def console_keys(getch: Callable[[], bytes], kbhit: Callable[[], bool], page: str) -> Iterator[str]:
    """Give the keys of a Windows console, whose code `page` may use a special key's prefix for à.

    Only after a prefix is a second byte waiting at once. With `getwch`, `kbhit` would not see that.
    """
    decode = codecs.getincrementaldecoder(page)("replace").decode
    while (byte := getch()).decode("latin-1") not in _END_OF_INPUT:
        if byte == b"\x03":
            raise KeyboardInterrupt
        if byte in b"\x00\xe0" and kbhit():
            yield (byte + getch()).decode("latin-1")
        elif (key := decode(byte)).strip("\r\n"):
            yield key


if sys.platform != "win32":
    import select
    import signal
    import termios
    import tty

    @contextlib.contextmanager
    def _unbuffered_terminal() -> Iterator[None]:
        terminal = sys.stdin.fileno()
        saved = termios.tcgetattr(terminal)
        # A plain kill must restore the terminal too, and the shell resets it while we are stopped.
        on_kill = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        on_resume = signal.signal(signal.SIGCONT, lambda *_: tty.setcbreak(terminal))
        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            yield
        finally:
            signal.signal(signal.SIGCONT, on_resume)
            signal.signal(signal.SIGTERM, on_kill)
            with contextlib.suppress(termios.error):  # the terminal may have gone
                termios.tcsetattr(terminal, termios.TCSADRAIN, saved)

    def _next_bytes(terminal: int) -> bytes:
        # Python would miss a Ctrl-C that lands just before a wait with no end.
        while not select.select([terminal], [], [], 0.25)[0]:
            pass
        return os.read(terminal, 1024)

    def _terminal_keys() -> Iterator[str]:
        terminal = sys.stdin.fileno()
        while typed := _next_bytes(terminal):
            while b"\x1b" in typed and select.select([terminal], [], [], _SEQUENCE_WAIT)[0]:
                if not (more := os.read(terminal, 1024)):
                    break
                typed += more
            for key in _KEY.findall(typed.decode(errors="replace")):
                if key in _END_OF_INPUT:
                    return
                if key not in "\r\n":
                    yield key
