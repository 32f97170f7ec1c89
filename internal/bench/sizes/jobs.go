package main

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A job is a command, with a way to make its input and arguments at any size.
type job struct {
	command string
	usual   int
	unit    string
	prepare func(size int) (args []string, err error)
}

func (b bench) jobs() []job {
	return []job{
		{"replay", 1000, "steps", func(size int) ([]string, error) { return b.withScript("replay", size) }},
		{"export", 1000, "steps", func(size int) ([]string, error) { return b.withScript("export", size) }},
		{"spy", 2000, "widgets", func(size int) ([]string, error) {
			return []string{"spy", fmt.Sprint(b.pages, "/table/", size/widgetsInRow)}, nil
		}},
		{"run", 100, "findings", func(size int) ([]string, error) {
			return []string{"run", b.pages + "/faults", "--steps", strconv.Itoa(size), "--triage-for", "0"}, nil
		}},
		{"merge", 10, "shards", b.withShards},
	}
}

func (b bench) withScript(command string, steps int) ([]string, error) {
	name := fmt.Sprint(command, steps, ".seq")
	script := fmt.Sprintf("Open %q\n", b.pages+"/table/20") + strings.Repeat("Click on \"Pay\" near \"Invoice 7\"\n", steps)
	return []string{command, name}, os.WriteFile(filepath.Join(b.folder, name), []byte(script), 0o600)
}

// withShards copies one run of the demo, each time with another seed.
func (b bench) withShards(count int) ([]string, error) {
	original, shards := filepath.Join(b.folder, "original"), fmt.Sprint("shards", count)
	if _, err := os.Stat(original); err != nil {
		if err := b.rummage("run", b.demo, "--steps", "300", "--seed", "1", "--freeze-after", "1s", "--triage-for", "10s", "--out", original); err != nil {
			return nil, err
		}
	}
	result, err := os.ReadFile(filepath.Join(original, "result.json"))
	for i := 0; i < count && err == nil; i++ {
		shard := filepath.Join(b.folder, shards, strconv.Itoa(i))
		if err = os.CopyFS(shard, os.DirFS(original)); err == nil {
			err = os.WriteFile(filepath.Join(shard, "result.json"), bytes.Replace(result, []byte(`"seed": 1`), fmt.Append(nil, `"seed": `, i+1), 1), 0o600)
		}
	}
	return []string{"merge", shards, "--out", shards + "-merged"}, err
}

const widgetsInRow = 5

// faults throws an error in other words at each click.
const faults = `<!doctype html><button>Break</button><script>
const word = () => "ant bee cat dog elk fox gnu hen owl pig".split(" ")[Math.floor(10 * Math.random())];
document.querySelector("button").onclick = (event) => {
  event.target.title = word();
  throw new Error(Array.from({ length: 6 }, word).join(" "));
};
</script>`

func pages() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/faults", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, faults) })
	mux.HandleFunc("/table/{rows}", func(w http.ResponseWriter, r *http.Request) {
		rows, _ := strconv.Atoi(r.PathValue("rows"))
		fmt.Fprint(w, "<!doctype html><p id=paid>0</p><table>")
		for i := range rows {
			fmt.Fprintf(w, `<tr><td>Invoice %d<td>Open<td><button onclick="paid.textContent++">Pay</button>`, i)
		}
	})
	return mux
}
