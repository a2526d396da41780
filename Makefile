PYTHON ?= python3
BIN := .venv/bin
# Files go to processes in the order that tests/conftest.py gives.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadfile --no-loadscope-reorder
QUICK := tests/model tests/harnesses

.PHONY: agents run test test-quick lint kafka faults bench constraints .env

run: .venv/.installed
	rm -rf .cache/examples .cache/examples.db*
	$(BIN)/python -m examples.generate .cache/examples --recent
	for host in .cache/examples/*/; do \
	$(BIN)/pipeline ingest $$host --host $$(basename $$host) --db .cache/examples.db || exit; done
	XDG_STATE_HOME="$(CURDIR)/.cache/state" \
	PIPELINE_NO_SIGN_IN=1 PIPELINE_TOKEN= PIPELINE_FIGURES_TOKEN= PIPELINE_MUSE_COMMAND= \
	$(BIN)/pipeline run .cache/examples --db .cache/examples.db

# More processes than cores, since many tests wait for a server.
test: .venv/.dev-installed
	$(PYTEST) -n 5

test-quick: .venv/.dev-installed
	$(PYTEST) -n 2 -m 'not server' -k 'not corpus' $(QUICK)

lint: .venv/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	for system in linux darwin win32; do \
	$(BIN)/mypy --platform $$system --cache-dir .mypy_cache/$$system || exit; done
	$(BIN)/lint-imports --no-cache

# The real agents, for the tests of the hook. pi needs Node 22.
agents:
	npm install --silent --no-audit --no-fund --no-package-lock --prefix .cache/agents node@22 \
	@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 @earendil-works/pi-coding-agent@1.11.0

kafka: .venv/.dev-installed
	$(BIN)/python -m tests.support.kafka

faults: .venv/.dev-installed
	$(BIN)/python -m tests.faults.trial --faults 120 --brokers 3
	$(BIN)/python -m tests.faults.trial --faults 60 --brokers 3 --https

bench: .venv/.dev-installed
	$(BIN)/python -m benchmarks $(ONLY)

# Random passwords for docker-compose.yml. Those that the file already has are kept.
.env:
	umask 077 && touch $@ && chmod 600 $@
	test -z "$$(tail -c 1 $@)" || echo >> $@
	for name in POSTGRES_PASSWORD GRAFANA_PASSWORD GRAFANA_DB_PASSWORD PIPELINE_TOKEN PIPELINE_FIGURES_TOKEN; do \
	grep -Eq "^ *(export +)?$$name *[=:] *[^[:space:]]" $@ || \
	$(PYTHON) -c "import secrets; print('$$name=' + secrets.token_hex(24))" >> $@ || exit; done

constraints:
	$(PYTHON) -m venv --clear .cache/latest
	.cache/latest/bin/pip install -q -e '.[dev]'
	.cache/latest/bin/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@ .venv/.installed
