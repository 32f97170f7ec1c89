//go:build release && linux

package release

import (
	"debug/buildinfo"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const version = "0.1.0"

type machine struct{ *testing.T }

func (m machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m machine) run(folder, program string, args ...string) string {
	m.Helper()
	command := exec.CommandContext(m.Context(), program, args...)
	command.Dir = folder
	said, err := command.CombinedOutput()
	if err != nil {
		m.Fatalf("%s: %v\n%s", command, err, said)
	}
	return string(said)
}

func (m machine) assertHolds(text string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			m.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// clone tags the working tree in a new repository, and clones that by its URL.
func (m machine) clone(folder string) string {
	m.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	origin, clone := filepath.Join(folder, "origin.git"), filepath.Join(folder, "clone")
	m.run(folder, "git", "init", "--bare", origin)
	for _, args := range [][]string{{"add", "--all"}, {"commit", "-m", "Release"}, {"tag", "v" + version}} {
		m.run("../..", "git", append([]string{"--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@localhost"}, args...)...)
	}
	m.run(folder, "git", "clone", "file://"+origin, clone)
	return clone
}

// release runs the real configuration, but leaves unoptimised the targets that
// cannot run here, which halves their time to compile.
func (m machine) release(clone string) (dist string) {
	config, err := os.ReadFile(filepath.Join(clone, ".goreleaser.yaml"))
	m.must(err)
	const main = "  - main: ./cmd/rummage\n"
	m.assertHolds(string(config), main)
	quick := `    gcflags: ['{{ if or (ne .Os "linux") (ne .Arch "` + runtime.GOARCH + `") }}all=-N -l -dwarf=false{{ end }}']` + "\n"
	folder := m.TempDir()
	path, dist := filepath.Join(folder, "goreleaser.yaml"), filepath.Join(folder, "dist")
	m.must(os.WriteFile(path, []byte(strings.Replace(string(config), main, main+quick, 1)+"dist: "+dist+"\n"), 0o600))
	m.run(clone, "goreleaser", "check")
	m.run(clone, "goreleaser", "release", "--config", path, "--timeout", "1h")
	return dist
}

func TestARelease(t *testing.T) {
	m := machine{t}
	checkout, gobin := t.TempDir(), t.TempDir()
	clone := m.clone(checkout)
	t.Setenv("GOBIN", gobin)
	// This is Go's default, which a machine may have switched off.
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -buildvcs=auto")
	const install = "go install ./cmd/rummage"
	m.assertHolds(m.run(clone, "cat", "docs/installing.md"), install, "./dist/rummage_*_amd64.deb")
	m.run(clone, "sh", "-c", install)
	dist := m.release(clone)
	m.must(os.RemoveAll(checkout))

	t.Run("has every target", func(t *testing.T) { machine{t}.checkTargets(dist) })
	t.Run("runs from go install", func(t *testing.T) { machine{t}.checkRuns(filepath.Join(gobin, "rummage")) })
	t.Run("runs from the deb", func(t *testing.T) {
		m := machine{t}
		root := m.install(filepath.Join(dist, "rummage_"+version+"_"+runtime.GOARCH+".deb"))
		m.checkRuns(filepath.Join(root, "usr/bin/rummage"))
		for path, text := range map[string]string{
			"doc/rummage/copyright":                  "MIT License",
			"bash-completion/completions/rummage":    "__start_rummage",
			"zsh/vendor-completions/_rummage":        "#compdef rummage",
			"fish/vendor_completions.d/rummage.fish": "complete -c rummage",
		} {
			m.assertHolds(m.run(root, "cat", "usr/share/"+path), text)
		}
	})
}

func (m machine) checkTargets(dist string) {
	checksums := m.run(dist, "sha256sum", "--check", "checksums.txt")
	for system, archive := range map[string]string{"linux": "tar.gz", "darwin": "tar.gz", "windows": "zip"} {
		for _, processor := range []string{"amd64", "arm64"} {
			m.assertHolds(checksums, "rummage_"+version+"_"+system+"_"+processor+"."+archive, "_"+processor+".deb")
			paths, _ := filepath.Glob(filepath.Join(dist, "rummage_"+system+"_"+processor+"*", "rummage*"))
			if len(paths) != 1 {
				m.Fatalf("for %s/%s there are %q", system, processor, paths)
			}
			info, err := buildinfo.ReadFile(paths[0])
			m.must(err)
			m.assertHolds(info.String(), "\tv"+version+"\t", "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
			if system == "linux" {
				m.checkStatic(paths[0])
			}
		}
	}
}

func (m machine) checkStatic(path string) {
	binary, err := elf.Open(path)
	m.must(err)
	defer binary.Close()
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		m.Errorf("%s needs a loader", path)
	}
}

// install gives dpkg a root and a database of its own, so the machine's are untouched.
func (m machine) install(deb string) (root string) {
	root = m.TempDir()
	database := filepath.Join(root, "var/lib/dpkg")
	m.must(os.MkdirAll(filepath.Join(database, "updates"), 0o750))
	m.must(os.WriteFile(filepath.Join(database, "status"), nil, 0o600))
	m.run(root, "dpkg", "--root", root, "--log", os.DevNull, "--force-not-root", "--force-bad-path", "--install", deb)
	m.assertHolds(m.run(root, "dpkg", "--root", root, "--status", "rummage"), "install ok installed", "Version: "+version, "Recommends: chromium")
	return root
}

func (m machine) checkRuns(rummage string) {
	elsewhere := m.TempDir()
	m.assertHolds(m.run(elsewhere, rummage, "version"), "rummage v"+version+" (")
	m.assertHolds(m.run(elsewhere, rummage, "demo", "--fail-fast", "--for", "5m", "--out", "results"), "Each finding is a script")
	m.assertHolds(m.run(elsewhere, "cat", "results/report.html"), "<html")
}
