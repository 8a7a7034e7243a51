PYTHON ?= python3
BIN := .venv/bin
SDKS := generated/batchai/batchai generated/library/library

.PHONY: demo test test-oldest test-long test-typescript-long lint lint-source lint-sdks golden

demo: .venv/.demo
	$(BIN)/fluentgen generate --config specs/batchai.fluentgen.yaml -o build/demo
	PYTHONPATH=build/demo $(BIN)/python examples/batchai_demo.py

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --dist loadfile

# `make test` has the newest pydantic. This has the oldest that an SDK allows.
test-oldest: .venv/.dev
	test -d .tools/oldest || $(BIN)/pip install --quiet --target .tools/oldest pydantic==2.11.0
	PYTHONPATH=.tools/oldest $(BIN)/python -m pytest -q -n auto tests/runtime_models

# The tests that take too long for CI. The real specs need OPENAPI_DIRECTORY.
test-long: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --dist loadfile -m long

# Also needs bun, deno, esbuild, publint and @arethetypeswrong/cli in TYPESCRIPT_TOOLS.
test-typescript-long: .venv/.dev
	$(BIN)/python -m pytest -q tests/typescript/long_package.py

# The two halves are independent, so `make -j2 lint` takes half the time.
lint: lint-source lint-sdks

lint-source: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/black --check --quiet .
	@# mypy cannot follow an editable install, so it is shown the package as links.
	rm -rf build/types && mkdir -p build/types/fluentgen
	cd build/types/fluentgen && ln -s ../../../generator/* ../../../templates .
	MYPYPATH=build/types $(BIN)/mypy --strict build/types/fluentgen benchmarks fuzz

lint-sdks: .venv/.dev
	$(BIN)/mypy --strict --cache-dir build/sdk-types $(SDKS) examples
	$(BIN)/pyright --pythonpath $(BIN)/python $(SDKS)
ifdef TYPESCRIPT_TOOLS
	PATH="$(TYPESCRIPT_TOOLS)/.bin:$$PATH" tsc --noEmit --project generated/batchai-typescript
	PATH="$(TYPESCRIPT_TOOLS)/.bin:$$PATH" prettier --check --print-width 100 \
		templates/typescript/runtime tests/typescript/program
else
	@echo "TypeScript was not checked: set TYPESCRIPT_TOOLS as .ci/run does."
endif

golden: .venv/.demo
	$(BIN)/fluentgen generate --config specs/batchai.fluentgen.yaml
	$(BIN)/fluentgen generate --config specs/batchai.fluentgen.yaml \
		--language csharp --package BatchAI -o generated/batchai-csharp
	$(BIN)/fluentgen generate --config specs/batchai.fluentgen.yaml \
		--language typescript -o generated/batchai-typescript
	$(BIN)/fluentgen generate --config specs/library.fluentgen.yaml

# One marker for each extra of pyproject.toml that has been installed.
.venv/.demo .venv/.dev: .venv/.%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
