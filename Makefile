# Each target does its own set-up. Without make, run the same lines by hand.
PYTHON ?= python3
VENV := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)

.PHONY: serve site test check bench dev

serve:
	$(PYTHON) -m tools.prepare site
	$(VENV)/python -m lite serve

site:
	$(PYTHON) -m tools.prepare site
	$(VENV)/python -m lite build

test: check
	$(VENV)/python -m lite build
	$(VENV)/python -m pytest --numprocesses 2 --dist loadfile

check: dev
	$(VENV)/python -m ruff check
	$(VENV)/python -m ruff format --check
	$(VENV)/python -m mypy
	$(VENV)/lint-imports
	npm run --silent check

bench: dev
	$(VENV)/python -m tools.bench

dev:
	$(PYTHON) -m tools.prepare dev
