#!/usr/bin/env bash
# Installs the wheel in a Windows Python under Wine, and runs tools/journeys.py there.
# On Debian it needs micromamba, and: apt-get install wine wine64 gcc-mingw-w64-x86-64
set -euo pipefail
cd "$(dirname "$0")/.."
work=${1:-$(mktemp -d)} # name a folder to keep Wine and Python for the next run
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml="
unset PYTHONPATH

if [ ! -e "$work/python/bcryptprimitives.dll" ]; then
    micromamba create --yes --quiet --platform win-64 --prefix "$work/python" --channel conda-forge python=3.11 pip
    winecfg -v win10
    # Rust extensions take their random numbers from a library that Wine 8 lacks.
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forward.def"
    x86_64-w64-mingw32-gcc -shared -o "$work/python/bcryptprimitives.dll" "$work/forward.def"
fi

rm -f "$work"/*.whl
python -m build --wheel --outdir "$work" . >/dev/null
# Unlike pip, uv reads the markers of the platform that it installs for.
uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: \
    --reinstall-package wordsleuth --target "$work/python/Lib/site-packages" "$work"/*.whl

# Wine's console is no real one, so the standard streams are pipes.
WINEPATH="$(winepath -w "$work/python/Library/bin")" wine "$work/python/python.exe" tools/journeys.py </dev/null 2>&1 | cat
