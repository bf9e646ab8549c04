import json
import shutil

import pytest
from fastapi.testclient import TestClient
from promises.release import RELEASE, stored
from promises.samples import samples

from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config


@pytest.fixture
def database(tmp_path, monkeypatch):
    """The address of a copy of the first release's database, which the command uses too."""
    url = f"sqlite:///{shutil.copy(RELEASE / 'wordsleuth.db', tmp_path)}"
    monkeypatch.setenv("WORDSLEUTH_DATABASE_URL", url)
    now = stored("ids.json")["made_at"] + 60.0  # before anything expires
    monkeypatch.setattr("time.time", lambda: now)
    return url


@pytest.fixture
def browser_of(database):
    """Gives a browser with the cookie of someone in ids.json or, for another name, with none."""
    app = create_app(Config(database, rate_limit=False))

    def browser_of(name):
        cookie = stored("ids.json")["cookies"].get(name)
        return TestClient(app, cookies=cookie and {"wordsleuth": cookie})

    with TestClient(app):  # its end closes the database
        yield browser_of


@pytest.fixture
def run_json(run):
    """Runs a command that must succeed, and gives what it writes with --json."""

    def run_json(arguments, *more):
        status, output, errors = run(arguments, *more, "--json")
        assert status == 0, errors
        return json.loads(output)

    return run_json


@pytest.fixture(scope="session")
def fresh():
    """The samples as today's code makes them."""
    return samples()
