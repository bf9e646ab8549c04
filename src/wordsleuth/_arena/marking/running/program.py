"""A submission made ready to run: copied, built, and started afresh for each game."""

import os
import re
import shlex
import shutil
import site
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment, fill
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running import building, interfaces
from wordsleuth._arena.marking.running.handed_in import copy_submission
from wordsleuth._arena.marking.running.sources import (
    Source,
    find_main,
    needed_by,
    sources_in,
)
from wordsleuth._arena.marking.running.terminal import Patience, Reply, Terminal
from wordsleuth._arena.marking.running.word_files import (
    OUR_FILE,
    Form,
    WordFile,
    bring_paths_home,
    find_word_files,
)

_BUILDING = Patience(60, 60, 30, 30)
_SEEDING = "import os, random; random.seed(os.environ.get('PYTHONHASHSEED'))"
"""Python runs this first, so that with the same seed a program draws the same secrets."""
_TAKES_ARGUMENTS = re.compile(r"\barg[sv]\s*\[|\bargv\b(?!\s*[\[)])|add_argument|getArgs|ARGV|\$1")
_USUAL_ARGUMENTS = [
    "{words}",
    "{words} {length}",
    "{words} {length} {lives}",
    "{length} {lives}",
    "{length} {lives} {words}",
    "{words} {lives} {length}",
]


class Program:
    """A student's program, in a scratch folder. The submission itself is only ever read."""

    def __init__(self, submission: Path, assignment: Assignment, scratch: Path) -> None:
        """Copy and build it, or raise `Stopped`."""
        self._assignment = assignment
        self._sandpit, self._clean = scratch / "run", scratch / "clean"
        self._built = scratch / "built"
        self.folder = self._sandpit / "class" / "submission"  # so that ../ stays in the scratch
        self._built.mkdir()
        (self._built / "sitecustomize.py").write_text(_SEEDING)
        main = copy_submission(submission, self.folder)
        for file in assignment.files:
            shutil.copy(file, self.folder)
        for source in sources_in(self.folder):
            bring_paths_home(source)
        self._main = Source(main) if main else None
        self._sources = sources_in(self.folder)
        self.calls_function = False
        self.seconds = 0.0
        """The time that it has spent in games, working or asleep."""
        self._command = self._build()
        self.code = "\n".join(source.code for source in self._sources)
        self.word_files = self._find_word_files()
        shutil.copytree(self._sandpit, self._clean, symlinks=True)
        self._stamps = _stamps_of(self._sandpit)

    @property
    def name(self) -> str:
        """What to call it: by its main file, if we chose that."""
        return self._main.path.name if self._main and not self._assignment.command else "It"

    @property
    def possible_arguments(self) -> list[str]:
        """The arguments to try until it starts, the fewest first so that none is ignored."""
        if self._assignment.arguments is not None:
            return [self._assignment.arguments]
        takes_some = not self._assignment.command and _TAKES_ARGUMENTS.search(self.code)
        return ["", *_USUAL_ARGUMENTS] if takes_some else [""]

    def write_words(self, words: Sequence[str], absent: Form, *, keeps_own: bool) -> None:
        """Restore its files, and put `words` in each list that it lacks or does not keep.

        Where the submission has no list to copy the form from, the form is `absent`.
        """
        if self._stamps != _stamps_of(self._sandpit):
            shutil.rmtree(self._sandpit, ignore_errors=True)
            shutil.copytree(self._clean, self._sandpit, symlinks=True, dirs_exist_ok=True)
        # Windows hides the \r of a line's end from a program, unless the program looks for it.
        line_end = "\r\n" if re.search(r"split\(.\\r\\n", self.code) else "\n"
        for file in self.word_files:
            form = file.form if file.words else absent
            text = file.text if keeps_own and file.words else form.text(words)
            file.path.parent.mkdir(parents=True, exist_ok=True)
            file.path.write_text(text, "utf-8", newline=line_end)
        self._stamps = _stamps_of(self._sandpit)

    def start(
        self, arguments: str, values: dict[str, str], patience: Patience, seed: int
    ) -> Terminal:
        """Start it, with `values` for the placeholders in its command."""
        command = [fill(word, values) for word in [*self._command, *shlex.split(arguments)]]
        environment = self._environment() | {"PYTHONHASHSEED": str(seed)}
        return Terminal(command, self.folder, environment, patience)

    def tidy(self, text: str) -> str:
        """Return `text` without the scratch folder's path, which differs from run to run."""
        return text.replace(f"{self.folder}/", "").replace(f"{self._built}/", "")

    def _build(self) -> list[str]:
        assignment = self._assignment
        if assignment.build:
            building.compile_with([["sh", "-c", self._with_main(assignment.build)]], self._run)
        if assignment.command:
            return shlex.split(self._with_main(assignment.command))
        if assignment.assignment == "common-count":
            command = interfaces.function_command(self._sources, assignment, self._built, self._run)
            if command:
                self.calls_function = True
                return command
        main = interfaces.class_dialogue(self._sources, assignment) or self._find_main()
        if not main.language and not os.access(main.path, os.X_OK):
            raise Stopped("It is in no language that we know. The setting command can start it.")
        command = building.build(main, self._sources, self._built, self._run)
        if main.language != "c":
            self._sources = needed_by(main, self._sources)
        self._main = main
        return command

    def _find_main(self) -> Source:
        if self._main and not self._assignment.main:
            return self._main
        return find_main(self.folder, self._sources, self._assignment)

    def _with_main(self, command: str) -> str:
        if "{main}" not in command:
            return command
        return fill(command, {"main": shlex.quote(str(self._find_main().path))})

    def _run(self, command: list[str]) -> Reply:
        with Terminal(command, self.folder, self._environment(), _BUILDING) as terminal:
            try:
                reply = terminal.listen()
            except TimeoutError:
                reply = terminal.replies[-1]
        return replace(reply, text=self.tidy(reply.text))

    def _find_word_files(self) -> list[WordFile]:
        starts = [self.folder, *([self._main.path.parent] if self._main else [])]
        named = [self._assignment.word_file] if self._assignment.word_file else []
        typed = " ".join(filter(None, [self._assignment.command, self._assignment.arguments]))
        code = " ".join([*(f'"{word}"' for word in shlex.split(typed)), self.code])
        files = find_word_files(self.folder, starts, code, named)
        if self.folder / OUR_FILE not in [file.path for file in files]:
            model = next((file for file in files if file.words), WordFile(self.folder))
            files.append(replace(model, path=self.folder / OUR_FILE))
        return files

    def _environment(self) -> dict[str, str]:
        return dict(os.environ) | {
            **dict.fromkeys(["HOME", "TMPDIR"], str(self._sandpit)),
            "TERM": "xterm",
            "NO_COLOR": "1",
            "PYTHONUTF8": "1",
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONPATH": os.pathsep.join(
                [str(self._built), *filter(None, [os.getenv("PYTHONPATH")])]
            ),
        }


def _stamps_of(folder: Path) -> dict[Path, int]:
    """Return when each thing in a folder was last changed."""
    return {path: path.lstat().st_ctime_ns for path in folder.rglob("*")}
