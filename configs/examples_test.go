package configs_test

import (
	"bytes"
	"os"
	"regexp"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/rummage-gui/rummage/configs"
)

func validate(t *testing.T, file string) error {
	t.Helper()
	schema, err := jsonschema.UnmarshalJSON(bytes.NewReader(configs.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("mem:///schema", schema); err != nil {
		t.Fatal(err)
	}
	var value any
	if err := yaml.Unmarshal([]byte(file), &value); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("mem:///schema").Validate(value)
}

func TestStarterChangesNothingUntilUncommented(t *testing.T) {
	want := configs.Defaults()
	want.File = configs.FileName
	assertEqual(t, mustLoad(t, string(configs.Starter())), want)

	_, body, _ := bytes.Cut(configs.Starter(), []byte("\n"))
	uncommented := string(regexp.MustCompile(`(?m)^# `).ReplaceAll(body, nil))
	assertEqual(t, mustLoad(t, uncommented).Avoid.Widgets, []string{`"Delete" near "Account"`})
	for _, file := range []string{string(body), uncommented} {
		if err := validate(t, file); err != nil {
			t.Error(err)
		}
	}
}

func TestSchemaRefusesMistakes(t *testing.T) {
	for _, file := range []string{"for: 60", "stratgy: random", "severity: {crash: fatal}", "values: [{field: a}]", "steps: -1"} {
		if validate(t, file) == nil {
			t.Errorf("the schema accepts %s", file)
		}
	}
}

func TestExamplesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	find := func(pattern string) [][]string {
		found := regexp.MustCompile(pattern).FindAllStringSubmatch(string(page), -1)
		if found == nil {
			t.Errorf("no example matches %s", pattern)
		}
		return found
	}
	for _, block := range find("(?s)```yaml\n(.*?)```") {
		mustLoad(t, block[1])
		if err := validate(t, block[1]); err != nil {
			t.Error(err)
		}
	}
	for _, variable := range find("`(RUMMAGE_\\w+=)'?(.*?)'?`") {
		mustLoad(t, "", variable[1]+variable[2])
	}
	for _, row := range find("\\| `(.*)` \\| `(rummage.yaml:.*)` \\|") {
		if _, err := load(t, row[1]); err == nil || err.Error() != row[2] {
			t.Errorf("%s gives %v, want %s", row[1], err, row[2])
		}
	}
}
