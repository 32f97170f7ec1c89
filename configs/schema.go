package configs

import (
	"encoding/json"
	"strconv"
)

// SchemaFileName is where the starter file tells an editor to find Schema.
const SchemaFileName = "rummage.schema.json"

type object = map[string]any

// Schema returns the JSON schema of the settings file.
func Schema() []byte {
	schema := schemaOf(root())
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = FileName
	schema["type"] = []string{"object", "null"}     // the starter file is all comments
	text, _ := json.MarshalIndent(schema, "", "  ") // maps, lists and scalars always encode
	return append(text, '\n')
}

func schemaOf(s setting) object {
	switch s.shape() {
	case switchShape:
		return object{"type": "boolean"}
	case numberShape:
		least, _ := strconv.Atoi(s.Tag.Get("min"))
		return object{"type": "integer", "minimum": least}
	case durationShape:
		return object{"anyOf": []object{{"type": "string", "pattern": `^(0|([0-9.]+ ?(ms|s|m|h) ?)+)$`}, {"const": 0}}}
	case sizeShape:
		return object{"type": "string", "pattern": sizeSyntax}
	case shardShape:
		return object{"type": "string", "pattern": shardSyntax}
	case optionsShape:
		return object{"type": []string{"boolean", "object"}}
	case listShape:
		item := schemaOf(s.element(""))
		return object{"anyOf": []object{{"type": "array", "items": item}, item}}
	case mapShape:
		return object{"type": "object", "additionalProperties": schemaOf(s.element(""))}
	case groupShape:
		return groupSchema(s)
	default:
		if choices := s.choices(); len(choices) > 0 {
			return object{"enum": choices}
		}
		return object{"type": []string{"string", "number"}}
	}
}

func groupSchema(group setting) object {
	properties, required := object{}, []string{}
	for _, member := range group.members() {
		schema := schemaOf(member)
		schema["description"] = member.help() + "."
		if text := member.Tag.Get("default"); json.Valid([]byte(text)) {
			schema["default"] = json.RawMessage(text)
		} else if text != "" {
			schema["default"] = text
		}
		if member.Tag.Get("needed") != "" {
			required = append(required, member.name())
		}
		properties[member.name()] = schema
	}
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}
