"""Ask simplemma for base forms. Its answers only sort words: none of its data ships."""

import importlib
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from wordbuild.sources import Files


def lemmas_of(words: Iterable[str], language: str, simplemma: Files) -> dict[str, str]:
    """Return the base form of each word that the pinned package knows as it is spelled."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in simplemma.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        sys.path.insert(0, folder)
        try:
            strategies = importlib.import_module("simplemma.strategies")
            known = strategies.DefaultDictionaryFactory().get_dictionary(language)
        finally:
            sys.path.remove(folder)
            for module in [name for name in sys.modules if name.startswith("simplemma")]:
                del sys.modules[module]
    return {word: lemma for word in words if (lemma := known.get(word))}
