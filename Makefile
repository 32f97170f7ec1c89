# Each target first installs what it lacks on Debian, and elsewhere names it.

GOLANGCI_VERSION := v2.16.0
GORELEASER_VERSION := 2.11.2
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/rummage
GOLANGCI := $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
GORELEASER := $(TOOLS)/goreleaser-$(GORELEASER_VERSION)/bin/goreleaser
KUBERNETES_VERSION := 1.34
VALIDATORS := $(TOOLS)/validators-$(KUBERNETES_VERSION)/bin/kube-apiserver
NODE_MODULES := node_modules/.package-lock.json
PACKAGES ?= ./...
SEED ?= 1
RACE_APPS ?= todomvc-vanillajs todomvc-react dokuwiki rapidoc adminlte-new
RACE_FLAGS ?= --runs 3

# Builds, tests, the linter and releases compile alike, so that they share one cache.
export CGO_ENABLED := 0
export GOFLAGS := $(sort $(shell go env GOFLAGS) -trimpath)

.PHONY: build completions snapshot demo test test-race test-release test-deploy lint lint-go lint-js format bench bench-search bench-locators race generate

build:
	go build -o bin/rummage ./cmd/rummage

completions: build
	mkdir -p bin/completions
	for shell in bash zsh fish; do bin/rummage completion $$shell >bin/completions/rummage.$$shell || exit; done
	bin/rummage completion powershell >bin/completions/rummage.ps1

snapshot: $(GORELEASER)
	$(GORELEASER) release --snapshot --clean

demo: build
	@.ci/need browser
	bin/rummage demo

test: $(NODE_MODULES)
	@.ci/need node browser desktop display firefox
	go test $(PACKAGES)

test-race:
	@.ci/need browser
	CGO_ENABLED=1 go test -race ./explorer/atlas ./explorer/model ./explorer/runner/... ./internal/child
	CGO_ENABLED=1 go test -race -run Workers ./cmd/rummage

test-release: $(GORELEASER)
	@.ci/need browser
	PATH="$(<D):$$PATH" go test -tags release -count 1 -timeout 1h ./internal/release

test-deploy: build $(VALIDATORS)
	@.ci/need node container
	PATH="$(CURDIR)/bin:$(dir $(VALIDATORS)):$$PATH" go test -tags deploy -count 1 ./deploy

lint: lint-go lint-js

lint-go: $(GOLANGCI)
	$(GOLANGCI) run $(PACKAGES)

lint-js: $(NODE_MODULES)
	npx biome ci --error-on-warnings --max-diagnostics=none --colors=off
	find . -name node_modules -prune -o -name testdata -prune -o -name tsconfig.json -print | xargs -t -n 1 npx tsc -p

format: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) fmt $(PACKAGES)
	npx biome check --write --linter-enabled=false

bench: build
	@.ci/need browser
	go run ./internal/bench/steps
	go run ./internal/bench/oracles
	go run ./internal/bench/workers
	go run ./internal/bench/sizes bin/rummage
	go test -run '^$$' -bench Selection ./explorer/strategy
	@$(MAKE) --no-print-directory bench-locators

# SEARCH_FLAGS may name another app than the demo.
bench-search:
	@.ci/need browser
	go run ./internal/bench/search $(SEARCH_FLAGS)

# APPS are addresses of running apps, or scripts that open one; RELEASES are pairs of an old and a new one.
bench-locators:
	@.ci/need browser
	go run ./internal/bench/locators
	$(if $(RELEASES),go run ./internal/bench/locators -seed $(SEED) -releases $(RELEASES))
	$(if $(APPS),go run ./internal/bench/locators -seed $(SEED) -screens 7 $(APPS))

# internal/bench/race/race lists its flags, and internal/bench/race/apps its apps.
race: build
	@.ci/need node container
	internal/bench/race/apps install $(RACE_APPS)
	RUMMAGE=bin/rummage internal/bench/race/race $(RACE_FLAGS) $(RACE_APPS)

generate:
	go generate ./...

$(GOLANGCI):
	GOBIN=$(@D) go install -ldflags='-s -w' github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

# Compiling GoReleaser takes minutes, so conda-forge's build comes first.
$(GORELEASER):
	micromamba create -y -q -p $(dir $(@D)) -c conda-forge goreleaser=$(GORELEASER_VERSION) || \
		GOBIN=$(@D) go install github.com/goreleaser/goreleaser/v2@v$(GORELEASER_VERSION)

# Without --no-deps, all the programs of a Kubernetes node would come too.
$(VALIDATORS):
	micromamba create -y -q --no-deps -p $(dir $(@D)) -c conda-forge kubernetes-server=$(KUBERNETES_VERSION) etcd actionlint

$(NODE_MODULES): package-lock.json
	@.ci/need node
	npm ci --no-audit --no-fund
