import threading

import pytest
from small import small_game

from wordsleuth._errors import NotFound, StoreError
from wordsleuth._service.lists import saved
from wordsleuth._service.lists.table import table_of
from wordsleuth._store import queries, tables
from wordsleuth._words.lexicon import Lexicon


def batch_of(games, *writes):
    """Submit writes while the committing thread is busy, so that they wait together."""
    begun, gate = threading.Event(), threading.Event()
    games.database.batches.submit(lambda _: (begun.set(), gate.wait(60)))
    begun.wait(60)
    futures = [games.database.batches.submit(write) for write in writes]
    gate.set()
    return futures


def adding(digest):
    def write(connection):
        connection.execute(tables.pools.insert(), {"digest": digest, "packed": digest})
        return connection

    return write


def test_writes_that_wait_together_share_a_transaction_and_are_committed_when_done(games):
    first, second = (future.result() for future in batch_of(games, adding("a"), adding("b")))
    with games.database.reading() as connection:
        assert (first is second, queries.packed_pool(connection, "b")) == (True, "b")


@pytest.mark.parametrize("fault", [lambda _: 1 / 0, adding("a")])
def test_a_faulty_write_fails_alone(games, fault):
    futures = batch_of(games, adding("a"), fault, adding("b"))
    errors = [future.exception() for future in futures]
    assert errors[0] is errors[2] is None
    assert isinstance(errors[1], ZeroDivisionError | StoreError)


def test_a_move_that_was_not_stored_is_not_remembered(games):
    saved = games.start("ann", small_game())
    saved.game.guess("e")
    games.remembered("ann", saved.id).game.guess("z")
    assert games.remembered("ann", saved.id).game.position.turns == ()
    assert games.remembered("bob", saved.id) is None


def test_a_list_keeps_its_alphabet_and_only_the_latest_lists_are_kept(games, monkeypatch):
    monkeypatch.setattr(saved, "MOST_UNNAMED", 2)
    words = Lexicon(["Київ", "їжак"], hints={"їжак": "prickly"})
    anns, bobs = (saved.Lists(games.database, player) for player in ("ann", "bob"))
    named, *ids = [anns.add(table_of(words), name).id for name in ("Kept", "", "", "")]
    kept = anns.open(ids[1]).words
    assert (kept.alphabet, kept.digest) == (words.alphabet, words.digest)
    assert anns.open(named).name == "Kept"
    for lists, list_id in [(anns, ids[0]), (bobs, ids[2])]:
        with pytest.raises(NotFound):
            lists.open(list_id)
