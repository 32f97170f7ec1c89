package firefox

import (
	"encoding/json"
	"strings"
)

// A remoteValue is a value of the page's, as the protocol writes it.
type remoteValue struct {
	Type, SharedID string
	Value          json.RawMessage
}

// properties returns an object's, in their order.
func (v remoteValue) properties() (names []string, values []remoteValue) {
	if v.Type != "object" {
		return nil, nil
	}
	var pairs [][2]json.RawMessage
	_ = json.Unmarshal(v.Value, &pairs)
	for _, pair := range pairs {
		var name string
		var value remoteValue
		if json.Unmarshal(pair[0], &name) == nil && json.Unmarshal(pair[1], &value) == nil {
			names, values = append(names, name), append(values, value)
		}
	}
	return names, values
}

// plain returns what JSON would keep of the value.
func (v remoteValue) plain() any {
	switch v.Type {
	case "string", "boolean", "date":
		return v.Value
	case "number":
		// NaN and its like come as strings.
		if v.Value[0] != '"' {
			return v.Value
		}
	case "array":
		var items []remoteValue
		_ = json.Unmarshal(v.Value, &items)
		plain := make([]any, len(items))
		for i, item := range items {
			plain[i] = item.plain()
		}
		return plain
	case "object":
		plain := object{}
		names, values := v.properties()
		for i, name := range names {
			if values[i].Type != "undefined" {
				plain[name] = values[i].plain()
			}
		}
		return plain
	}
	return nil
}

// String gives a value much as Chromium's console shows it.
func (v remoteValue) String() string {
	names, values := v.properties()
	if len(names) == 0 {
		return v.brief()
	}
	parts := make([]string, min(len(names), 5))
	for i := range parts {
		parts[i] = names[i] + ": " + values[i].brief()
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (v remoteValue) brief() string {
	var text string
	switch {
	case v.Type == "null" || v.Type == "undefined" || v.Type == "":
		return v.Type
	case json.Unmarshal(v.Value, &text) == nil:
		return text
	case v.Type == "number" || v.Type == "boolean":
		return string(v.Value)
	default:
		return strings.ToUpper(v.Type[:1]) + v.Type[1:]
	}
}
