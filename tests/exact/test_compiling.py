"""Kernels are compiled once, with a notice, and kept outside the package."""

import runpy

import pytest

from wordsleuth._solver.exact import compiling


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Run a tiny kernel as a new process would; gives whether it had to be compiled."""
    source = tmp_path / "package" / "tiny.py"
    source.parent.mkdir()
    source.write_text(
        f"from {compiling.__name__} import entry\n@entry()\ndef twice(x): return 2 * x"
    )
    (source.parent / "__pycache__").touch()  # not even the superuser can write in there
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")

    def load():
        compiling._folder.cache_clear()
        notices = []
        with compiling.announcing(lambda: notices.append(True)):
            assert runpy.run_path(str(source), run_name="__main__")["twice"](21) == 42
        return bool(notices)

    yield load
    compiling._folder.cache_clear()


def test_a_kernel_is_compiled_once(load):
    assert [load(), load()] == [True, False]


def test_a_damaged_kernel_is_compiled_again(load, tmp_path):
    load()
    for kept in (tmp_path / "cache").rglob("*.nb?"):
        kept.write_bytes(kept.read_bytes()[:30])
    assert [load(), load()] == [True, False]


def test_with_nowhere_to_keep_a_kernel_it_still_runs(load, monkeypatch):
    def refuse(**_):
        raise PermissionError

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    assert [load(), load()] == [True, True]
