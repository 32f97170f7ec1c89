version: 2
project_name: rummage

before:
  hooks:
    - make completions

builds:
  - main: ./cmd/rummage
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # Go stamps the tag into the binary, as it does for go install.
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs/*
      - src: bin/completions/*
        dst: completions
        strip_parent: true

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: devel
    maintainer: The rummage authors
    license: MIT
    description: |-
      autonomous tester of graphical apps
      Rummage explores an app by itself, notices when it crashes, freezes, throws
      or shows nonsense, and hands back each fault as a short script.
    recommends:
      - chromium-headless-shell | chromium | google-chrome-stable | microsoft-edge-stable
      - fonts-liberation
    suggests: [chromium, firefox-esr, xvfb, dbus, bubblewrap]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/rummage/copyright }
      - { src: README.md, dst: /usr/share/doc/rummage/README.md }
      - { src: CHANGELOG.md, dst: /usr/share/doc/rummage/CHANGELOG.md }
      - { src: docs, dst: /usr/share/doc/rummage/docs, type: tree }
      - { src: bin/completions/rummage.bash, dst: /usr/share/bash-completion/completions/rummage }
      - { src: bin/completions/rummage.zsh, dst: /usr/share/zsh/vendor-completions/_rummage }
      - { src: bin/completions/rummage.fish, dst: /usr/share/fish/vendor_completions.d/rummage.fish }

checksum:
  name_template: checksums.txt

# CHANGELOG.md is written for users; a list of commits is not.
changelog:
  disable: true

# The project has no public home yet, so a release is only written to dist.
release:
  disable: true
