PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: run test lint setup bench

run: setup
	$(BIN)/pelleh up

test: lint
	$(BIN)/pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m benchmarks.event_log
	$(BIN)/python -m benchmarks.submission

setup: $(UV)
	$(UV) sync --quiet --compile-bytecode

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
