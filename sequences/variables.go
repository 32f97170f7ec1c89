package sequences

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Unique is the variable that has a new value in each replay.
const Unique = "UNIQUE"

// Variables gives the values of one replay's variables, and keeps them out of
// what is printed. It is safe for concurrent use.
type Variables struct {
	lookup func(string) (string, bool)
	unique string

	mutex sync.Mutex
	// secrets maps each spelling of a value that was handed out to its variable.
	secrets map[string]string
	masker  *strings.Replacer
}

// NewVariables takes values from lookup, which is usually os.LookupEnv.
func NewVariables(lookup func(string) (string, bool)) *Variables {
	// Lower-case letters and digits pass for a user name, an e-mail address or a slug.
	const length = 10
	return &Variables{lookup: lookup, unique: strings.ToLower(rand.Text()[:length]), secrets: map[string]string{}}
}

// Missing returns an error for each variable of the script that has no value.
func (v *Variables) Missing(script *Script) error {
	var problems []error
	for _, step := range script.Steps {
		if _, err := v.resolve(step); err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", script.Path, step.Line, err))
		}
	}
	return errors.Join(problems...)
}

// Expand returns the text with each variable's value in its place.
func (v *Variables) Expand(text Text) (string, error) {
	var b strings.Builder
	for _, part := range text.Parts() {
		switch part.Variable {
		case "":
			b.WriteString(part.Literal)
		case Unique:
			b.WriteString(v.unique)
		default:
			value, ok := v.lookup(part.Variable)
			if !ok {
				return "", fmt.Errorf("${%s} has no value; set the environment variable %[1]s", part.Variable)
			}
			v.remember(part.Variable, value)
			b.WriteString(value)
		}
	}
	return b.String(), nil
}

// resolve returns the step with plain text in place of every Text.
func (v *Variables) resolve(step Step) (resolved Step, err error) {
	resolved = step.mapTexts(func(text string) string {
		expanded, problem := v.Expand(Text(text))
		err = cmp.Or(err, problem)
		return expanded
	})
	return resolved, err
}

func (v *Variables) remember(name, value string) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.secrets[value] != "" || strings.TrimSpace(value) == "" {
		return
	}
	for _, spelling := range Spellings(value) {
		v.secrets[spelling] = string(Variable(name))
	}
	// The longest go first, since one value may start with another. A variable
	// stands for itself, so that masking twice changes nothing more.
	var pairs []string
	for _, spelling := range slices.SortedFunc(maps.Keys(v.secrets), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, spelling, v.secrets[spelling], v.secrets[spelling], v.secrets[spelling])
	}
	v.masker = strings.NewReplacer(pairs...)
}

// Spellings lists a value as it is, and as it is encoded for a URL, JSON or HTML.
func Spellings(value string) []string {
	var plainJSON strings.Builder
	encoder := json.NewEncoder(&plainJSON)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)              //nolint:errchkjson // a string always encodes
	htmlSafeJSON, _ := json.Marshal(value) //nolint:errchkjson // as above
	unquoted := func(quoted string) string { return quoted[1:strings.LastIndex(quoted, `"`)] }
	query := url.QueryEscape(value)
	return []string{
		value, strings.Join(strings.Fields(value), " "), html.EscapeString(value),
		query, url.PathEscape(value), strings.ReplaceAll(query, "+", "%20"),
		// Browsers leave a few more characters alone than Go does, in scripts and in forms.
		strings.NewReplacer("+", "%20", "%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*").Replace(query),
		strings.NewReplacer("%2A", "*", "~", "%7E").Replace(query),
		unquoted(plainJSON.String()), unquoted(string(htmlSafeJSON)), unquoted(strconv.Quote(value)),
	}
}

// Mask replaces each value that was taken from the environment by its
// variable, also where it is encoded for a URL, JSON or HTML.
func (v *Variables) Mask(text string) string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.masker == nil {
		return text
	}
	return v.masker.Replace(text)
}
