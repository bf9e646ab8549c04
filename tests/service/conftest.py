import pytest

from wordsleuth._service.games import Games
from wordsleuth._store.database import Database


@pytest.fixture
def games(database_url):
    games = Games(Database(database_url))
    yield games
    games.database.close()
