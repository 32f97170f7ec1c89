package configs

import (
	"reflect"
	"slices"
	"strings"
	"time"
)

const variablePrefix = "RUMMAGE_"

// A setting is a tagged field of Settings, or of a struct inside it.
type setting struct {
	reflect.StructField
	key string // with the keys above it, as in "avoid.widgets"
}

// A shape is the way in which a value is written.
type shape int

const (
	textShape shape = iota
	switchShape
	numberShape
	durationShape
	sizeShape
	shardShape
	patternShape
	optionsShape
	listShape
	mapShape
	groupShape
)

func shapeOf(t reflect.Type) shape {
	switch t {
	case reflect.TypeFor[time.Duration]():
		return durationShape
	case reflect.TypeFor[Size]():
		return sizeShape
	case reflect.TypeFor[Shard]():
		return shardShape
	case reflect.TypeFor[Pattern]():
		return patternShape
	case reflect.TypeFor[map[string]any]():
		return optionsShape
	}
	switch t.Kind() {
	case reflect.String:
		return textShape
	case reflect.Bool:
		return switchShape
	case reflect.Int, reflect.Int64:
		return numberShape
	case reflect.Slice:
		return listShape
	case reflect.Map:
		return mapShape
	case reflect.Struct:
		return groupShape
	default:
		panic("configs: a setting cannot have the type " + t.String())
	}
}

// root is the group that holds every setting.
func root() setting {
	return setting{StructField: reflect.StructField{Type: reflect.TypeFor[Settings]()}}
}

func (s setting) shape() shape       { return shapeOf(s.Type) }
func (s setting) name() string       { return s.Tag.Get("key") }
func (s setting) help() string       { return s.Tag.Get("help") }
func (s setting) choices() []string  { return strings.Fields(s.Tag.Get("oneof")) }
func (s setting) commands() []string { return strings.Fields(s.Tag.Get("flag")) }
func (s setting) flag() string       { return strings.ReplaceAll(s.key, ".", "-") }

func (s setting) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(s.flag(), "-", "_"))
}

// members lists the settings in a group.
func (s setting) members() []setting {
	var members []setting
	for field := range s.Type.Fields() {
		if name := field.Tag.Get("key"); name != "" {
			field.Index = slices.Concat(s.Index, field.Index)
			members = append(members, setting{field, s.below(name)})
		}
	}
	return members
}

// leaves lists the settings in a group and in the groups under it.
func (s setting) leaves() []setting {
	if s.shape() != groupShape {
		return []setting{s}
	}
	var leaves []setting
	for _, member := range s.members() {
		leaves = append(leaves, member.leaves()...)
	}
	return leaves
}

// element describes one entry of a list or map.
func (s setting) element(name string) setting {
	return setting{reflect.StructField{Type: s.Type.Elem(), Tag: s.Tag}, s.below(name)}
}

func (s setting) below(name string) string { return strings.TrimPrefix(s.key+"."+name, ".") }

// noun says in a word what the setting takes.
func (s setting) noun() string {
	switch s.shape() {
	case switchShape:
		return "true|false"
	case numberShape:
		return "number"
	case durationShape:
		return "duration"
	case sizeShape:
		return "size"
	case shardShape:
		return "I/N"
	case patternShape:
		return "pattern"
	case optionsShape:
		return "options"
	case groupShape:
		return "entry"
	case listShape, mapShape:
		return s.element("").noun()
	default:
		if kind := s.Tag.Get("kind"); kind != "" {
			return kind
		}
		if choices := s.choices(); len(choices) > 0 {
			return strings.Join(choices, "|")
		}
		return "text"
	}
}
