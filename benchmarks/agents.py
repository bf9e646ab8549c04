"""Steps a second of the Gymnasium environment, beside TextArena's.

python benchmarks/agents.py DATA_FOLDER [--peer PYTHON]

PYTHON is an interpreter that has the package textarena. Both draw their secrets from the folder's
wordle-secrets.txt, and get the same legal guesses, drawn by lot. Resets count in the CPU time.
"""

import argparse
import json
import random
import string
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

SECONDS = 3
GAMES = ("wordle", "hangman")


def ours(game: str, secrets: Path):
    import gymnasium

    env = gymnasium.make("wordsleuth.agents:Wordsleuth-v0", game=game, words=secrets)
    return (lambda seed: env.reset(seed=seed)), lambda guess: any(env.step(guess)[2:4])


def theirs(game: str, secrets: Path):
    import nltk

    # It would download a corpus, and a tagger to pick the nouns from it. Neither bears on a step.
    nltk.download, nltk.pos_tag = (lambda *_, **__: None), lambda words: [(words[0], "NN")]
    nltk.corpus.words = SimpleNamespace(words=lambda *_: secrets.read_text().split())
    import textarena

    # Its usual wrappers keep every earlier game in the observation, and so grow ever slower.
    env = textarena.make(f"{game.capitalize()}-v0-raw")

    def step(guess: str) -> bool:
        env.get_observation()
        return env.step(f"[{guess}]")[0]

    return (lambda seed: env.reset(num_players=1, seed=seed)), step


def steps_a_second(make, game: str, secrets: Path) -> float:
    reset, step = make(game, secrets)
    pool = secrets.read_text().split() if game == "wordle" else string.ascii_lowercase
    lot, steps, games = random.Random(0), 0, 0
    scripts = [lot.sample(pool, 26) for _ in range(5000)]
    began = time.process_time()
    while time.process_time() - began < SECONDS:
        reset(games)
        for guess in scripts[games % len(scripts)]:
            steps += 1
            if step(guess):
                break
        games += 1
    return steps / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--as-peer", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    make, secrets = theirs if given.as_peer else ours, given.data / "wordle-secrets.txt"
    rates = [steps_a_second(make, game, secrets) for game in GAMES]
    if given.as_peer:
        print(json.dumps(rates))
        sys.exit()
    rows = {"Wordsleuth": rates}
    if given.peer:
        output = subprocess.check_output([given.peer, __file__, given.data, "--as-peer"])
        rows["TextArena"] = json.loads(output.splitlines()[-1])
    print(f"{'steps a second':14}", *(f"{game:>8}" for game in GAMES))
    for name, row in rows.items():
        print(f"{name:14}", *(f"{rate:8,.0f}" for rate in row))


if __name__ == "__main__":
    main()
