import pytest
from fastapi.testclient import TestClient
from serving import PATIENCE, Pages, Server, launch_chromium

from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config
from wordsleuth._web.views import rendering


@pytest.fixture
def app(tmp_path):
    """The app in this process, on SQLite. A module that wants both databases overrides this."""
    rendering.drawn.cache_clear()  # a test may have changed the locale's catalogue
    app = create_app(Config(f"sqlite:///{tmp_path / 'web.db'}", rate_limit=False))
    yield app
    app.state.games.database.close()


@pytest.fixture
def new_client(app):
    """Makes players of `app`, each with a cookie jar, who ask for pages as a browser does."""
    return lambda **options: TestClient(app, headers={"Accept": "text/html"}, **options)


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all the browser tests."""
    url = f"sqlite:///{tmp_path_factory.mktemp('server') / 'web.db'}"
    with Server(url) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    # Playwright leaves an event loop running in this thread, so it must not outlive the module.
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, server):
    """Opens a path as a new player. A console error on any such page fails the test."""
    pages = Pages(browser, server.url)
    yield pages
    pages.close()
    assert pages.errors == []
