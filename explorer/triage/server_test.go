package triage_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// A counter counts the sessions that are started fast-forwarded.
type counter struct {
	gui.Plugin
	replays int
}

func (c *counter) Start(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	if pace == gui.FastForward {
		c.replays++
	}
	return c.Plugin.Start(ctx, pace)
}

func browse(t *testing.T, app http.Handler) (runner.Environment, *counter) {
	address := chromiumtest.Serve(t, app) + "/"
	plugin := &counter{Plugin: chromiumtest.Plugin(t, address)}
	env := environment(plugin, address)
	env.Settings.Timeout = 2 * time.Second
	return env, plugin
}

// shelves keeps its lists in a file. Printing any list fails.
func shelves(file string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, _ := os.ReadFile(file)
		if r.Method == http.MethodPost {
			_ = os.WriteFile(file, append(data, r.FormValue("name")+"\n"...), 0o600)
			http.Redirect(w, r, "/", http.StatusSeeOther)
			return
		}
		fmt.Fprint(w, `<!doctype html><a href=/about>About</a> <a href=/new>New list</a> <a href=/>Lists</a><p>`)
		for name := range strings.FieldsSeq(string(data)) {
			fmt.Fprintf(w, `<a href=/list/%s>%[1]s</a> `, name)
			if r.URL.Path == "/list/"+name {
				fmt.Fprint(w, `<button onclick="printList()">Print</button><script>function printList() { null.x }</script>`)
			}
		}
		if r.URL.Path == "/new" {
			fmt.Fprint(w, `<form method=post><label>Name <input name=name></label><button>Create</button></form>`)
		}
	}
}

func TestWhatAnEarlierSequenceMadeIsMadeAgain(t *testing.T) {
	file := filepath.Join(t.TempDir(), "lists")
	env, plugin := browse(t, shelves(file))
	env.Settings.Reset = fmt.Sprintf("rm -f %q", file)
	var err error
	if env.Server, err = server.New(env.Settings, strings.Clone); err != nil {
		t.Fatal(err)
	}
	store := triage.NewStore(env, func(*triage.Finding) {})
	wander := strings.Repeat("Click on \"About\"\nClick on \"Lists\"\n", 3)
	create := func(name string) string {
		return fmt.Sprintf("Click on \"New list\"\nEnter %q in \"Name\"\nClick on \"Create\"\n", name)
	}
	follow(t, env, store, create("pears")+wander+create("plums")+create("figs"))
	follow(t, env, store, wander+"Click on \"plums\"\nClick on \"Print\"")
	plugin.replays = 0
	f := triageOne(t, store)
	if script := scriptOf(f); f.Status != triage.Confirmed || f.Steps() != 4 || !strings.Contains(script, `Enter "plums"`) || plugin.replays > 9 {
		t.Errorf("%s (%s) after %d replays: %s", f.Status, f.Note, plugin.replays, script)
	}
}

func TestAFaultOfAnyRecordIsShownOnOneThatTheRestoredDataHas(t *testing.T) {
	var restored atomic.Bool
	env, _ := browse(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><table>")
		for _, name := range map[bool][]string{false: {"Apples", "Pears", "Quinces"}, true: {"Apples", "Pears"}}[restored.Load()] {
			fmt.Fprintf(w, "<tr><td>%s<td><button onclick=null.x>Print</button>", name)
		}
	}))
	store := triage.NewStore(env, func(*triage.Finding) {})
	follow(t, env, store, `Click on "Print" near "Quinces"`)
	restored.Store(true)
	if f := triageOne(t, store); f.Status != triage.Confirmed || !strings.HasSuffix(scriptOf(f), `Click on "Print" near "Apples"`) {
		t.Errorf("%s (%s): %s", f.Status, f.Note, scriptOf(f))
	}
}

const wizard = `<!doctype html><button onclick="tip.hidden = !tip.hidden">Tip</button><p id=tip hidden>Fill it in</p><form id=f></form><script>
const pages = [["Name", "Nickname"], ["Street", "Floor"], ["Card", "Voucher"], ["Code", "Remark"]];
const show = (i) => {
	f.innerHTML = pages[i].map((name, j) => "<p><label>" + name + " <input" + (j ? "" : " required") + "></label>").join("") + "<button>Next</button>";
	f.onsubmit = (event) => { event.preventDefault(); show(i + 1); };
};
show(0);
</script>`

func TestAFaultBehindFormsIsGuessedAtOnce(t *testing.T) {
	env, plugin := browse(t, chromiumtest.Pages{"/": wizard})
	store := triage.NewStore(env, func(*triage.Finding) {})
	var lines strings.Builder
	for _, page := range [][2]string{{"Name", "Nickname"}, {"Street", "Floor"}, {"Card", "Voucher"}, {"Code", "Remark"}} {
		tips := strings.Repeat("Click on \"Tip\"\n", 4)
		fmt.Fprintf(&lines, "Click on \"Next\"\nEnter \"a\" in %q\n%sEnter \"b\" in %q\nEnter \"c\" in %[1]q\n%[2]sClick on \"Next\"\n", page[0], tips, page[1])
	}
	follow(t, env, store, lines.String())
	plugin.replays = 0
	if f := triageOne(t, store); f.Status != triage.Confirmed || f.Steps() != 8 || plugin.replays > 20 {
		t.Errorf("%s (%s) after %d replays: %s", f.Status, f.Note, plugin.replays, scriptOf(f))
	}
	t.Log(plugin.replays, "replays")
}

func TestAPanelThatStaysOpenWhileTheAddressChangesIsGuessed(t *testing.T) {
	env, plugin := browse(t, chromiumtest.Pages{"/": `<!doctype html><button onclick="panel.hidden = false">Themes</button>
		<p id=panel hidden><button onclick=null.x>Dark</button></p>
		<button onclick="menu.hidden = false">Menu</button><p id=menu hidden><a href=#news>News</a></p>
		<button onclick="this.title += '.'">Tip</button>`})
	store := triage.NewStore(env, func(*triage.Finding) {})
	tips := strings.Repeat("Click on \"Tip\"\n", 20)
	follow(t, env, store, "Click on \"Themes\"\nClick on \"Menu\"\nClick on \"News\"\n"+tips+`Click on "Dark"`)
	plugin.replays = 0
	if f := triageOne(t, store); f.Status != triage.Confirmed || f.Steps() != 2 || plugin.replays > 3 {
		t.Errorf("%s (%s) after %d replays: %s", f.Status, f.Note, plugin.replays, scriptOf(f))
	}
}

func TestClosingTheBoxThatTellsOfAnErrorIsNoSecondFinding(t *testing.T) {
	env, _ := browse(t, chromiumtest.Pages{"/": `<!doctype html><button onclick="
		document.body.innerHTML = '<button onclick=this.remove()>Close</button>'; null.x">Go</button><a href=#>Help</a>`})
	store := triage.NewStore(env, func(*triage.Finding) {})
	follow(t, env, store, "Click on \"Go\"\nClick on \"Close\"")
	if findings := store.Findings(); len(findings) != 1 {
		t.Errorf("there are %d findings", len(findings))
	}
}

func TestAHandlerInEachRowsMarkupIsOneCause(t *testing.T) {
	const buttons = `<td><button onclick=null.x>Print</button><td><button onclick=null.x>Send</button>`
	env, _ := browse(t, chromiumtest.Pages{"/": "<!doctype html><table><tr><td>Apples" + buttons + "<tr><td>Pears" + buttons})
	store := triage.NewStore(env, func(*triage.Finding) {})
	follow(t, env, store, `Click on "Print" near "Apples"
Click on "Print" near "Pears"
Click on "Send" near "Apples"
Click on "Send" near "Pears"`)
	if findings := store.Findings(); len(findings) != 2 || findings[0].Count != 2 {
		t.Errorf("there are %d findings", len(findings))
	}
}
