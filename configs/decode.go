package configs

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A decoder fills settings from one source, and notes where each value stood.
type decoder struct {
	source string // the file, flag or variable
	isFile bool
	places map[string]string
}

func (d decoder) place(node *yaml.Node) string {
	if d.isFile {
		return d.source + ":" + strconv.Itoa(node.Line)
	}
	return d.source
}

func (d decoder) fail(s setting, node *yaml.Node, cause error) error {
	if name, _, _ := strings.Cut(s.key, "."); name == "" || !d.isFile && name == s.key {
		return fmt.Errorf("%s: %w", d.place(node), cause)
	}
	return fmt.Errorf("%s: %s: %w", d.place(node), s.key, cause)
}

func (d decoder) decode(s setting, node *yaml.Node, into reflect.Value) error {
	node = resolve(node)
	if d.places[s.key] == "" {
		d.places[s.key] = d.place(node)
	}
	switch s.shape() {
	case listShape:
		return d.list(s, node, into)
	case mapShape:
		return d.mapping(s, node, into)
	case optionsShape:
		return d.options(s, node, into)
	case groupShape:
		return d.entry(s, node, into)
	default:
		value, err := d.scalar(s, node)
		if err != nil {
			return d.fail(s, node, err)
		}
		into.Set(reflect.ValueOf(value).Convert(s.Type))
		return nil
	}
}

// list takes a single value as a list of one.
func (d decoder) list(s setting, node *yaml.Node, into reflect.Value) error {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	if s.Tag.Get("kind") == "address" || len(s.choices()) > 0 {
		items = splitAtCommas(items)
	}
	into.Set(reflect.MakeSlice(s.Type, len(items), len(items)))
	for i, item := range items {
		if err := d.decode(s.element(strconv.Itoa(i)), item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func splitAtCommas(items []*yaml.Node) []*yaml.Node {
	var split []*yaml.Node
	for _, item := range items {
		for text := range strings.SplitSeq(resolve(item).Value, ",") {
			part := *resolve(item)
			part.Value = text
			split = append(split, &part)
		}
	}
	return split
}

// mapping keeps the user's keys as they are spelled.
func (d decoder) mapping(s setting, node *yaml.Node, into reflect.Value) error {
	if node.Kind != yaml.MappingNode {
		return d.fail(s, node, fmt.Errorf("expected names with their values, as in %s", s.Tag.Get("example")))
	}
	into.Set(reflect.MakeMap(s.Type))
	seen := map[string]bool{}
	for _, entry := range pairs(node) {
		name := entry.key.Value
		element, value := s.element(name), reflect.New(s.Type.Elem()).Elem()
		if err := checkQuotes(entry.key); err != nil {
			return d.fail(s, entry.key, err)
		}
		if seen[name] {
			return d.fail(s, entry.key, fmt.Errorf("%q is set twice", name))
		}
		seen[name], d.places[element.key] = true, d.place(entry.key)
		if err := d.decode(element, entry.value, value); err != nil {
			return err
		}
		if element.shape() != optionsShape || !value.IsNil() {
			into.SetMapIndex(reflect.ValueOf(name), value)
		}
	}
	return nil
}

// options leaves into nil if the oracle is switched off.
func (d decoder) options(s setting, node *yaml.Node, into reflect.Value) error {
	options := map[string]any{}
	if node.Kind != yaml.MappingNode {
		on, err := parseSwitch(node.Value)
		if err != nil {
			return d.fail(s, node, errors.New("expected true, false, or options as in {name: value}"))
		}
		if on {
			into.Set(reflect.ValueOf(options))
		}
		return nil
	}
	for _, entry := range pairs(node) {
		name := entry.key.Value
		if _, twice := options[name]; twice {
			return d.fail(s, entry.key, fmt.Errorf("%q is set twice", name))
		}
		var value any
		if err := errors.Join(checkQuotes(entry.value), entry.value.Decode(&value)); err != nil {
			return d.fail(s, entry.key, err)
		}
		options[name], d.places[s.below(name)] = value, d.place(entry.key)
	}
	into.Set(reflect.ValueOf(options))
	return nil
}

// entry fills a struct that is an element of a list.
func (d decoder) entry(s setting, node *yaml.Node, into reflect.Value) error {
	given := map[string]any{}
	if err := d.gather(s, node, given); err != nil {
		return err
	}
	for _, member := range s.leaves() {
		field := into.FieldByIndex(member.Index)
		if value, ok := given[member.key].(*yaml.Node); ok {
			if err := d.decode(member, value, field); err != nil {
				return err
			}
		}
		if member.Tag.Get("needed") != "" && (field.IsZero() || member.shape() == listShape && field.Len() == 0) {
			return d.fail(s, node, fmt.Errorf("%q is missing", member.name()))
		}
	}
	if into.IsZero() {
		return d.fail(s, node, fmt.Errorf("this entry is empty; set one of %s", strings.Join(names(s.members()), ", ")))
	}
	return nil
}

// gather checks a group's keys, and files the node of each leaf under its whole key.
func (d decoder) gather(group setting, node *yaml.Node, given map[string]any) error {
	if isNull(node) {
		return nil
	}
	members := group.members()
	if node.Kind != yaml.MappingNode {
		return d.fail(group, node, fmt.Errorf(`expected "key: value", with a space after the colon; the keys are %s`, strings.Join(names(members), ", ")))
	}
	lines := map[int]int{}
	for _, entry := range pairs(node) {
		i := slices.IndexFunc(members, func(member setting) bool { return squash(member.name()) == squash(entry.key.Value) })
		if i < 0 {
			return d.fail(group, entry.key, unknownKey(entry.key.Value, members))
		}
		if line, twice := lines[i]; twice {
			return d.fail(group, entry.key, fmt.Errorf("%q is already set on line %d", members[i].name(), line))
		}
		lines[i] = entry.key.Line
		if members[i].shape() != groupShape {
			given[members[i].key] = entry.value
		} else if err := d.gather(members[i], entry.value, given); err != nil {
			return err
		}
	}
	return nil
}

func unknownKey(key string, members []setting) error {
	for _, leaf := range root().leaves() {
		group, _, nested := strings.Cut(leaf.key, ".")
		if squash(key) != squash(leaf.name()) && squash(key) != squash(leaf.key) {
			continue
		}
		if nested {
			return fmt.Errorf("%q is misplaced; write %q indented under %q", key, leaf.name()+":", group+":")
		}
		return fmt.Errorf("%q is misplaced; write it without indentation", key)
	}
	return fmt.Errorf("unknown setting %q; %s", key, advice(key, names(members)))
}

func names(settings []setting) []string {
	var all []string
	for _, s := range settings {
		all = append(all, s.name())
	}
	return all
}
