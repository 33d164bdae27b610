PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check soak bench lock

run: .venv/.run
	@$(BIN)/doorcard

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.dev
	$(BIN)/python -m tests.soak

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks

# Pins the newest versions that pyproject.toml allows, for every system and Python from 3.11.
lock: .venv/.dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --upgrade --output-file constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.run
