import pytest

from wordsleuth.service.games import Games
from wordsleuth.store.database import Database


@pytest.fixture
def games(database_url):
    games = Games(Database(database_url))
    yield games
    games.database.close()
