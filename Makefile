PYTHON ?= python3
BIN := .venv/bin
# With UV=path/to/uv, installing is several times quicker.
install_into = $(if $(UV),$(UV) pip install --python $(1)/bin/python,$(1)/bin/python -m pip install) \
	--quiet --disable-pip-version-check
PIP := $(call install_into,.venv)

.PHONY: setup serve test check check-python bench pins

setup: .venv/.dev

serve: .venv/.runtime
	$(BIN)/tableside serve $(ARGS)

# The tests start hundreds of processes, which must not each compile every module again.
test: export PYTHONDONTWRITEBYTECODE =
test: .venv/.dev
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

check: check-python

check-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# `make bench ONLY=name` runs benchmarks/bench_name.py alone.
bench: .venv/.dev .venv/.bench
	@set -e; for name in $(or $(ONLY),$(patsubst benchmarks/bench_%.py,%,$(wildcard benchmarks/bench_*.py))); \
	do $(BIN)/python -m benchmarks.bench_$$name; done

# Pins again after a change to pyproject.toml or requirements/*.in. Needs uv.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml requirements/dev.in -o requirements/dev.txt
	$(PIN) pyproject.toml -c requirements/dev.txt -o requirements/runtime.txt
	$(PIN) requirements/lambda.in -c requirements/dev.txt -o requirements/lambda.txt
	$(PIN) requirements/words.in -c requirements/dev.txt -o requirements/words.txt
	$(PIN) requirements/bench.in -c requirements/dev.txt -o requirements/bench.txt
	$(PIN) requirements/platforms.in -c requirements/dev.txt -o requirements/platforms.txt
	$(PIN) requirements/sam.in -o requirements/sam.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml requirements/runtime.txt | $(BIN)/python
	$(PIP) -r requirements/runtime.txt -e .
	touch $@

.venv/.dev .venv/.bench .venv/.platforms: .venv/.%: requirements/%.txt | .venv/.runtime
	$(PIP) -r $<
	touch $@

include $(wildcard make/*.mk)
