version: "2"

run:
  allow-parallel-runners: true
  build-tags: [deploy, release]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forcetypeassert
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - makezero
    - modernize
    - nilnesserr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [forcetypeassert, unparam]
      - path: _test\.go
        linters: [errcheck]
        text: Write|io\.Copy
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
      allow-unused: true
    depguard:
      # Imports go one way: each layer lists the layers that it may use.
      rules:
        gui:
          list-mode: lax
          files: ["${base-path}/gui/**", "!$test"]
          deny: &ours
            - pkg: github.com/rummage-gui/rummage/
              desc: imports go one way, see docs/architecture.md
          allow:
            - github.com/rummage-gui/rummage/gui
        leaves:
          list-mode: lax
          files:
            - ${base-path}/internal/child/**
            - ${base-path}/internal/demo/**
            - ${base-path}/internal/terminal/**
            - ${base-path}/internal/wording/**
            - "!$test"
          deny: *ours
        configs:
          list-mode: lax
          files: ["${base-path}/configs/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
        plugins:
          list-mode: lax
          files: ["${base-path}/plugins/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/child
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/plugins
        web:
          list-mode: lax
          files: ["${base-path}/plugins/web/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/child
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/plugins/web
        clue:
          list-mode: lax
          files: ["${base-path}/sequences/clue/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/sequences/clue
        sequences:
          list-mode: lax
          files: ["${base-path}/sequences/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
        oracle:
          list-mode: lax
          files: ["${base-path}/oracle/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
        protocol:
          list-mode: lax
          files: ["${base-path}/protocol/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/protocol
        runner:
          list-mode: lax
          files: ["${base-path}/explorer/runner/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/child
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/protocol
            - github.com/rummage-gui/rummage/explorer/runner
        triage:
          list-mode: lax
          files: ["${base-path}/explorer/triage/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/protocol
            - github.com/rummage-gui/rummage/explorer/runner
            - github.com/rummage-gui/rummage/explorer/triage
        explorer:
          list-mode: lax
          files: ["${base-path}/explorer/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/child
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/protocol
            - github.com/rummage-gui/rummage/explorer
        results:
          list-mode: lax
          files: ["${base-path}/internal/results/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/wording
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/configs
            - github.com/rummage-gui/rummage/sequences
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/explorer
        outputs:
          list-mode: lax
          files: ["${base-path}/internal/report/**", "${base-path}/internal/ci/**", "!$test"]
          deny: *ours
          allow:
            - github.com/rummage-gui/rummage/internal/terminal
            - github.com/rummage-gui/rummage/internal/wording
            - github.com/rummage-gui/rummage/internal/results
            - github.com/rummage-gui/rummage/gui
            - github.com/rummage-gui/rummage/oracle
            - github.com/rummage-gui/rummage/explorer
        platforms:
          list-mode: lax
          files: ["$all", "!${base-path}/plugins/**", "!${base-path}/internal/bench/**", "!$test"]
          deny:
            - pkg: github.com/go-rod/rod
              desc: only plugins know of a browser
