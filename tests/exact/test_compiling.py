"""Kernels are compiled once, with a notice, and kept outside the package."""

import os
import sys
from importlib import import_module
from pathlib import Path

import numba
import pytest
from exact.searches import MODEST, solve

from wordsleuth import Hangman, Jotto, Wordle
from wordsleuth._solver.exact.jit import compiling

MODULES = {
    "callee": f"from {compiling.__name__} import step\nFACTOR = 2\n"
    "@step\ndef scale(x): return FACTOR * x",
    "caller": f"from {compiling.__name__} import entry\nfrom tiny.callee import scale\n"
    "@entry\ndef run(x): return scale(x) + scale(0)",
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Run a tiny kernel as a new process would; gives whether it had to be compiled."""
    (package := tmp_path / "tiny").mkdir()
    for name, source in MODULES.items():
        (package / f"{name}.py").write_text(source)
    (package / "__pycache__").touch()  # not even the superuser can write in there
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")

    def forget():
        compiling.folder_for.cache_clear()
        for name in ("tiny", "tiny.callee", "tiny.caller"):
            sys.modules.pop(name, None)

    def load(expected=42):
        forget()
        notices = []
        with compiling.announcing(lambda: notices.append(True)):
            assert import_module("tiny.caller").run(21) == expected
        return bool(notices)

    yield load
    forget()


def folders(tmp_path):
    return set((tmp_path / "cache" / "kernels").iterdir())


def test_a_kernel_is_compiled_once_and_again_when_a_constant_of_a_callee_changes(load, tmp_path):
    assert [load(), load()] == [True, False]
    (tmp_path / "tiny" / "callee.py").write_text(MODULES["callee"].replace("= 2", "= 3"))
    assert [load(63), load(63)] == [True, False]


@pytest.mark.parametrize(
    ("name", "other"),
    [("llvmlite.binding.get_host_cpu_name", lambda: "other"), ("numba.__version__", "0.1")],
)
def test_other_processors_and_compilers_get_other_folders(tmp_path, monkeypatch, name, other):
    usual = compiling._fingerprint(tmp_path)
    monkeypatch.setattr(name, other)
    assert compiling._fingerprint(tmp_path) != usual


def test_only_kernels_that_have_long_been_unused_are_removed(load, tmp_path):
    load()
    [current] = folders(tmp_path)
    old, recent, foreign = (current.with_name(f"tiny-{end}") for end in ("0" * 16, "1" * 16, "x"))
    for folder in (old, recent, foreign):
        (folder / "kept").mkdir(parents=True)
    for folder in (old, foreign, current):
        os.utime(folder, (0, 0))
    assert not load()
    assert folders(tmp_path) == {current, recent, foreign}
    assert current.stat().st_mtime > 0


def test_a_damaged_kernel_is_compiled_again(load, tmp_path):
    load()
    for kept in (tmp_path / "cache").rglob("*.nb?"):
        kept.write_bytes(kept.read_bytes()[:30])
    assert [load(), load()] == [True, False]


@pytest.mark.parametrize("failing", ["tempfile.TemporaryFile", "os.replace"])
def test_with_nowhere_to_keep_a_kernel_it_still_runs(load, monkeypatch, failing):
    def refuse(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(failing, refuse)
    assert [load(), load()] == [True, True]


def test_numba_still_heeds_its_undocumented_hooks(load):
    load()
    assert sys.modules["tiny.callee"].scale.signatures == [(numba.int64,)]
    run = sys.modules["tiny.caller"].run
    assert run._cache.load_overload.__name__ == "load_or_forget"
    assert not run.overloads[numba.int64,].target_context.enable_nrt


def test_each_kernel_is_called_with_one_set_of_types_and_its_sources_are_all_watched():
    for rules in (Hangman(), Jotto(), Wordle(hard=True)):
        for goal in ("total", "worst"):
            solve(rules, MODEST, goal=goal, nodes=100)
    exact = [m for name, m in list(sys.modules.items()) if "._solver.exact." in name]
    compiled = [(m, f) for m in exact for f in vars(m).values() if numba.extending.is_jitted(f)]
    assert {len(f.signatures) for _, f in compiled if f.stats.cache_path} == {1}
    for module, function in compiled:
        source = Path(function.py_func.__code__.co_filename)
        assert source in compiling._SHARED or source.parent == Path(module.__file__).parent


def test_with_the_compiler_turned_off_the_cause_is_named(run_process):
    done = run_process("solve", "hangman", "--length", 15, env={"NUMBA_DISABLE_JIT": "1"})
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"NUMBA_DISABLE_JIT" in done.stderr
