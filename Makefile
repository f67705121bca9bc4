PYTHON ?= python3
BIN := .venv/bin
RUNTIME := .venv/.runtime-installed
TOOLS := .venv/.tools-installed
LLAMA := $(if $(shell command -v micromamba),.venv-reproduce/.llama-installed)

.PHONY: help demo run test lint schemas evaluate bench reproduce

help: ## List the targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 12

demo: $(RUNTIME) ## Run the real service beside a local stand-in for GitHub, and show what it does
	@$(BIN)/python -m examples.demo

run: $(RUNTIME) ## Serve for real, with the settings in .env
	$(BIN)/dejacrash serve

test: $(TOOLS) ## Run the tests
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: $(TOOLS) ## Check style, types, the direction of imports, and the rules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/dejacrash rules check

schemas: $(RUNTIME) ## Write the JSON Schemas again
	$(BIN)/dejacrash rules schema rule > schemas/rule.json
	$(BIN)/dejacrash rules schema config > schemas/config.json

evaluate: $(RUNTIME) ## Measure reading and replies; LABELLED=FILE uses that file of labelled issues
	$(BIN)/python -m evaluation $(LABELLED)

bench: $(TOOLS) ## Measure speed and memory; ISSUES=FILE scans that file instead of a generated one
	$(BIN)/python -m benchmarks.scan $(ISSUES)
	$(BIN)/python -m benchmarks.worst_case
	$(BIN)/python -m benchmarks.lookup
	$(BIN)/python -m benchmarks.backfill
	$(BIN)/python -m benchmarks.action
	$(BIN)/python -m benchmarks.source
	$(BIN)/python -m benchmarks.service

reproduce: $(RUNTIME) .venv-reproduce/.installed $(LLAMA) ## Provoke known crashes in the real runtimes (large downloads)
	$(BIN)/python reproduce/run.py .venv-reproduce/bin/python

$(RUNTIME): pyproject.toml requirements-runtime.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-runtime.txt --editable .
	@$(BIN)/python -m compileall -q bot
	@touch $@

$(TOOLS): $(RUNTIME) requirements-dev.txt
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	@touch $@

.venv-reproduce/.installed: reproduce/requirements.txt
	$(PYTHON) -m venv .venv-reproduce
	.venv-reproduce/bin/pip install --quiet --requirement reproduce/requirements.txt
	@touch $@

.venv-reproduce/.llama-installed: .venv-reproduce/.installed
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv-reproduce/llama.cpp" --channel conda-forge 'llama.cpp=9222=cpu*'
	@touch $@
