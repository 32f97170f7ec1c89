# Each target first installs what it lacks on Debian, and elsewhere names it.

GOLANGCI_VERSION := v2.16.0
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/rummage
GOLANGCI := $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := node_modules/.package-lock.json
PACKAGES ?= ./...
SEED ?= 1

export CGO_ENABLED := 0

.PHONY: build demo test lint lint-go lint-js format bench bench-locators generate

build:
	go build -trimpath -o bin/rummage ./cmd/rummage

demo: build
	@.ci/need browser
	bin/rummage demo

test: $(NODE_MODULES)
	@.ci/need node browser display
	go test $(PACKAGES)

lint: lint-go lint-js

lint-go: $(GOLANGCI)
	$(GOLANGCI) run $(PACKAGES)

lint-js: $(NODE_MODULES)
	npx biome ci --error-on-warnings --max-diagnostics=none --colors=off
	find . -name node_modules -prune -o -name testdata -prune -o -name tsconfig.json -print | xargs -t -n 1 npx tsc -p

format: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) fmt $(PACKAGES)
	npx biome check --write --linter-enabled=false

bench:
	@.ci/need browser
	go run ./internal/bench/steps
	go run ./internal/bench/oracles
	@$(MAKE) --no-print-directory bench-locators

# APPS are addresses of running apps, or scripts that open one; RELEASES are pairs of an old and a new one.
bench-locators:
	@.ci/need browser
	go run ./internal/bench/locators
	$(if $(RELEASES),go run ./internal/bench/locators -seed $(SEED) -releases $(RELEASES))
	$(if $(APPS),go run ./internal/bench/locators -seed $(SEED) -screens 7 $(APPS))

generate:
	go generate ./...

$(GOLANGCI):
	GOBIN=$(@D) go install -ldflags='-s -w' github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_MODULES): package-lock.json
	@.ci/need node
	npm ci --no-audit --no-fund
