package configs

import (
	"encoding/json"
	"slices"

	"github.com/spf13/pflag"
)

// settingMark tells our flags from a command's own flags of the same name.
const settingMark = "setting"

// AddFlags adds --config, and a flag for each setting that the command takes.
// Their values are checked by Load, like those of variables and of the file.
func AddFlags(flags *pflag.FlagSet, command string) {
	for _, s := range append(root().leaves(), configSetting()) {
		if s.key != configKey && !slices.Contains(s.commands(), command) {
			continue
		}
		switch s.shape() {
		case switchShape:
			flags.Bool(s.flag(), s.Tag.Get("default") == "true", s.help())
		case listShape, mapShape:
			flags.Var(&repeatedFlag{noun: s.noun()}, s.flag(), s.help()+" (may be repeated)")
		default:
			flags.Var(&textFlag{s.Tag.Get("default"), s.noun()}, s.flag(), s.help())
		}
		flags.Lookup(s.flag()).Annotations = map[string][]string{settingMark: {s.key}}
	}
}

func flagOf(flags *pflag.FlagSet, s setting) *pflag.Flag {
	if flags == nil {
		return nil
	}
	if flag := flags.Lookup(s.flag()); flag != nil && flag.Annotations[settingMark] != nil {
		return flag
	}
	return nil
}

type textFlag struct{ text, noun string }

func (f *textFlag) String() string { return f.text }
func (f *textFlag) Type() string   { return f.noun }

func (f *textFlag) Set(text string) error {
	f.text = text
	return nil
}

type repeatedFlag struct {
	texts []string
	noun  string
}

func (f *repeatedFlag) Type() string { return f.noun }

// String gives the list as a variable would hold it.
func (f *repeatedFlag) String() string {
	if len(f.texts) == 0 {
		return ""
	}
	list, _ := json.Marshal(f.texts) // strings always encode
	return string(list)
}

func (f *repeatedFlag) Set(text string) error {
	f.texts = append(f.texts, text)
	return nil
}
