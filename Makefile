# Every target sets up .venv first. See CONTRIBUTING.md.
SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
PIP := .venv/bin/python -m pip install --quiet --disable-pip-version-check --constraint .ci/constraints.txt
NOTEBOOKS = $(shell find nbs -name '*.ipynb' -not -path '*/.*')

.PHONY: demo test lint current notebooks export outputs docs package oldest bench

demo: .venv/.run
	risk-bandits compare --out results

test: lint current notebooks
	cd / && risk-bandits compare --horizon 200 --trials 2 --json | python -m json.tool > /dev/null

lint: .venv/.dev
	ruff check .
	ruff format --check --quiet .
	ruff check --isolated --select F risk_bandits --exclude __init__.py
	mypy
	lint-imports

# Export into an empty copy: a stale module, or one whose notebook is gone, shows as a difference.
current: .venv/.dev
	copy=$$(mktemp -d); trap 'rm -r "$$copy"' EXIT; cp -r nbs risk_bandits settings.ini "$$copy"; \
	find "$$copy/risk_bandits" -name '*.py' -not -name __init__.py -delete; \
	(cd "$$copy" && nbdev_export); diff -r -x __pycache__ "$$copy/risk_bandits" risk_bandits

# nbdev_test succeeds when it finds nothing to run, so count what it ran.
notebooks: .venv/.dev
	mkdir -p .cache
	NUMBA_BOUNDSCHECK=1 MPLBACKEND=agg OMP_NUM_THREADS=1 nbdev_test --do_print --timing | tee .cache/test.log | grep -v -e '^Starting' -e '^- Completed'
	ran=$$(grep -c '^- Completed' .cache/test.log); test "$$ran" -eq $(words $(NOTEBOOKS)); echo "$$ran passed, 0 failed"

export: .venv/.dev
	ruff format --quiet .
	nbdev_clean
	nbdev_export

# Rerun the notebooks named in NB, such as NB=nbs/measures/03_cvar.ipynb, slow cells included, and keep their outputs.
outputs: export
	TQDM_DISABLE=1 jupyter execute --inplace $(NB)
	nbdev_clean

# The README is index.ipynb, with its links and its figure made to work from the top of the repository.
docs: .venv/.dev
	@command -v quarto > /dev/null || { echo "make docs needs Quarto: https://quarto.org"; exit 1; }
	rm -rf _proc
	nbdev_docs
	nbdev_readme
	mv index_files/*/*.png nbs/readme.png && rm -r index_files
	sed -E -i.bak 's#\]\(([a-z_0-9/]+\.ipynb)#](nbs/\1#g; s#index_files/[^)"]*#nbs/readme.png#' README.md && rm README.md.bak

package: .venv/.dev
	.ci/install-check

# The tests again, on the oldest version of each dependency that settings.ini allows.
oldest: .venv/.dev
	mkdir -p .cache
	sed -n -E 's/^(dask_)?requirements = //p' settings.ini | tr ' ' '\n' | sed 's/>=/==/' > .cache/oldest.txt
	$(PYTHON) -m venv --clear .cache/oldest
	.cache/oldest/bin/pip install --quiet --constraint .cache/oldest.txt --editable '.[dev,dask]'
	NUMBA_CACHE_DIR=$(CURDIR)/.cache/oldest/numba MPLBACKEND=agg .cache/oldest/bin/nbdev_test

bench: .venv/.dev
	$(PIP) --editable '.[bench]'
	$(MAKE) outputs NB=nbs/benchmark.ipynb

.venv/.run: settings.ini setup.py .ci/constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/.dev: .venv/.run
	$(PIP) --editable '.[dev,dask]'
	touch $@
