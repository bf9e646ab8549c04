import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordsleuth._arena import league
from wordsleuth._arena.programs.protocol import OutsideGuesser, OutsideHost
from wordsleuth._arena.programs.run import Forfeit, Patience, _ending


@pytest.mark.parametrize(
    ("trick", "reason"),
    [
        ("crash", 'It exited with status 1 before replying to "go".'),
        ("exit", "It exited with status 0"),
        ("endless-line", "a line of more than 1,000 bytes"),
        ("flood", 'flooded its output with lines such as "hello"'),
        ("flood-stderr", "flooded standard error"),
        ("latin-1", r'"caf\xe9s" is not UTF-8'),
        ("colours", r'"\x1b[31mcrane\x1b[0m" holds control codes'),
        ("stubborn", 'refused. The first: "zzzzz" is not in the word list.'),
        ("breed-crash", "It exited with status 3"),
    ],
)
def test_a_fault_forfeits_one_game_and_a_new_process_plays_on(arena, unruly, trick, reason):
    result = arena("wordle", "--bot", unruly(trick, 2))
    assert (result["games"], result["wins"], result["forfeits"], result["worst"]) == (3, 2, 1, 7)
    (trouble,) = result["troubles"]
    assert reason in trouble["reason"]
    assert result["hardest"][0]["forfeit"] == trouble["reason"]
    assert all(line.isprintable() for line in trouble["stderr"])


def test_a_program_that_closes_its_output_forfeits(arena, unruly, no_grace):
    (trouble,) = arena("wordle --sample 1 --bot", unruly("mute"))["troubles"]
    assert "It closed its output" in trouble["reason"]


def test_a_crash_on_windows_is_named():
    assert _ending(3221225477) == "crashed (exception 0xC0000005)"


def test_the_report_shows_the_end_of_standard_error(run, unruly, words):
    status, output, _ = run("arena wordle --timeout 60 --words", words, "--bot", unruly("crash", 1))
    assert status == 0
    assert "forfeited 1 game. The first secret: " in output
    assert "  | ZeroDivisionError: division by zero\n" in output
    assert "A lost or forfeited game counts as 7 guesses." in output


def test_a_program_that_never_flushes_is_told_so_and_withdrawn(run, python, words):
    words.write_text("\n".join(f"{letter}ills" for letter in "bdfghkmpstw"))
    bot = python("-c", "import sys\nfor line in sys.stdin: print('bills')")
    status, output, errors = run(
        "arena wordle --timeout .01 --startup 0 --words", words, "--bot", bot
    )
    assert (status, errors.count("so flush each reply")) == (0, 1)
    assert 'It did not reply to "go" within 0.01 s.' in output
    assert "flush=True" in output
    assert "That forfeited 8 games more." in output
    assert "77 guesses in all" in output


@pytest.mark.parametrize(
    ("limit", "kind", "cause"),
    [
        ("MOST_WAITS", "timeout", "running out of time in 2 games"),
        ("MOST_FORFEITS_IN_A_ROW", "exit", "2 forfeits in a row"),
    ],
)
def test_a_program_that_starts_well_is_withdrawn_in_the_end(
    arena, python, monkeypatch, limit, kind, cause
):
    def ask(self, line):
        if "clue" in "".join(self._unsent):
            raise Forfeit(kind, "It failed.")
        return "aahed"

    monkeypatch.setattr(league, limit, 2)
    monkeypatch.setattr(OutsideGuesser, "_ask", ask)
    result = arena("wordle --any-word --bot", python())
    assert [trouble["games"] for trouble in result["troubles"]] == [2, 1]
    assert cause in result["troubles"][1]["reason"]


def failure_after_a_good_start(python, start, then, guess="b"):
    """Return the forfeit of a program that writes its `start`, however late, and runs `then`."""
    command = python("-c", f"import os, sys, time\ninput()\nos.write(1, {start!r})\n{then}")
    program = OutsideHost(command, Patience(timeout=0.01, startup=60))
    with program.running():
        assert program.answer("a") == "a"
        with pytest.raises(Forfeit) as forfeit:
            program.answer(guess)
        forfeit.value.stderr = program.kill()
    return forfeit.value


def test_only_the_first_reply_gets_the_time_for_starting(python, no_grace):
    forfeit = failure_after_a_good_start(python, b"a\n", "time.sleep(300)")
    assert "within 0.01 s" in str(forfeit)
    assert "endless loop" in forfeit.advice


def test_a_program_that_skips_a_question_is_not_blamed_for_the_end_of_its_input(python):
    forfeit = failure_after_a_good_start(python, b"a\n", "while True: input()")
    assert "waiting for the next line" in forfeit.advice
    assert forfeit.stderr == ()


def test_a_reply_without_a_newline_is_quoted(python):
    assert '"b", but no newline' in str(
        failure_after_a_good_start(python, b"a\nb", "input()\n" * 2)
    )


def test_a_program_that_never_reads_cannot_block_the_arena(python):
    forfeit = failure_after_a_good_start(python, b"a\na\n", "time.sleep(300)", "x" * 2_000_000)
    assert "does not read its input" in str(forfeit)


def test_programs_can_be_asked_from_several_threads_at_once(python):
    def echoed(word):
        command = python("-uc", "import sys\nfor line in sys.stdin: print(line.split()[-1])")
        program = OutsideHost(command, Patience(timeout=60))
        with program.running():
            return [program.answer(word) for _ in range(20)]

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(echoed, "abc")) == [[word] * 20 for word in "abc"]


def test_a_program_that_cannot_be_started_forfeits(arena, tmp_path):
    (bot := tmp_path / "my bot.exe").write_bytes(b"\0\1\2")
    bot.chmod(0o755)
    assert "could not be started" in arena("wordle --bot", bot)["troubles"][0]["reason"]


@pytest.mark.parametrize("trick", ["breed", "linger"])
def test_nothing_outlives_a_run(arena, unruly, no_grace, trick):
    assert arena("wordle --host evil --bot", unruly(trick))["wins"] == 1
    assert not unruly.survivors()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_nothing_outlives_a_signal(unruly, words, number):
    arguments = ["arena", "wordle", "--timeout", "100", "--words", words, "--bot"]
    with subprocess.Popen(
        [sys.executable, "-m", "wordsleuth", *arguments, unruly("breed-hang")],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        while not unruly.lines("ready") and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert process.communicate(timeout=60) == (None, b"")
    assert process.returncode == 128 + number
    assert len(unruly.lines("pid")) == 3
    assert not unruly.survivors()
