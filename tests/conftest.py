import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from postgres import Postgres

# Hundreds of processes would otherwise each compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ |= {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}  # the commands speak the user's language
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# One worker starts on the longest file while another compiles the kernels, once for both.
FIRST = ("tests/web/test_browser.py", "tests/exact/", "tests/web/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in FIRST])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own saved games and dictionaries."""
    monkeypatch.setenv("WORDSLEUTH_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("WORDSLEUTH_DATABASE_URL", raising=False)
    monkeypatch.setenv("WORDSLEUTH_DICTIONARIES", str(tmp_path / "dictionaries"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Have every search in this process wait for the compiler, so that no result depends on it."""
    from wordsleuth._solver.exact import analyst, registry

    monkeypatch.setattr(analyst, "load_kernel", lambda *given: registry.load_kernel(*given[:2]))


@pytest.fixture(scope="session")
def compiled():
    """Compile the kernels, for tests in which another process must find them ready."""
    from wordsleuth._solver.exact.ahead import compile_for

    compile_for("letter")
    compile_for("word")


@pytest.fixture
def uncompiled(monkeypatch, patient):
    """Make every kernel need compiling; gives the list of what the background was asked for."""
    from numba.core import event

    from wordsleuth._players import diabolical
    from wordsleuth._solver.exact import analyst, background, registry

    def compiling(problem):
        event.start_event("numba:compile", {"dispatcher": None, "args": ()})
        pytest.fail("It waited for the compiler.")

    asked = []
    diabolical.shelf.clear()
    monkeypatch.setattr(analyst, "load_kernel", registry.load_kernel)
    monkeypatch.setattr(registry, "resolve_name", lambda name: compiling)
    monkeypatch.setattr(background, "start", lambda kind, _: asked.append(kind) or "Under way.")
    return asked


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Installs and uninstalls outside games, for this process and those that it starts."""
    from outside_games import EXAMPLE, Site

    site = Site(tmp_path / "site")
    site.folder.mkdir()
    folders = [str(site.folder), str(EXAMPLE.parent), str(Path(__file__).parent)]
    for folder in folders:
        monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(folders), prepend=os.pathsep)
    yield site
    site.refresh()


@pytest.fixture
def pseudo(monkeypatch):
    """Translate every message by putting ⟦ ⟧ round it: see `voice.untranslated`."""
    from voice import Pseudo, extracted

    extracted()
    monkeypatch.setattr("wordsleuth._locales.catalogue", lambda locale: Pseudo())


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process; gives its status, output and error output."""
    import io
    import shlex

    from wordsleuth._cli import main

    def run(arguments, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        with pytest.raises(SystemExit) as stop:
            main([*shlex.split(arguments), *map(str, more)])
        return (stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def run_process():
    """Run the command as a process of its own; gives a `CompletedProcess` with bytes."""

    def run_process(*arguments, typed=b"", env=None, **options):
        command = [sys.executable, "-m", "wordsleuth", *map(str, arguments)]
        environment = os.environ | (env or {})
        return subprocess.run(
            command, input=typed, capture_output=True, env=environment, timeout=120, **options
        )

    return run_process


@pytest.fixture(scope="session")
def postgres():
    server = Postgres(fsync="off")
    server.start()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """The address of an empty database, once of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()
