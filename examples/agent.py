"""A text agent for the Gymnasium environment: python examples/agent.py WORDFILE

`reply` sees only the observation, as a language model would. Put your model in its place.
"""

import re
import sys

import gymnasium
from wordsleuth import Lexicon, Wordle

GAMES = 100
words = Lexicon.load(sys.argv[1])


def reply(observation):
    """Return the first word that fits every `guess: clue` line."""
    turns = re.findall(r"^(\w+): ([GY-]+)$", observation, re.MULTILINE)
    position = Wordle().read_position([f"{guess}={clue}" for guess, clue in turns])
    return position.candidates(words)[0]


env = gymnasium.make("wordsleuth.agents:Wordsleuth-v0", game="wordle", words=words)
wins = 0
for seed in range(GAMES):
    observation, info = env.reset(seed=seed)
    while "secret" not in info:
        observation, reward, terminated, truncated, info = env.step(reply(observation))
    wins += int(reward)
print(observation)
print(f"Won {wins} of {GAMES} games.")
