# `make run` plays, `make test` tests. Both install what they need into this folder.
PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLAY := .venv-play/$(BIN)
DEV := .venv/$(BIN)
SOURCES := pyproject.toml setup.py $(shell find src -not -path '*__pycache__*' -not -path '*.egg-info*' -type f)
# The wheel, unpacked. Tests and benchmarks import this, so they see what users get.
BUILT := build/installed
WITH_BUILT := PYTHONPATH=$(CURDIR)/$(BUILT)

.PHONY: run dev test lint check benchmark clean

run: .venv-play/installed
	$(PLAY)/arknova $(ARGS)

# Runs the source as it is, uncompiled.
dev: .venv/installed
	$(DEV)/arknova $(ARGS)

test: $(BUILT)/done
	$(WITH_BUILT) $(DEV)/python -m pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports
	npx --yes --package typescript@5.9.3 tsc -p .

# All that is too slow for every change: the slow tests, the uncompiled build, the installs.
check: lint test .venv/installed-full
	$(WITH_BUILT) $(DEV)/python -m pytest -m slow
	$(DEV)/python -m pytest -n 2 --dist worksteal -m "not slow and not browser"
	$(DEV)/python scripts/check_installs.py

benchmark: $(BUILT)/done .venv/installed-benchmarks
	$(WITH_BUILT) $(DEV)/python benchmarks/engine.py $(ARGS)

clean:
	rm -rf build dist .venv .venv-play

.venv-play/installed: $(SOURCES)
	@echo "Installing arknova. Compiling its engine takes two or three minutes, once."
	$(PYTHON) -m venv .venv-play
	rm -rf build/lib*
	$(PLAY)/python -m pip install --quiet --disable-pip-version-check .
	touch $@

.venv/installed: pyproject.toml requirements/dev.txt
	$(PYTHON) -m venv .venv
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
