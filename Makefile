# Each target sets up what it needs in .venv. Paths are relative, so the folder's name may have spaces.
PYTHON ?= python3
BIN := .venv/bin
# -P keeps this folder off sys.path, where the board's code.py would hide Python's own `code`.
RUN := $(BIN)/python -P
INSTALL := $(RUN) -m pip install --quiet --disable-pip-version-check --editable

.PHONY: play flash test lint soak bench pictures

play: .venv/game.done
	$(BIN)/chave play $(ARGS)

flash: .venv/game.done
	$(BIN)/chave flash $(ARGS)

test: .venv/test.done
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

lint: .venv/lint.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

soak: .venv/game.done
	$(RUN) -m chave_desktop.workshop.small_vm.soak $(ARGS)

bench: .venv/game.done
	$(BIN)/chave bench $(ARGS)

pictures: .venv/game.done
	$(RUN) -m chave_desktop.workshop.autoplay.gallery $(or $(ARGS),docs/pictures)
	$(RUN) -m chave_desktop.workshop.diagram

.venv/game.done: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Chave needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Setting up .venv. This takes a minute, once."
	@$(PYTHON) -P -m venv .venv
	@$(INSTALL) .
	@touch $@

.venv/test.done: .venv/game.done
	@$(INSTALL) '.[test]'
	@touch $@

.venv/lint.done: .venv/test.done
	@$(INSTALL) '.[lint]'
	@$(BIN)/circuitpython_setboard pygamer
	@touch $@
