"""Compiling a submission, and the commands that may start it."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.sources import Source, needed_by
from wordsleuth._arena.marking.running.terminal import Reply

Run = Callable[[list[str]], Reply]
"""Runs a command in the copy of the submission."""

_QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m"]
_C_HEADERS = "ctype.h stdbool.h stdio.h stdlib.h string.h time.h"
_CPP_HEADERS = "algorithm cassert climits cstdint cstring ctime limits memory sstream stdexcept"
_MISSING_LIBRARY = re.compile(
    r"(?:windows|conio|curses|unistd|bits/\S+)\.h\W+(?:No such file|file not found)|"
    r"package \S+ does not exist|Could not (?:find|load) module|\b\w+_s\W+ was not declared|"
    r"undefined reference to .(?:\w+_s|str(?:lwr|upr)|stricmp|itoa|getche?|initscr)\b|"
    r"preview feature|not supported in -source|\.h\w*\W+(?:No such file|file not found)",
    re.IGNORECASE,
)


def build(main: Source, sources: list[Source], built: Path, run: Run) -> list[str]:
    """Compile `main` into the folder `built` if need be, and return the command that starts it."""
    match main.language:
        case "python":
            return [python_for(main), str(main.path)]
        case "java":
            return _build_java(main, sources, built, run)
        case "c":
            return _build_c(main, sources, built, run)
        case "haskell":
            options = ["-v0", f"-i{main.path.parent}", "-outputdir", str(built)]
            compile_with([[_tool("ghc"), *options, "-o", f"{built}/main", str(main.path)]], run)
            return [f"{built}/main"]
        case None:
            return [str(main.path)]
        case interpreter:
            return [_tool(interpreter), str(main.path)]


def python_for(source: Source) -> str:
    """Return the Python that `source` was written for."""
    is_old = re.search(r"""(?m)^\s*print +["'\w]|\braw_input\(""", source.code)
    if not is_old or re.search(
        r"\braw_input *=|\bprint\(f?[\"'].*\n(?s:.*)(?<!_)input\(", source.code
    ):
        return sys.executable
    python = shutil.which("python2") or shutil.which("python2.7")
    if not python or subprocess.run([python, "-V"], capture_output=True, check=False).returncode:
        raise Stopped("It is written in Python 2, and no python2 is installed here.")
    return python


def compile_with(attempts: list[list[str]], run: Run) -> None:
    """Run each command until one succeeds, or raise `Stopped` with the first one's errors."""
    failures = []
    for command in attempts:
        if (reply := run(command)).status == 0:
            return
        failures.append(reply)
    errors = "\n".join(failures[0].text.splitlines()[:30])
    if failures[0].status is None or failures[0].status < 0:
        raise Stopped(f"{shlex.quote(Path(attempts[0][0]).name)} did not finish.", errors)
    if _MISSING_LIBRARY.search(errors):
        message = (
            "It needs something that this machine lacks. The settings build and files may help."
        )
        raise Stopped(message, errors)
    raise Stopped("It does not compile.", errors, is_fault=True)


def java_name(source: Source) -> str:
    """Return the full name of the class in `source` that has `main`, or else of its own."""
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", source.code)
    start = re.split(r"\bvoid\s+main\s*\(", source.code)[0]
    outer = [
        found[1]
        for found in re.finditer(r"\b(?:class|enum|interface)\s+(\w+)", start)
        if start.count("{", 0, found.start()) == start.count("}", 0, found.start())
    ]
    name = outer[-1] if outer and source.has_main else source.path.stem
    return f"{package[1]}.{name}" if package else name


def _build_java(main: Source, sources: list[Source], built: Path, run: Run) -> list[str]:
    javac = [_tool("javac"), *(f"-J{option}" for option in _QUICK_JVM), "-nowarn", "-d", str(built)]
    files = [str(_named_for_its_class(source, built)) for source in needed_by(main, sources)]
    compile_with([[*javac, "-encoding", name, *files] for name in ("UTF-8", "ISO-8859-1")], run)
    path = f"{built}:{main.path.parent}:."  # it may load its words as a resource
    return [_tool("java"), *_QUICK_JVM, "-Dfile.encoding=UTF-8", "-cp", path, java_name(main)]


def _named_for_its_class(source: Source, built: Path) -> Path:
    """A course's web site renames what is handed in, which javac would refuse."""
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", source.code)
    if not public or re.search(
        rf"\b(class|interface|enum)\s+{re.escape(source.path.stem)}\b", source.code
    ):
        return source.path
    return Path(shutil.copy(source.path, built / f"{public[1]}.java"))


def _build_c(main: Source, sources: list[Source], built: Path, run: Run) -> list[str]:
    code = "\n".join(source.code for source in needed_by(main, sources))
    units = [
        source
        for source in sources
        if source.language == "c" and not source.path.suffix.startswith(".h")
        if not source.has_main and f'{source.path.name}"' not in code
    ]
    needed = [unit for unit in needed_by(main, sources) if unit in units]
    is_c = main.path.suffix == ".c"
    folders = {f"-I{source.path.parent}" for source in sources if source.language == "c"}
    start = [
        _tool("cc" if is_c else "c++"),
        "-w",
        "-fcommon",
        *sorted(folders),
        "-o",
        f"{built}/main",
    ]
    # Other compilers are more forgiving, and their headers include more of each other.
    forgiving = ["-fpermissive"] if is_c else ["-fpermissive", "-std=gnu++2a"]
    forgiving += [f"-include{name}" for name in (_C_HEADERS if is_c else _CPP_HEADERS).split()]
    attempts = [
        (*start, *options, str(main.path), *(str(unit.path) for unit in chosen), "-lm")
        for options in ([], forgiving)
        for chosen in (units, needed)
    ]
    compile_with([list(attempt) for attempt in dict.fromkeys(attempts)], run)
    return [f"{built}/main"]


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Stopped(f"It needs {name}, which is not installed here.")
