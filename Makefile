# `make run` plays, `make test` tests. Both install what they need into this folder.
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
DEV := .venv/$(BIN)
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHONS := python3 python3.15 python3.14 python3.13 python3.12 python3.11 python .venv-play/$(BIN)/python
ifndef PYTHON
PYTHON := $(or $(shell for each in $(PYTHONS); do $$each $(NEW_ENOUGH) 2>/dev/null && echo $$each && break; done),python3)
endif
SOURCES := pyproject.toml setup.py $(shell find src/arknova -not -path '*__pycache__*' -not -name '* *' -type f)
# The wheel, unpacked. Tests and benchmarks import this, so they see what users get.
BUILT := build/installed
WITH_BUILT := PYTHONPATH="$(CURDIR)/$(BUILT)"
PYTEST := $(DEV)/python -m pytest
BOTH_CORES := -n 2 --dist worksteal
CHECKS := check-slow check-browsers check-uncompiled check-installs

.PHONY: run compile dev test lint check $(CHECKS) benchmark clean python

run: python
	@"$(PYTHON)" scripts/play.py $(ARGS)

# Waits for the engine that `make run` compiles in the background.
compile: python
	@"$(PYTHON)" scripts/play.py --compile

# Runs the source as it is, uncompiled.
dev: .venv/installed
	$(DEV)/python -m arknova $(ARGS)

test: $(BUILT)/done
	$(WITH_BUILT) $(PYTEST) $(BOTH_CORES) $(ARGS)

lint: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports
	npx --yes --package typescript@5.9.3 tsc -p .

# All that is too slow for every change. Each part can be run alone.
check: lint test $(CHECKS)

check-slow: $(BUILT)/done .venv/installed-full
	$(WITH_BUILT) $(PYTEST) $(BOTH_CORES) --no-skips -m "slow and not other_browsers" $(ARGS)

check-browsers: $(BUILT)/done .venv/installed-browsers
	$(WITH_BUILT) $(PYTEST) --no-skips -m other_browsers $(ARGS)

# The tests of the code that differs between the two builds.
check-uncompiled: .venv/installed
	$(PYTEST) $(BOTH_CORES) $(wildcard tests/engine tests/cases tests/released tests/bots) $(ARGS)

check-installs: $(BUILT)/done
	$(DEV)/python scripts/check_installs.py $(ARGS)

benchmark: $(BUILT)/done .venv/installed-benchmarks
	$(WITH_BUILT) $(DEV)/python benchmarks/engine.py $(ARGS)

clean:
	rm -rf build dist .venv .venv-play

python:
	@"$(PYTHON)" $(NEW_ENOUGH) 2>/dev/null || { \
	  echo "arknova needs Python 3.11 or later, but $(PYTHON) is $$("$(PYTHON)" -V 2>/dev/null | grep . || echo 'missing or too old')."; \
	  echo "Install one from https://www.python.org/downloads/ and try again."; \
	  echo "If it is not on the PATH, add PYTHON=/path/to/python to the make command."; \
	  exit 1; } >&2

# An environment that was never finished is cleared, since it may hold another Python.
.venv/installed: pyproject.toml requirements/dev.txt | python
	test -f $@ || "$(PYTHON)" -m venv --clear .venv
	$(DEV)/python -m pip install --quiet -r requirements/dev.txt
	$(DEV)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

.venv/installed-%: requirements/%.txt .venv/installed
	$(DEV)/python -m pip install --quiet -r $<
	touch $@

# Only the compiled library is kept from the last build; it is rebuilt if its source has changed.
$(BUILT)/done: $(SOURCES) .venv/installed
	rm -rf $(BUILT) dist
	if [ -d build ]; then find build -path 'build/lib*' -type f -not -name '*__mypyc*' -delete; fi
	$(DEV)/python -m pip wheel --quiet --no-deps --no-build-isolation --wheel-dir dist .
	$(DEV)/python -m pip install --quiet --no-deps --target $(BUILT) dist/*.whl
	touch $@
