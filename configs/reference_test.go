package configs

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the reference in the docs")

const page = "../docs/settings.md"

func TestReferenceIsCurrent(t *testing.T) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	parts := regexp.MustCompile(`(?s)^(.*<!-- Generated[^\n]*\n).*(<!-- End.*)$`).FindStringSubmatch(string(text))
	if parts == nil {
		t.Fatalf("%s has lost the comments around its generated part", page)
	}
	want := parts[1] + "\n" + reference() + "\n" + parts[2]
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(text), want); diff != "" {
		t.Errorf("%s is stale; run make generate\n%s", page, diff)
	}
}

func reference() string {
	var table strings.Builder
	table.WriteString("| Key | Takes | Default | A flag of | Meaning |\n|---|---|---|---|---|\n")
	for _, s := range root().leaves() {
		fmt.Fprintf(&table, "| %s | %s | %s | %s | %s |\n",
			code(s.key), takes(s), code(s.Tag.Get("default")), strings.Join(s.commands(), ", "), meaning(s))
	}
	return table.String()
}

func takes(s setting) string {
	noun := strings.ReplaceAll(s.noun(), "|", ", ")
	switch s.shape() {
	case listShape:
		return "list: " + noun
	case mapShape:
		return "names: " + noun
	default:
		return noun
	}
}

func meaning(s setting) string {
	text := s.help() + "."
	if s.shape() == listShape && s.element("").shape() == groupShape {
		for _, member := range s.element("").members() {
			text += fmt.Sprintf("<br>%s: %s.", code(member.name()), member.help())
		}
	}
	if example := s.Tag.Get("example"); example != "" {
		text += "<br>Example: " + code(example)
	}
	return text
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + strings.ReplaceAll(text, "|", `\|`) + "`"
}

func TestEverySettingIsDescribed(t *testing.T) {
	for _, s := range root().leaves() {
		if s.help() == "" || s.sample() == "" {
			t.Errorf("%s needs a help tag, and a default or example tag", s.key)
		}
	}
}
