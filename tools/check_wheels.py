"""Check that the dependencies resolve to wheels alone, on each system and Python that we claim.

python tools/check_wheels.py    (it needs `uv`, and reaches the package index)
"""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
SYSTEMS = {
    "Linux, Intel": "x86_64-manylinux_2_28",
    "Linux, ARM": "aarch64-manylinux_2_28",
    "macOS, Intel": "x86_64-apple-darwin",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "Windows, Intel": "x86_64-pc-windows-msvc",
    "Windows, ARM": "aarch64-pc-windows-msvc",
}


def claimed_pythons() -> list[str]:
    classifiers = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["classifiers"]
    return re.findall(r"Python :: (3\.\d+)", "\n".join(classifiers))


def resolve(uv: str, platform: str, python: str) -> tuple[bool, str]:
    """Return whether there are wheels for everything, and the Numba among them or what is amiss."""
    target = ["--python-platform", platform, "--python-version", python, "--only-binary", ":all:"]
    run = subprocess.run([uv, "pip", "compile", PROJECT, *target], capture_output=True, text=True)
    if run.returncode:
        return False, " ".join(run.stderr.split())
    numba = re.search(r"(?m)^numba==(\S+)", run.stdout)
    return True, f"Numba {numba[1]}" if numba else "no Numba, so no exact search"


def main() -> None:
    uv = shutil.which("uv") or sys.exit("This needs uv: pip install uv")
    failures = 0
    for system, platform in SYSTEMS.items():
        for python in claimed_pythons():
            is_fine, found = resolve(uv, platform, python)
            failures += not is_fine
            print(f"{system}, Python {python}: {'' if is_fine else 'FAILS: '}{found}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
