PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt
BROWSER_TESTS := $(filter-out %/chromium.py,$(wildcard tools/browser/*.py))
METADATA := settings.ini setup.py pyproject.toml constraints.txt

# pip compiles nothing, so Python must be free to keep the bytecode of the modules that it uses.
unexport PYTHONDONTWRITEBYTECODE
export PATH := $(CURDIR)/$(BIN):$(PATH)
ifneq ($(wildcard ../shared/data),)
export GRACES_DATA ?= $(abspath ../shared/data)
endif

.PHONY: demo test lint lab readme prepare docs browser newcomer quarto

demo: .venv/.installed  ## Select ten genes from the Golub leukaemia set
	@$(BIN)/graces demo

test: lint  ## Lint, check types, check that modules match notebooks, run every notebook
	$(BIN)/python tools/nb.py test

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/nb.py check
	$(BIN)/lint-imports --no-cache

lab: .venv/.installed-dev  ## Open the notebooks in JupyterLab
	$(BIN)/jupyter lab nbs

readme: quarto  ## Make README.md and CONTRIBUTING.md from their notebooks
	$(BIN)/nbdev-readme
	$(BIN)/nbdev-contributing

prepare: quarto  ## Export, test and clean with nbdev's own command
	$(BIN)/nbdev-prepare

docs: quarto  ## Build the site in _docs/, and check its links and equations
	$(BIN)/python tools/nb.py test nbs/reference/api.ipynb nbs/guides/08_report.ipynb  # they write pages
	$(BIN)/nbdev-docs
	$(BIN)/python tools/finish_site.py
	$(BIN)/python tools/check_site.py

browser: docs  ## Test the site, the report and the explorer in headless Chromium
	printf '%s\n' $(BROWSER_TESTS) | xargs -n 1 -P 2 $(BIN)/python

newcomer:  ## Install the last commit from a wheel and a git URL, and try it
	$(PYTHON) tools/newcomer.py

# Without a quarto on PATH, nbdev would start a system-wide install with sudo.
quarto: .venv/.installed-dev
	@command -v quarto >/dev/null || { \
	  command -v micromamba >/dev/null || { \
	    echo "Install Quarto (https://quarto.org/docs/get-started/) or micromamba." >&2; exit 1; }; \
	  micromamba create --quiet --yes --prefix $(CURDIR)/.venv/quarto --channel conda-forge quarto \
	  && cp tools/quarto $(BIN)/quarto; }

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: $(METADATA) | $(BIN)/python
	@echo "Installing into .venv; the first time takes a few minutes." >&2
	$(INSTALL) --editable . || { echo "Trying without torch, which only the neural methods need." >&2; \
	  GRACES_NO_TORCH=1 $(INSTALL) --editable .; }
	@touch $@

.venv/.installed-dev: $(METADATA) | $(BIN)/python
	$(INSTALL) --editable '.[anndata,dask,formats,peers,dev]'
	@touch $@ .venv/.installed
