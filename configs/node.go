package configs

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
)

type pair struct{ key, value *yaml.Node }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return resolve(node).Tag == nullTag }

// pairs lists a mapping's entries, with those that it takes from others by <<.
func pairs(mapping *yaml.Node) []pair {
	var all []pair
	var sources []*yaml.Node
	have := map[string]bool{}
	for entry := range slices.Chunk(resolve(mapping).Content, 2) {
		switch key, value := resolve(entry[0]), resolve(entry[1]); {
		case key.Tag == mergeTag && value.Kind == yaml.SequenceNode:
			sources = append(sources, value.Content...)
		case key.Tag == mergeTag && value.Kind == yaml.MappingNode:
			sources = append(sources, value)
		default:
			all, have[key.Value] = append(all, pair{key, value}), true
		}
	}
	for _, source := range sources {
		if resolve(source).Kind != yaml.MappingNode {
			continue
		}
		for _, entry := range pairs(source) {
			if !have[entry.key.Value] {
				all, have[entry.key.Value] = append(all, entry), true
			}
		}
	}
	return all
}

// textNode holds text that is taken as it stands.
func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.SingleQuotedStyle, Value: text}
}

// nodeOf reads the text of a flag, variable or default. Lists and maps may be
// written in YAML's brackets; any other text is a single value.
func nodeOf(s setting, text string) *yaml.Node {
	if s.shape() != listShape && s.shape() != mapShape {
		return textNode(text)
	}
	var document yaml.Node
	bracketed := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") || strings.HasPrefix(text, "{")
	if budget := maxValues; !bracketed || yaml.Unmarshal([]byte(text), &document) != nil || !fits(&document, &budget) {
		return textNode(text)
	}
	return document.Content[0]
}
