"""How many guesses the computer needs in a Jotto duel, at each strength, on the same secrets.

    python benchmarks/duel_strengths.py

The secrets are a seeded sample of the built-in everyday words of five letters.
"""

import random
import statistics
import time

from wordsleuth._arena.play import arena
from wordsleuth._players.rivals import STRENGTHS, rival
from wordsleuth._rules.registry import make_rules
from wordsleuth._service.duels import TURNS
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import built_in

SECRETS = 100


def main():
    source = built_in()
    secrets = Lexicon(random.Random(1).sample(list(source.secrets(5)), SECRETS))
    for strength in STRENGTHS:
        began = time.process_time()
        guesser = rival(strength, source.pools(5, wide=True), seed=1)
        costs = [row.cost for row in arena(make_rules("jotto", limit=999), guesser, secrets).rows]
        error = statistics.stdev(costs) / SECRETS**0.5
        print(
            f"{strength:7} mean {statistics.mean(costs):4.1f} guesses (standard error {error:.1f}),"
            f" worst {max(costs)}, {sum(cost <= TURNS for cost in costs)} of {SECRETS} within"
            f" {TURNS} turns, {time.process_time() - began:.0f} s of CPU"
        )


if __name__ == "__main__":
    main()
