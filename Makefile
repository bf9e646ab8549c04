PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# The pins are those of Linux: other systems need other versions of Numba.
PINS := $(if $(filter Linux,$(if $(OS),,$(shell uname -s))),-c constraints.txt)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check $(PINS)

.PHONY: run test lint benchmarks pins

run: .venv/to-play
	@$(BIN)/python -m wordsleuth $(ARGS)

test: .venv/to-test
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/to-test
	$(BIN)/python benchmarks/run.py $(DATA) $(ARGS)

# Pin whatever is installed in .venv now.
pins: .venv/to-test
	$(BIN)/python -m pip list --format freeze --exclude wordsleuth --exclude pip --exclude setuptools > constraints.txt

.venv/made:
	@$(PYTHON) -c "import sys; sys.exit('Wordsleuth needs Python 3.11 or later: make PYTHON=python3.11' if sys.version_info < (3, 11) else 0)"
	$(PYTHON) -m venv .venv
	@echo > $@

.venv/to-play: .venv/made pyproject.toml constraints.txt
	@echo Installing into .venv, which takes a minute the first time.
	@$(INSTALL) -e .
	@echo > $@

.venv/to-test: .venv/made pyproject.toml constraints.txt
	$(INSTALL) -e ".[dev]"
	@echo > $@
