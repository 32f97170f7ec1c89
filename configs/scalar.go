package configs

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// scalar reads the text as written, so YAML's guesses at its type do not
// matter: an id of 12e34567 is no number, and a voucher 007 keeps its zeros.
func (d decoder) scalar(s setting, node *yaml.Node) (any, error) {
	if node.Kind != yaml.ScalarNode {
		return nil, fmt.Errorf("expected a single %s; if this is one, put it in single quotes", s.noun())
	}
	if node.Value == "" && isNull(node) {
		return nil, errors.New("the value is missing; one that starts with # needs quotes")
	}
	if err := checkQuotes(node); err != nil {
		return nil, err
	}
	text, least := strings.TrimSpace(node.Value), cmp.Or(s.Tag.Get("min"), "0")
	switch s.shape() {
	case switchShape:
		return parseSwitch(text)
	case numberShape:
		return atLeast(parseNumber, text, least)
	case durationShape:
		return atLeast(parseDuration, text, least)
	case sizeShape:
		return parseSize(text)
	case shardShape:
		return parseShard(text)
	case patternShape:
		return ParsePattern(node.Value)
	default:
		return d.text(s, node.Value)
	}
}

func (d decoder) text(s setting, text string) (string, error) {
	if choices := s.choices(); len(choices) > 0 {
		if word := strings.ToLower(strings.TrimSpace(text)); slices.Contains(choices, word) {
			return word, nil
		}
		return "", fmt.Errorf("%q is not known; %s", text, advice(text, choices))
	}
	folder := ""
	if d.isFile {
		folder = filepath.Dir(d.source)
	}
	switch kind := s.Tag.Get("kind"); {
	case kind == "address":
		return parseTarget(text, folder)
	case kind == "device" && text != "":
		device, err := FindDevice(text)
		return device.Name, err
	case kind == "path", kind == "program" && strings.ContainsAny(text, `/\`): // a bare name is looked for on PATH
		return resolvePath(text, folder), nil
	default:
		return text, nil
	}
}

// checkQuotes refuses what a word processor makes of quotes: YAML would keep them as part of the text.
func checkQuotes(node *yaml.Node) error {
	if first, _ := utf8.DecodeRuneInString(node.Value); node.Style == 0 && strings.ContainsRune("“”„‘’", first) {
		return fmt.Errorf(`%s is in curly quotes; use straight ones, ' or "`, node.Value)
	}
	return nil
}

func atLeast[T cmp.Ordered](parse func(string) (T, error), text, least string) (T, error) {
	value, err := parse(text)
	if floor, _ := parse(least); err == nil && value < floor {
		return value, fmt.Errorf("%s is too small; the least is %s", text, least)
	}
	return value, err
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	default:
		return false, fmt.Errorf("%q is neither true nor false", text)
	}
}

func parseNumber(text string) (int64, error) {
	number, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, 64)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%s has too many digits", text)
	} else if err != nil {
		return 0, fmt.Errorf("%q is not a whole number such as 5000", text)
	}
	return number, nil
}

func parseDuration(text string) (time.Duration, error) {
	if duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", ""))); err == nil {
		return duration, nil
	}
	if _, err := time.ParseDuration(text + "s"); err == nil && !strings.HasSuffix(text, "m") {
		return 0, fmt.Errorf("%[1]s needs a unit: write %[1]ss for seconds or %[1]sm for minutes", text)
	}
	return 0, fmt.Errorf("%q is not a duration such as 500ms, 90s, 5m or 1h30m", text)
}
