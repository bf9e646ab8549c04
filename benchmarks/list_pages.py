"""Previewing and saving a list in the web app, at sizes ten times apart.

python benchmarks/list_pages.py DATA_FOLDER    (the folder holds enable.txt)
"""

import argparse
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient

from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config

SIZES, ROUNDS = (50, 500, 5000), 5


def preview_and_save(client: TestClient, words: list[str]) -> tuple[float, float]:
    """Return the CPU seconds to show a pasted list's table, and to save an edit and show it."""
    pasted = "\n".join(f"{word}, it has {len(word)} letters" for word in words)
    start = time.process_time()
    page = client.post("/lists", data={"pasted": pasted, "list_name": "Words"})
    shown = time.process_time()
    row = re.search(r'name="row" value="([^"]*)', page.text)[1]
    saved = client.post(page.url.path, data={"row": row, "row_word": "mended", "row_hint": ""})
    if 'value="mended"' not in saved.text:
        sys.exit("Error: the edit was not saved.")
    return shown - start, time.process_time() - shown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    words = (parser.parse_args().data / "enable.txt").read_text().split()
    lot, before = random.Random(0), None
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Config(f"sqlite:///{folder}/lists.db", rate_limit=False))
        with TestClient(app) as client:
            for size in SIZES:
                rounds = [preview_and_save(client, lot.sample(words, size)) for _ in range(ROUNDS)]
                preview, save = map(min, zip(*rounds, strict=True))
                print(f"{size:>5,} words: preview {preview * 1e3:.0f} ms, save {save * 1e3:.0f} ms")
                if before and preview + save > 12 * before:
                    sys.exit("Missed: ten times the words took over twelve times as long.")
                before = preview + save


if __name__ == "__main__":
    main()
