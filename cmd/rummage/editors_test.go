package main

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestFilesMeanTheSameAsWindowsSavesThem(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<meta charset=utf-8><input aria-label=Name><p id=shown></p><script>shown.textContent = localStorage.place</script>`)
	files := map[string]string{
		"rummage.yaml": "storage-state: state.json\nprotocol: protocol.ts\n",
		"state.json":   `{"origins": [{"origin": "` + strings.TrimSuffix(address, "/") + `",` + "\n" + `"localStorage": [{"name": "place", "value": "Café"}]}]}`,
		"protocol.ts":  "export function startSystem({ app, builtin }) {\n builtin();\n app.do(`\nEnter \"Zoë\" in \"Name\"\n`);\n}",
		"oracle.js": `import { oracle } from "rummage";
			oracle("café", ({ state, fail }) => { if (state.find('"Café"') && state.find('"Name"').value == "Zoë") fail("Zoë is there"); });`,
		"visit.seq": `Use the oracles in ".\\oracle.js"` + "\nOpen \"" + address + "\"\nClick on \"Name\"\nVerify that there is no \"café\"\n",
	}
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		for name, text := range files {
			text, err := saved.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			p.must(err)
			p.write(name, text)
		}
		p.assertHolds(p.rummage(exitFault, "replay", "visit.seq"), "café: Zoë is there")
	}
}

func TestAMistakeInAStoredStateIsPlacedAndNotQuoted(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button>Go</button>`)
	for text, want := range map[string]string{
		"{\n\"cookies\": [hush]}":                                                  "state.json:2: this is not valid JSON",
		"{\"cookies\": [\n{\"expires\": \"hush\"}]}":                               "state.json:2: cookies.expires holds the wrong kind of value",
		"{\"origins\": [{\"origin\": \"caf\xe9\"}]}":                               "state.json must be saved as UTF-8",
		`{"cookies": [{"name": "id", "value": "hush; x", "domain": "127.0.0.1"}]}`: `no browser takes the cookie "id"`,
	} {
		p.write("state.json", text)
		said := p.rummage(exitUsage, "spy", address, "--storage-state", "state.json")
		p.assertHolds(said, want)
		p.assertHides(said, "hush")
	}
}
