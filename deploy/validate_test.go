//go:build deploy

package deploy

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

// expectValid also gives the validator the text with one mistake, to show that it looks.
func expectValid(t *testing.T, validate func(string) error, text, right, wrong string) {
	t.Helper()
	if err := validate(text); err != nil {
		t.Error(err)
	}
	if validate(strings.Replace(text, right, wrong, 1)) == nil {
		t.Errorf("%q passes in place of %q", wrong, right)
	}
}

func validator(t *testing.T, program string, args ...string) func(string) error {
	return func(text string) error {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Stdin = strings.NewReader(text)
		if said, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, said)
		}
		return nil
	}
}

func TestTheWorkflowsPassActionlint(t *testing.T) {
	t.Parallel()
	actionlint := validator(t, "actionlint", "-")
	expectValid(t, actionlint, read(t, "github-matrix.yml"), "matrix.shard", "matrix.share")
	documented := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(read(t, "../docs/ci.md"))[1]
	expectValid(t, actionlint, documented, "steps.keep", "steps.kept")
}

func TestBuildKitReadsTheDockerfile(t *testing.T) {
	t.Parallel()
	expectValid(t, validator(t, "go", "-C", "testdata/dockerlint", "run", "."), read(t, "Dockerfile"), "--from", "--form")
}
