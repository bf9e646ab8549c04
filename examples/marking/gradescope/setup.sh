#!/usr/bin/env bash
# Gradescope runs this once. Its Ubuntu 22.04 has too old a Python, so uv fetches one.
set -euo pipefail
apt-get update
apt-get install -y default-jdk-headless g++ python3-pip
python3 -m pip install uv
python3 -m uv venv --python 3.11 /opt/wordsleuth
python3 -m uv pip install --python /opt/wordsleuth /autograder/source/wordsleuth-*.whl
