PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
SYNC := $(UV) sync --compile-bytecode --python $(PYTHON)

.PHONY: run test lint setup llama bench chaos acceptance

# Running needs none of the development tools, and keeps an extra that was added.
run: $(UV)
	$(SYNC) --no-dev --inexact
	$(BIN)/pelleh up $(ARGS)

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
	$(BIN)/python -m benchmarks.endpoints

acceptance: setup
	$(BIN)/python -m tests.acceptance.report $(ARGS)

chaos: setup
	$(BIN)/python -m tests.chaos.run
	$(BIN)/python -m tests.chaos.run --cluster --seed 2

# Needs llama.cpp's llama-server on PATH, and downloads SmolLM2 once.
llama: setup
	test -f .tools/smollm.gguf || $(UV) run tests/model/smollm.py .tools/smollm.gguf
	$(BIN)/python -m tests.model.llama .tools/smollm.gguf

setup: $(UV)
	$(SYNC) --quiet --inexact

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
