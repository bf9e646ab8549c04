"""Read how common words are from wordfreq, in any of its languages."""

import gzip

import msgspec

from wordbuild.sources import Files

HIGHEST_BAND = 8
_HEADING = """\
The frequency bands are adapted from the data of wordfreq 3.1.1, by Robyn Speer: rounded to halves
of the Zipf scale, and adjusted. They are shared under the same licence as that data, CC BY-SA 4.0.
wordfreq's own notice follows.

"""


def read_zipf(files: Files, language: str) -> dict[str, float]:
    """Return each word's Zipf frequency: 3 is once in a million words, and 4 ten times that."""
    packed = gzip.decompress(files[f"wordfreq/data/large_{language}.msgpack.gz"])
    _, *by_centibel = msgspec.msgpack.decode(packed)
    return {word: 9 - rarity / 100 for rarity, words in enumerate(by_centibel) for word in words}


def band_of(zipf: float) -> int:
    """Return a frequency in the coarse steps that ship. All the commonest words share the last."""
    return min(max(0, round(2 * zipf)), HIGHEST_BAND)


def notice(files: Files) -> bytes:
    """Return the licence and credits that must go wherever the bands go."""
    readme = files["wordfreq-3.1.1.dist-info/METADATA"].decode()
    return (_HEADING + readme[readme.index("## License") : readme.index("## Citing")]).encode()
