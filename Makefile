PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

# The install is editable, so only a change to one of these calls for another.
CYTHON = $(shell find $(1) -name '*.pyx' -o -name '*.pxi')
BUILD_INPUTS := pyproject.toml setup.py $(call CYTHON,solver) $(wildcard solver/engine/*.h)
TYPED := build/typed

# The site has a compiler, a Python and a node of its own. mamba or conda can fetch them too.
INSTALLER ?= micromamba
TOOLCHAIN := build/site/compiler
SITE_PORT ?= 8080
SITE_SHARE ?= $(patsubst %,tests/cli/web/test_page_%.py,games play hint coach suit x)

.PHONY: run serve site serve-site test-site test test-all test-page test-browsers test-arm lint messages model sanitize check-packages clean

run: $(VENV)/.built
	$(BIN)/whist solve --random --seed 3
	@echo
	$(BIN)/whist solve --random --seed 3 --mode nollspel

serve: $(VENV)/.built
	$(BIN)/whist serve

site: $(TOOLCHAIN)/.built
	$(TOOLCHAIN)/bin/python -m browser

serve-site: site
	$(TOOLCHAIN)/bin/python -m http.server --bind 127.0.0.1 --directory site $(SITE_PORT)

test-site: site $(VENV)/.built-dev
	WHIST_TEST_SITE=1 $(BIN)/python -m pytest tests/site $(SITE_SHARE)

test: $(VENV)/.built-dev
	$(PYTEST) -m "not long"

test-all: $(VENV)/.built-dev
	$(PYTEST)

test-page: $(VENV)/.built-dev
	$(BIN)/python -m pytest tests/cli/web/test_page*.py

# WebKit has no headless mode, so it gets a screen from xvfb-run.
BROWSERS ?= firefox webkit
test-browsers: $(VENV)/.built-dev
	$(INSTALL) selenium
	WHIST_TEST_BROWSERS="$(BROWSERS)" xvfb-run --auto-servernum \
		$(BIN)/python -m pytest tests/cli/web/test_other_browsers.py

# It needs Debian's gcc-aarch64-linux-gnu and qemu-user.
ARM := build/arm/python
test-arm: $(VENV)/.built-dev
	test -d $(ARM) || $(INSTALLER) create --quiet --yes --prefix "$(abspath $(ARM))" \
		--platform linux-aarch64 --override-channels --channel conda-forge python=3.11
	$(INSTALL) --upgrade --target $(ARM)/lib/python3.11/site-packages --python-version 3.11 \
		--platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 --only-binary :all: \
		charset-normalizer click numpy platformdirs pytest tqdm
	$(BIN)/python -m tests.on_arm $(ARM)

# cython-lint looks for pycodestyle on the PATH.
# mypy and import-linter find a module by its folder's name, so they read a tree of links.
lint: $(VENV)/.built-dev node_modules
	npx eslint cli/web/static browser tests/site eslint.config.js
	npx prettier --log-level warn --check "cli/web/static/**/*.{js,css}" "{browser,tests/site}/*.js" eslint.config.js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(call CYTHON,solver benchmarks)
	rm -rf $(TYPED) && mkdir -p $(TYPED)/whistsolver
	ln -s "$(CURDIR)"/solver/* "$(CURDIR)/analysis" "$(CURDIR)/cli" $(TYPED)/whistsolver/
	MYPYPATH=$(TYPED) $(BIN)/mypy --strict -p whistsolver
	PYTHONPATH=$(TYPED) $(BIN)/lint-imports --no-cache

messages: $(VENV)/.built-dev
	$(BIN)/python -m tests.messages

# The model of a player that we ship, from nothing. It takes about 45 minutes, and can be resumed.
model: $(VENV)/.built-dev
	$(BIN)/python -m benchmarks.training.train_policy spel nollspel spel-trumps solo
	$(BIN)/python -m benchmarks.training.train_styles spel nollspel spel-trumps
	$(BIN)/python -m benchmarks.training.train_bids
	$(BIN)/python -m benchmarks.training.train_batak_bids

check-packages: $(VENV)/.built-dev
	$(BIN)/python tests/check_packages.py

# Builds in a copy, so that the checked engine never replaces the fast one.
sanitize: $(VENV)/.built-dev
	rm -rf build/sanitize
	WHISTSOLVER_SANITIZE=1 $(BIN)/python setup.py --quiet build --build-base build/sanitize \
		--build-lib build/sanitize/lib
	PYTHONPATH=build/sanitize/lib ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 \
		LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so)" \
		$(BIN)/python -m pytest tests/solver

clean:
	rm -rf $(VENV) node_modules build dist site *.egg-info solver/engine/*.so

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@

$(TOOLCHAIN)/.built: browser/compiler.txt browser/tools.txt
	@command -v $(INSTALLER) >/dev/null || { echo "The site's compiler comes from conda-forge." \
		"Install micromamba, or name another installer: make site INSTALLER=conda"; exit 1; }
	rm -rf $(TOOLCHAIN)
	$(INSTALLER) create --quiet --yes --prefix "$(abspath $(TOOLCHAIN))" --override-channels \
		--channel conda-forge --file browser/compiler.txt
	$(TOOLCHAIN)/bin/python -m pip install --quiet --requirement browser/tools.txt
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and \
		"whistsolver needs Python 3.10 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.built: $(BUILD_INPUTS) | $(BIN)/python
	@echo "Compiling the engine. This takes a minute or two."
	$(INSTALL) --editable ".[web]"
	@touch $@

# Asking by name adds the extra without compiling again. `pip show` first makes sure that the
# name means this checkout, and not something to download.
$(VENV)/.built-dev: $(VENV)/.built
	@echo "Installing the test tools."
	$(BIN)/python -m pip show --quiet whistsolver
	$(INSTALL) "whistsolver[dev]"
	@touch $@
