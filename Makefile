HOST := 127.0.0.1
PORT := 8000
PYTHON ?= python3
JOBS ?= 3

# uv is fetched into .tools/ when it is not on the PATH.
UV := $(shell command -v uv || echo .tools/bin/uv)
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n $(JOBS) --dist loadfile --no-loadscope-reorder
LOWEST := .tools/lowest
PLAYS_AND_SIGNS_IN := tests/accounts/test_signing_in.py tests/services/test_whole_matches.py \
	tests/services/test_statistics.py::test_matches_that_end_together_all_count
LEANS_ON_LIBRARIES := tests/patches tests/config/test_redis_tls.py \
	tests/deploy/test_serve.py::test_the_same_command_runs_on_postgres_and_redis

ESBUILD_VERSION := 0.28.2
ESBUILD := .tools/esbuild-$(ESBUILD_VERSION)/node_modules/.bin/esbuild
# Each is NAME=SOURCE. Any other script or stylesheet is served as it is written.
BUNDLES := bear-rush-pages=static/css/bear-rush/pages.css \
	$(foreach name,main screen over-days read-card,table/$(name)=static/js/table/$(name).js) \
	$(foreach name,every-page remote settings,$(name)=static/js/$(name).js) \
	$(foreach name,every-page every-table table-page bear-game bear-rush,$(name)=static/css/$(name).css) \
	$(foreach name,joining accounts evening-page rules,$(name)=static/css/$(name).css)
HTMX := static/vendor/htmx.min.js static/vendor/hx-ws.min.js

# Tests start many processes, and each would compile Django anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run share install dev engines test test-more quick lowest lint bundles messages stack faults bench screenshots
.PHONY: test-sqlite test-postgres test-more-sqlite test-more-postgres

run: install
	@exec $(BIN)/beargames serve --host $(HOST) --port $(PORT)

share: install
	@exec $(BIN)/beargames serve --share --host $(HOST) --port $(PORT)

install: | $(UV)
	@test -d .venv || echo "Installing dependencies into .venv/"
	@$(UV) sync --quiet --frozen --no-dev --inexact

dev: | $(UV)
	@$(UV) sync --quiet --frozen

engines: .tools/gecko .tools/television

.tools/gecko:
	micromamba create --quiet --yes --prefix $(abspath $@) --override-channels --channel conda-forge geckodriver

# This Qt has the Chromium of a television of 2024, and no wheel for a later Python.
.tools/television: | $(UV)
	$(UV) venv --quiet --clear --python 3.11 $@.new
	$(UV) pip install --quiet --python $@.new PySide6-Addons==6.5.3
	@mv $@.new $@

# Each has a part for SQLite and a part for PostgreSQL, which run side by side.
test test-more: dev
	@$(BIN)/python -m tests.support.browser
	@$(MAKE) --no-print-directory --keep-going --jobs=2 $@-sqlite $@-postgres

test-sqlite:
	$(PYTEST) -m "not more and not postgres_only"

test-postgres:
	@$(call held,TEST_DATABASE=postgres $(BIN)/pytest -q -m "postgres and not more")

test-more-sqlite:
	$(PYTEST) -m "more and not postgres_only"

test-more-postgres:
	@$(call held,TEST_DATABASE=postgres $(BIN)/pytest -q -m "postgres and more" && $(MAKE) lowest JOBS=0)

# Keeps a command's output until it is done, so that two reports do not mingle.
held = report=$$({ $(1); } 2>&1); status=$$?; printf '\n%s:\n%s\n' $@ "$$report"; exit $$status

quick: dev
	$(PYTEST) -q -m "not slow"

# Play and sign in on both databases, with the oldest version of each library that pyproject.toml allows.
lowest: $(LOWEST)/requirements.txt
	$(LOWEST)/bin/pytest -q -n $(JOBS) $(PLAYS_AND_SIGNS_IN) $(LEANS_ON_LIBRARIES)
	TEST_DATABASE=postgres $(LOWEST)/bin/pytest -q -n $(JOBS) $(PLAYS_AND_SIGNS_IN)

$(LOWEST)/requirements.txt: pyproject.toml uv.lock | $(UV)
	UV_PROJECT_ENVIRONMENT=$(LOWEST) $(UV) sync --quiet --frozen
	$(UV) pip compile --quiet --resolution lowest-direct --no-deps --no-strip-extras pyproject.toml >$@.new
	$(UV) pip install --quiet --python $(LOWEST) --requirement $@.new
	@mv $@.new $@

lint: dev $(ESBUILD)
	$(UV) lock --check --quiet
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIN)/djlint templates --lint --extension jinja --profile jinja
	$(BIN)/beargames makemigrations --check --dry-run
	@$(call bundle,static/.fresh)
	@diff -rq static/.fresh static/bundled; same=$$?; rm -r static/.fresh; \
		test $$same = 0 || { echo "static/bundled/ is stale. Run: make bundles"; exit 1; }

bundles: $(ESBUILD)
	@$(call bundle,static/bundled)

# The folder must be beside art/ and fonts/. Its file .sources lets the tests tell that it is stale, with no Node.
define bundle
rm -rf $(1) && $(ESBUILD) $(BUNDLES) --outdir=$(1) --metafile=$(1)/.meta --bundle --minify --log-level=warning \
	--target=chrome108,safari16.4,firefox121 '--external:./static/art/*' '--external:./static/fonts/*' \
&& cat $(HTMX) >$(1)/htmx.min.js \
&& shasum -a 256 $(HTMX) $$(grep -Eo 'static/(css|js)/[^"]+' $(1)/.meta | LC_ALL=C sort -u) >$(1)/.sources \
&& rm $(1)/.meta
endef

$(ESBUILD):
	npm install --silent --no-save --no-package-lock --ignore-scripts --prefix .tools/esbuild-$(ESBUILD_VERSION) \
		esbuild@$(ESBUILD_VERSION)

messages: dev
	$(BIN)/beargames messages

stack: install
	@exec $(BIN)/beargames stack

faults: dev
	@exec $(BIN)/python -m tests.faults $(ARGS)

bench: dev
	@exec $(BIN)/python -m tests.bench $(ARGS)

screenshots: dev
	@exec $(BIN)/python -m tests.screenshots

# Debian's Python may lack pip or venv, so try each.
.tools/bin/uv:
	@echo "Fetching uv into .tools/"
	@$(PYTHON) -m pip install --quiet --disable-pip-version-check --upgrade --target .tools uv 2>/dev/null \
		|| { $(PYTHON) -m venv .tools >/dev/null && .tools/bin/pip install --quiet uv; } \
		|| { echo "Could not fetch uv. It needs the network, and pip (on Debian: apt-get install python3-pip)."; exit 1; }
