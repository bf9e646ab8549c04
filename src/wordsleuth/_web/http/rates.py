"""How often one player, and one address, may ask."""

import time
from collections import OrderedDict
from typing import NamedTuple


class Rate(NamedTuple):
    """So many requests at once, and so many more each second."""

    burst: float
    per_second: float


PLAYER_RATE = Rate(200, 10)
ADDRESS_RATE = Rate(7000, 700)
"""Room for 350 pupils behind one address, each asking twice a second."""


class RateLimit:
    """A token bucket for each of the latest keys. Use it from the event loop alone."""

    def __init__(self, rate: Rate, most_keys: int = 20_000) -> None:
        self.rate, self._most_keys = rate, most_keys
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, key: str) -> bool:
        """Count a request, and return whether it is within the rate."""
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self.rate.burst, now))
        tokens = min(self.rate.burst, tokens + (now - then) * self.rate.per_second)
        self._buckets[key] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > self._most_keys:
            self._buckets.popitem(last=False)
        return tokens >= 1
