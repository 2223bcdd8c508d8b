# `make run` and `make test` set up all they need inside this folder.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
NODE_FOLDER := $(if $(NODE),$(dir $(NODE)):)
export PATH := $(NODE_FOLDER)$(PATH):$(CURDIR)/.tools/geckodriver/bin
MAKEFLAGS += -j2
# The tests start many servers, and only the modules that they import get byte-compiled.
unexport PYTHONDONTWRITEBYTECODE

# Numba's cache does not notice a change in a function that another file calls.
COMPILED_SOURCES := $(shell find src/wallwise/walls src/wallwise/lights -name '*.py')

.PHONY: words run check test test-browsers test-floors compiled test-tools browser-tools constraints
.PHONY: serverless-tests lint lint-python lint-scripts

run: $(VENV)/run.stamp $(VENV)/numba.stamp
	$(BIN)/wallwise serve $(ARGS)

check: lint serverless-tests

serverless-tests: compiled node_modules/.stamp
	$(BIN)/pytest -n 2 --dist worksteal --no-servers --ignore tests/browser $(ARGS)

test: lint compiled
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

test-browsers: compiled browser-tools
	xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers $(ARGS)

test-floors: test-tools
	PYTHON=$(PYTHON) sh tests/support/floors.sh $(ARGS)

compiled: $(VENV)/dev.stamp $(VENV)/numba.stamp
	$(BIN)/python -m tests.support.compile

lint: lint-python lint-scripts

lint-python: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-scripts: $(VENV)/dev.stamp node_modules/.stamp
	@mkdir -p .tools
	$(BIN)/python -m tests.support.api_types > .tools/api.d.ts
	node_modules/.bin/tsc -p .
	node_modules/.bin/tsc -p tsconfig.worker.json
	node_modules/.bin/biome ci --error-on-warnings
	node tests/compat/check.js src/wallwise tsconfig.json tsconfig.worker.json

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Wallwise needs Python 3.11 or later. Name it with: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/run.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Wallwise into $(VENV) ..."
	$(INSTALL) -c constraints.txt -e '.[postgres]'
	@touch $@

$(VENV)/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -c constraints.txt --no-compile -e '.[dev]'
	@touch $@ $(VENV)/run.stamp

$(VENV)/numba.stamp: $(COMPILED_SOURCES) | $(BIN)/pip
	@find src -name '*.nb[ci]' -delete
	@touch $@

test-tools:
	@sh tests/support/install_tools.sh

browser-tools:
	@sh tests/support/install_tools.sh browsers

node_modules/.stamp: package.json | test-tools
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

# Collects every sentence, and brings the translations up to date.
words: $(VENV)/dev.stamp
	$(BIN)/python -m tests.support.words

constraints:
	rm -rf .tools/fresh && $(PYTHON) -m venv .tools/fresh
	.tools/fresh/bin/pip install --quiet -e '.[dev]'
	{ head -1 constraints.txt; .tools/fresh/bin/pip freeze --exclude-editable; } > .tools/constraints.txt
	mv .tools/constraints.txt constraints.txt
