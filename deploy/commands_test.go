//go:build deploy

package deploy

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const faultyPage = `<button onclick="throw Error('planted')">Go</button>`

// expectExit runs a command with its exploring cut short, and returns what it said.
func expectExit(t *testing.T, want int, folder string, env []string, words ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = folder, slices.Concat(os.Environ(), env, []string{"RUMMAGE_STEPS=3", "RUMMAGE_TRIAGE_FOR=0"})
	said, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != want {
		t.Fatalf("%q: %v, want exit %d\n%s", words, err, want, said)
	}
	return string(said)
}

type job struct {
	Spec struct {
		Completions int
		Template    struct {
			Spec struct {
				Containers []struct {
					Command, Args []string
					Env           []struct{ Name, Value string }
				}
			}
		}
	}
}

func readJob(t *testing.T, path string) (j job) {
	manifests := strings.Split(read(t, path), "\n---\n")
	must(t, yaml.Unmarshal([]byte(manifests[len(manifests)-1]), &j))
	return j
}

// confined is the start of a command that runs as the image does in a pod: not as root, with no user
// namespaces and no /dev/shm, and able to write only to its volumes.
func confined(t *testing.T, results string) []string {
	program, err := exec.LookPath("rummage")
	must(t, err)
	wrapper, err := filepath.Abs("chromium-headless-shell")
	must(t, err)
	return append(strings.Fields(`bwrap --unshare-user --disable-userns --uid 1000 --gid 1000 --unshare-pid --as-pid-1 --die-with-parent
		--ro-bind /usr /usr --ro-bind /etc /etc --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64
		--proc /proc --dev /dev --remount-ro /dev --tmpfs /tmp --dir /work --chdir /work --tmpfs /usr/local
		--setenv HOME /tmp --setenv PATH /usr/local/bin:/usr/bin --unsetenv TMPDIR --unsetenv RUMMAGE_BROWSER_PATH`),
		"--ro-bind", program, "/usr/local/bin/rummage", "--ro-bind", wrapper, "/usr/local/bin/chromium-headless-shell",
		"--bind", results, "/results", "--remount-ro", "/")
}

func TestTheJobsCommandsRunAsConfinedAsInAPod(t *testing.T) {
	t.Parallel()
	results, address := t.TempDir(), chromiumtest.Serve(t, chromiumtest.Pages{"/": faultyPage})
	run := func(j job, index int) string {
		container := j.Spec.Template.Spec.Containers[0]
		env := []string{fmt.Sprint("JOB_COMPLETION_INDEX=", index)}
		for _, variable := range container.Env {
			env = append(env, variable.Name+"="+cmp.Or(variable.Value, fmt.Sprint("pod-", index)))
		}
		words := slices.Concat(confined(t, results), container.Command)
		for _, arg := range container.Args {
			words = append(words, strings.ReplaceAll(arg, "localhost:3000", address))
		}
		return expectExit(t, 1, "", env, words...)
	}
	shards := readJob(t, "kubernetes/shards.yaml")
	for index := range shards.Spec.Completions {
		run(shards, index)
	}
	if said := run(readJob(t, "kubernetes/merge.yaml"), 0); !strings.Contains(said, "1 error and 0 warnings in 12 steps of 4 runs") {
		t.Error(said)
	}
	read(t, filepath.Join(results, "merged", "report.html"))
}

func TestOfTheWorkflowsStepsOnlyTheMergeFailsOnAFault(t *testing.T) {
	t.Parallel()
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Name, Run string } }
	}
	must(t, yaml.Unmarshal([]byte(read(t, "github-matrix.yml")), &workflow))
	project, port := t.TempDir(), freePort(t)
	run := func(want int, job, name string, env ...string) string {
		steps := workflow.Jobs[job].Steps
		script := steps[slices.IndexFunc(steps, func(step struct{ Name, Run string }) bool { return step.Name == name })].Run
		env = append(env, "GITHUB_ACTIONS=true", "GITHUB_RUN_ID=12345678901", "GITHUB_STEP_SUMMARY=", "npm_config_update_notifier=false")
		return expectExit(t, want, project, env, "bash", "-ec", strings.ReplaceAll(script, "3000", port))
	}
	server := fmt.Sprintf(`require("http").createServer((_, r) => r.setHeader("Content-Type", "text/html").end(%q)).listen(%s, "127.0.0.1")`, faultyPage, port)
	must(t, os.WriteFile(filepath.Join(project, "server.js"), []byte(server), 0o600))
	must(t, os.WriteFile(filepath.Join(project, "package.json"), []byte(`{"scripts": {"start": "exec node server.js"}}`), 0o600))
	must(t, os.Mkdir(filepath.Join(project, "shards"), 0o750))

	for _, shard := range []string{"1", "2"} {
		if said := run(0, "explore", "Explore", "SHARD="+shard+"/2"); strings.Contains(said, "::error") {
			t.Errorf("a shard annotates:\n%s", said)
		}
		// This is what uploading and downloading come to.
		must(t, os.Rename(filepath.Join(project, "results"), filepath.Join(project, "shards", "shard-"+shard)))
	}
	// What is not a fault still fails its shard.
	run(1, "explore", "Explore", "SHARD=3/2")
	if said := run(1, "merge", "Merge"); strings.Count(said, "::error") != 1 {
		t.Error(said)
	}
}
