package configs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"
)

const (
	configKey       = "config"
	leastTriageTime = 30 * time.Second
)

// configSetting is a flag and a variable like the others, but no key of the file that it names.
func configSetting() setting {
	const tag = `kind:"path" help:"The settings file, in place of rummage.yaml in this folder"`
	return setting{reflect.StructField{Type: reflect.TypeFor[string](), Tag: tag}, configKey}
}

// Defaults returns the settings that hold when a user sets nothing.
func Defaults() *Settings {
	settings := &Settings{}
	defaults := decoder{source: "the default", places: map[string]string{}}
	for _, s := range root().leaves() {
		if text := s.Tag.Get("default"); text != "" {
			if err := defaults.decode(s, nodeOf(s, text), settings.field(s)); err != nil {
				panic(err)
			}
		}
	}
	settings.deriveTimes()
	return settings
}

// Load reads and checks the settings. A flag beats a variable, which beats the
// file. The flags come from AddFlags, and may be nil. Every error is the user's
// to mend, and says where.
func Load(flags *pflag.FlagSet) (*Settings, error) { return load(flags, "") }

// load takes this settings file, if one is given, in place of any other.
func load(flags *pflag.FlagSet, path string) (*Settings, error) {
	if err := checkVariables(os.Environ()); err != nil {
		return nil, err
	}
	layers, err := bindLayers(flags)
	if err != nil {
		return nil, err
	}
	settings := Defaults()
	settings.places = map[string]string{}
	settings.File = cmp.Or(path, layers.GetString(configKey), findFile())
	file := decoder{source: settings.File, isFile: true, places: settings.places}
	if settings.File != "" {
		if err := mergeFile(layers, file); err != nil {
			return nil, err
		}
	}

	var problems []error
	for _, s := range root().leaves() {
		if !layers.IsSet(s.key) {
			continue
		}
		from := file
		node, inFile := layers.Get(s.key).(*yaml.Node)
		if !inFile {
			node, from = nodeOf(s, layers.GetString(s.key)), decoder{source: s.variable(), places: settings.places}
			if flag := flagOf(flags, s); flag != nil && flag.Changed {
				from.source = "--" + flag.Name
			}
		}
		problems = append(problems, from.decode(s, node, settings.field(s)))
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	settings.deriveTimes()
	return settings, nil
}

func bindLayers(flags *pflag.FlagSet) (*viper.Viper, error) {
	layers := viper.NewWithOptions(viper.KeyDelimiter("/")) // our keys are flat, dots and all
	var err error
	for _, s := range append(root().leaves(), configSetting()) {
		err = errors.Join(err, layers.BindEnv(s.key, s.variable()))
		if flag := flagOf(flags, s); flag != nil {
			err = errors.Join(err, layers.BindPFlag(s.key, flag))
		}
	}
	return layers, err
}

// mergeFile hands viper YAML nodes rather than maps. Nodes keep their lines,
// and viper cannot lower-case or split the user's own keys inside them.
func mergeFile(layers *viper.Viper, file decoder) error {
	top, err := parseFile(file.source)
	if err != nil {
		return err
	}
	given := map[string]any{}
	if err := file.gather(root(), top, given); err != nil {
		return err
	}
	// A key with nothing after it sets nothing.
	maps.DeleteFunc(given, func(_ string, value any) bool {
		node, ok := value.(*yaml.Node)
		return ok && isNull(node)
	})
	return layers.MergeConfigMap(given)
}

// checkVariables refuses near misses only, since people keep variables of their own under our prefix.
func checkVariables(environment []string) error {
	var known []string
	for _, s := range append(root().leaves(), configSetting()) {
		known = append(known, strings.TrimPrefix(s.variable(), variablePrefix))
	}
	for _, entry := range environment {
		variable, value, _ := strings.Cut(entry, "=")
		name, ours := strings.CutPrefix(variable, variablePrefix)
		if !ours || value == "" || slices.Contains(known, name) {
			continue
		}
		if nearest := Nearest(name, known); nearest != "" {
			return fmt.Errorf("unknown variable %s; did you mean %s?", variable, variablePrefix+nearest)
		}
	}
	return nil
}

func (s *Settings) field(of setting) reflect.Value {
	return reflect.ValueOf(s).Elem().FieldByIndex(of.Index)
}

func (s *Settings) deriveTimes() {
	if s.Steps > 0 && !s.IsSet("for") {
		s.For = 0
	}
	if !s.IsSet("triage-for") {
		s.TriageFor = max(s.For/2, leastTriageTime)
	}
}

// IsSet reports whether a flag, a variable or the file gave the key its value.
func (s *Settings) IsSet(key string) bool { return s.places[key] != "" }

// IsFromFile reports whether the file gave the key its value.
func (s *Settings) IsFromFile(key string) bool {
	return s.File != "" && strings.HasPrefix(s.places[key], s.File+":")
}

// Where says where a key such as "avoid.widgets.1" or "library.contrast" was
// set: "rummage.yaml:12", "--oracles" or "RUMMAGE_SCOPE". Lists count from 0.
// It falls back on the keys above it, and then on the key itself.
func (s *Settings) Where(key string) string {
	for above := key; above != ""; above = above[:max(0, strings.LastIndex(above, "."))] {
		if s.IsSet(above) {
			return s.places[above]
		}
	}
	return key
}
