# Building, checking and deploying the stack: see docs/deploy.md.

STACK ?= tableside
# The template's architecture. Only tests, which run the bundles on this machine, choose another.
LAMBDA_MACHINE ?= x86_64
# The SAM CLI's pins clash with ours, so it has a virtual environment of its own.
SAM_VENV := .venv-sam
SAM_ENV := SAM_CLI_TELEMETRY=0 __SAM_CLI_APP_DIR=$(SAM_VENV)
SAM_COMMAND := $(SAM_VENV)/bin/sam
SAM := $(SAM_ENV) $(SAM_COMMAND)
BUNDLE := $(or $(wildcard $(SAM_VENV)/bin/python),$(PYTHON)) -m scripts.bundle
ESBUILD := scripts/pages/node_modules/.package-lock.json
PRINT_ADDRESS = outputs=$$($(SAM) list stack-outputs --stack-name $(STACK) --output json) && \
	echo "$$outputs" | sed -n 's|.*"\(https://[^"]*\)".*|Open \1|p'

# Each Name=value as typed, so that a password may hold $ or ;. The SAM CLI writes no value as "".
unexport PARAMETERS
OVERRIDES = $(foreach pair,$(subst ','\'',$(value PARAMETERS)),'$(pair)$(if $(word 2,$(subst =, ,$(pair))),,"")')
PARAMETER_NAMES = $(shell sed -n '/^Parameters:/,/^Conditions:/s/^  \([A-Za-z]*\):$$/\1/p' template.yaml)
MISSPELT = $(filter-out $(addsuffix =%,$(PARAMETER_NAMES)),$(value PARAMETERS))
OUTSIDE_PARAMETERS = $(strip $(foreach name,$(PARAMETER_NAMES),$(if $(filter command,$(origin $(name))),$(name))))

.PHONY: deploy known-parameters address undeploy has-node sam-build sam-validate sam-local \
	check-aws check-bundler ci-aws pins-aws sam-wheels \
	build-ApiFunction build-PushFunction build-TimerFunction build-EvaluatorLayer build-MasterLayer

# A parameter that PARAMETERS leaves out keeps the value it has.
deploy: known-parameters sam-build
	@$(SAM) deploy --stack-name $(STACK) --resolve-s3 --capabilities CAPABILITY_IAM \
		--no-fail-on-empty-changeset $(if $(OVERRIDES),--parameter-overrides $(OVERRIDES)) $(ARGS)
	@$(SAM_VENV)/bin/python scripts/check_quota.py $(ARGS)
	@$(PRINT_ADDRESS)

# The SAM CLI and make ignore a name they do not know, which could leave a stack without its key.
known-parameters:
	@$(if $(MISSPELT),$(error PARAMETERS takes Name=value pairs with no spaces inside them. The names are: $(PARAMETER_NAMES)))
	@$(if $(OUTSIDE_PARAMETERS),$(error Put $(OUTSIDE_PARAMETERS) inside the quotes of PARAMETERS='Name=value Name=value'))

address: $(SAM_VENV)/.installed
	@$(PRINT_ADDRESS)

undeploy: $(SAM_VENV)/.installed
	$(SAM) delete --stack-name $(STACK)

has-node:
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		&& command -v npm >/dev/null \
		|| { echo "Bundling the pages needs Node.js 20 or later, with npm: see https://nodejs.org." >&2; exit 1; }

sam-build: has-node $(ESBUILD) $(SAM_VENV)/.installed
	$(SAM) build $(BUILD_ARGS)

sam-validate: $(SAM_VENV)/.installed
	$(SAM) validate --lint --region us-east-1

sam-local: sam-build .venv/.dev
	$(SAM_ENV) $(BIN)/python scripts/sam_local.py $(if $(MOTO_HOST),--moto-host $(MOTO_HOST)) \
		-- $(SAM_COMMAND) local start-api $(ARGS)

check: check-aws check-bundler

check-bundler: $(ESBUILD) node_modules/.package-lock.json
	$(NODE_BIN)/prettier --check --log-level warn scripts/pages
	$(NODE_BIN)/eslint --max-warnings 0 scripts/pages
	$(NODE_BIN)/tsc --project scripts/pages

check-aws: .venv/.dev
	mkdir -p build
	$(BIN)/python scripts/expand_template.py > build/expanded-template.json
	$(BIN)/cfn-lint --template build/expanded-template.json

# All that the tests and benchmarks of the built stack need, besides Python 3.13 and esbuild, which
# `make check` installs.
ci-aws: $(SAM_VENV)/.installed
	$(BUNDLE) requirements lambda --machine $$(uname -m)
	$(BUNDLE) requirements ric --machine $$(uname -m)
	$(BUNDLE) requirements words

pins: pins-aws

pins-aws:
	$(PIN) requirements/ric.in -o requirements/ric.txt

# After a change to requirements/sam.txt. Needs uv.
sam-wheels:
	$(PYTHON) -m scripts.sam_wheels

# --clear, or a second try with another PYTHON would keep the first one.
# The SAM CLI looks online for a newer version a week after the time in metadata.json: here, 2100.
$(SAM_VENV)/.installed: requirements/sam.txt
	python=$$($(PYTHON) -m scripts.pythons) && "$$python" -m venv --clear $(SAM_VENV)
	$(call install_into,$(SAM_VENV)) --no-deps --no-compile -r $<
	echo '{"lastVersionCheck": 4102444800.0}' > $(SAM_VENV)/metadata.json
	touch $@

$(ESBUILD): scripts/pages/package-lock.json | has-node
	cd scripts/pages && npm ci --no-audit --no-fund --ignore-scripts
	touch $@

# Run by `sam build`, whether it is ours or one that is already installed.
build-ApiFunction build-PushFunction build-TimerFunction:
	$(BUNDLE) function "$(ARTIFACTS_DIR)" --machine $(LAMBDA_MACHINE)

build-EvaluatorLayer:
	$(BUNDLE) layer "$(ARTIFACTS_DIR)"

build-MasterLayer:
	$(BUNDLE) layer "$(ARTIFACTS_DIR)" --layer master
