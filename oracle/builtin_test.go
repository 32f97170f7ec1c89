package oracle_test

import (
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
)

const app = "http://localhost:3000"

// judged returns "oracle: message" for each cause in the last of the steps.
func judged(words configs.Suspicious, steps ...*gui.Step) []string {
	judge := oracle.Builtin(gui.NewScope([]string{app}, nil), words)
	var said []string
	for _, step := range steps {
		said = nil
		for _, v := range oracle.Causes(judge(step)) {
			said = append(said, v.Oracle+": "+v.Message)
		}
	}
	return said
}

func screen(text string) *gui.State {
	state := guitest.Tree(text)
	state.Address, state.Windows = app+"/orders", 1
	return state
}

// click is a click on the first widget of a screen, after which more is shown and events happen.
func click(first, more string, events ...gui.Event) *gui.Step {
	before := screen(first)
	return &gui.Step{
		Before: before, Action: gui.Action{Kind: gui.Click, Target: before.Root.Children[0]},
		Outcome: gui.Outcome{State: screen(first + "\n" + more), Events: events},
	}
}

func answer(purpose gui.Purpose, address string, status int) gui.Event {
	return gui.Event{Kind: gui.Requested, Request: &gui.Request{Method: "GET", URL: address, Purpose: purpose, Status: status}}
}

func threw(message, file string) gui.Event {
	return gui.Event{Kind: gui.Threw, Message: message, Stack: []gui.Call{{Function: "save", File: file, Line: 3, Column: 1}}}
}

func TestEvents(t *testing.T) {
	const button, link = `button "Save"`, `link "Help" link=` + app + `/help`
	logged := gui.Event{Kind: gui.Logged, Level: "error", Message: "could not save"}
	blocked := gui.Event{Kind: gui.Blocked, Request: &gui.Request{Method: "POST", URL: "https://api.example.com/", Purpose: gui.ForData}}
	for name, c := range map[string]struct {
		step *gui.Step
		want []string
	}{
		"a crash":                  {click(button, "", gui.Event{Kind: gui.Crashed, Message: "it died"}), []string{"crash: it died"}},
		"a freeze":                 {click(button, "", gui.Event{Kind: gui.Froze, Message: "stuck", Stack: threw("", app+"/a.js").Stack}), []string{"freeze: stuck in save"}},
		"an error":                 {click(button, "", threw("TypeError: x\nmore", app+"/a.js")), []string{"uncaught-error: TypeError: x"}},
		"one error twice":          {click(button, "", threw("Error: row 1", app+"/a.js"), threw("Error: row 2", app+"/a.js")), []string{"uncaught-error: Error: row 1"}},
		"a third party's error":    {click(button, "", threw("TypeError: x", "https://cdn.example.net/ads.js")), nil},
		"an error from our block":  {click(button, "", blocked, threw("TypeError: Failed to fetch", app+"/a.js"), logged), nil},
		"an error beside a block":  {click(button, "", blocked, threw("RangeError: x", app+"/a.js")), []string{"uncaught-error: RangeError: x"}},
		"a library that is absent": {click(button, "", answer(gui.ForScript, "https://cdn.example.net/maps.js", 0), threw("ReferenceError: maps is not defined", app+"/a.js")), nil},
		"a logged error":           {click(button, "", logged), []string{"console-error: could not save"}},
		"a logged denial":          {click(button, "", gui.Event{Kind: gui.Logged, Level: "error", Message: "NotAllowedError: Read permission denied."}), nil},
		"a logged refusal":         {click(button, "", answer(gui.ForData, app+"/save", 422), logged), nil},
		"a 500":                    {click(button, "", answer(gui.ForData, app+"/save?n=1", 500)), []string{"server-error: GET /save?n=1 answered 500"}},
		"a 500 on another port":    {click(button, "", answer(gui.ForData, "http://127.0.0.1:9/save", 503)), []string{"server-error: GET /save answered 503"}},
		"a third party's 500":      {click(button, "", answer(gui.ForData, "https://api.example.com/", 500)), nil},
		"a favicon's 500":          {click(button, "", answer(gui.ForResource, app+"/favicon.ico", 500)), nil},
		"a 500 and its symptoms": {
			click(button, `text "Unexpected error"`, answer(gui.ForData, app+"/save", 500), threw("SyntaxError: not JSON", app+"/a.js"), logged),
			[]string{"server-error: GET /save answered 500"},
		},
		"a broken link":       {click(link, "", answer(gui.ForPage, app+"/help", 404)), []string{"broken-link: GET /help answered 404"}},
		"a guarded link":      {click(link, "", answer(gui.ForPage, app+"/help", 403)), nil},
		"a lookup that fails": {click(button, "", answer(gui.ForData, app+"/users/ann", 404)), nil},
	} {
		if got := judged(configs.Suspicious{}, c.step); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAScriptThatDataBreaksIsOneCause(t *testing.T) {
	broken := func(token, page string, line, column int) gui.Event {
		return gui.Event{Kind: gui.Threw, Message: "SyntaxError: Unexpected identifier '" + token + "'", Stack: []gui.Call{{File: app + page, Line: line, Column: column}}}
	}
	step := click(`button "Save"`, "", broken("Hara", "/", 35, 20), broken("Neil", "/index.php?id=2", 35, 31), broken("Hara", "/", 90, 20))
	if got := judged(configs.Suspicious{}, step); len(got) != 2 {
		t.Errorf("got %q", got)
	}
}

func TestBlankPage(t *testing.T) {
	goes := func(to string, events ...gui.Event) []string {
		step := click(`button "Save"`, "", events...)
		step.State = screen(to)
		return judged(configs.Suspicious{}, step)
	}
	if got := goes(`group`); !slices.Equal(got, []string{"blank-page: the page at /orders is blank"}) {
		t.Errorf("an empty page gave %q", got)
	}
	export := answer(gui.ForPage, app+"/export.txt", 200)
	export.Request.MediaType = "text/plain"
	if got := slices.Concat(goes(`image`), goes(`text "Bye"`), goes(`group`, export)); got != nil {
		t.Errorf("a picture, a word and an empty text file gave %q", got)
	}
}

func TestAFoldersListingIsNotTheApps(t *testing.T) {
	const folder = "file:///site/"
	step := click(`link "Home" link=`+folder, "", threw("ReferenceError: addRow is not defined", folder))
	step.State = screen(`group`)
	step.State.Address = folder
	if got := judged(configs.Suspicious{}, step); got != nil {
		t.Errorf("a listing gave %q", got)
	}
}

func TestSuspiciousText(t *testing.T) {
	for shown, suspicious := range map[string]bool{
		`text "Total: $NaN"`:                                            true,
		`text "undefined" class=span.name.undefined`:                    true,
		`text "Took NaNms"`:                                             true,
		`text "NaNh NaNm left"`:                                         true,
		`text "Error logging in"`:                                       true,
		`text "Error handling the payment"`:                             true,
		`text "Hello, undefined!"`:                                      true,
		`textbox "City" value="undefined"`:                              true,
		`cell "To: [object Object]"`:                                    true,
		`text "Due Invalid Date"`:                                       true,
		`text "Unexpected error while saving"`:                          true,
		`text "There was a problem with the order"`:                     true,
		`text "Error: connection lost"`:                                 true,
		`text "java.lang.NullPointerException"`:                         true,
		`code "TypeError: x at save (http://localhost:3000/a.js:3:9)"`:  true,
		`text "Warning: Undefined variable $a in /www/a.php on line 3"`: true,
		"dialog\n  heading \"Error\"":                                   true,

		`text "Nancy bakes naan in Nantes"`:                     false,
		`text "The result is undefined for zero"`:               false,
		`text "Handle undefined names in the header"`:           false,
		`text "Guard against NaN widths"`:                       false,
		`text "undefined" class=span.value.type-null`:           false,
		`code "let total = NaN"`:                                false,
		`textbox "Notes" type=multiline value="x = undefined"`:  false,
		`text "An exception is a problem that stops a program"`: false,
		`link "Error log (0)"`:                                  false,
		`menuitem "Server error"`:                               false,
		`heading "Handling errors"`:                             false,
		`text "Error: enter an age from 1 to 120"`:              false,
		`text "Error reporting is now enabled"`:                 false,
		`text "Problem solving"`:                                false,
		`text "No problem!"`:                                    false,
	} {
		if got := judged(configs.Suspicious{}, click(`button "Save"`, shown)); (got != nil) != suspicious {
			t.Errorf("%s gave %q", shown, got)
		}
	}
}

func TestAChangeLogMaySpeakOfLeaks(t *testing.T) {
	const entry = "list\n  listitem \"Stop sending NaN as the length\"\n"
	for shown, faults := range map[string]int{
		"heading \"Release notes\"\nheading \"2.1\"\n" + entry:              0,
		"heading \"Activity\"\n" + entry:                                    1,
		entry + `heading "Release notes"`:                                   1,
		"heading \"Release notes\"\nlist\n  listitem \"Version undefined\"": 1,
	} {
		if said := judged(configs.Suspicious{}, click(`button "Help"`, shown)); len(said) != faults {
			t.Errorf("%s gave %q", shown, said)
		}
	}
}

func TestAParserMayRefuseWhatWasEntered(t *testing.T) {
	const editor, complaint = `textbox "Data" type=multiline`, `text "SyntaxError: Unexpected end of JSON input"`
	for name, c := range map[string]struct {
		step   *gui.Step
		faults int
	}{
		"what was entered":         {click(editor, complaint), 0},
		"in the app's words":       {click(editor, `text "Error: not a JSON array"`), 0},
		"what was fetched":         {click(editor, complaint, answer(gui.ForData, app+"/orders", 200)), 1},
		"with nowhere to enter it": {click(`button "Load"`, complaint), 1},
		"another error":            {click(editor, `text "TypeError: rows is not iterable"`), 1},
	} {
		if said := judged(configs.Suspicious{}, c.step); len(said) != c.faults {
			t.Errorf("%s gave %q", name, said)
		}
	}
}

func TestSuspiciousTextInContext(t *testing.T) {
	typing := click(`textbox "Find"`, "")
	typing.Action.Kind, typing.Action.Text = gui.Enter, "NaN"
	if got := judged(configs.Suspicious{}, typing, click(`button "Go"`, `text "Nothing matches NaN"`)); got != nil {
		t.Errorf("an echo gave %q", got)
	}

	toast := click(`button "Save"`, "")
	toast.Glimpses = []*gui.State{screen("button \"Save\"\ntext \"Unexpected error\"")}
	if got := judged(configs.Suspicious{}, toast); len(got) != 1 {
		t.Errorf("a message that has gone again gave %q", got)
	}

	article := click(`link "Manual" link=`+app+`/manual`, `heading "When an unexpected error occurs"`)
	article.Cost.Loads = 1
	if got := judged(configs.Suspicious{}, article); got != nil {
		t.Errorf("a page that was browsed to gave %q", got)
	}

	const sample = "button \"Search\"\ntext \"Something went wrong\" class=error-page"
	redrawn := click(sample, "")
	redrawn.State, redrawn.Cost.Loads = screen("window id=90\n  text \"Something went wrong\" class=error-page id=91"), 1
	if got := judged(configs.Suspicious{}, redrawn); got != nil {
		t.Errorf("a page that was only drawn again gave %q", got)
	}

	framed := click(`link "Manual" link=`+app+`/manual`, `text "Something went wrong" class=error-page`, answer(gui.ForFrame, app+"/manual", 200))
	if got := judged(configs.Suspicious{}, framed); got != nil {
		t.Errorf("a page that was browsed to in a frame gave %q", got)
	}

	pattern := func(text string) []configs.Pattern {
		p, _ := configs.ParsePattern(text)
		return []configs.Pattern{p}
	}
	words := configs.Suspicious{Add: pattern("out of stock"), Excuse: pattern("unknown error rate")}
	if got := judged(words, click(`button "Save"`, "text \"Out of stock\"\ntext \"Unknown error rate\"")); !slices.Equal(got, []string{"suspicious-text: Out of stock"}) {
		t.Errorf("the user's words gave %q", got)
	}
}

func TestTheSystemsRefusalIsNoFaultOfAProgram(t *testing.T) {
	for shown, suspicious := range map[string]bool{
		`text "Error opening file /etc/a: Read-only file system"`: false,
		`text "Error creating directory /run: File exists"`:       false,
		`text "Error opening the document"`:                       true,
	} {
		step := click(`button "Save"`, shown)
		if judged(configs.Suspicious{}, step) == nil {
			t.Errorf("%s is excused on a page", shown)
		}
		step.State.Address = ""
		if got := judged(configs.Suspicious{}, step); (got != nil) != suspicious {
			t.Errorf("%s gave %q", shown, got)
		}
	}
}

func TestALinkThatIsNamedForAnErrorLeadsToNone(t *testing.T) {
	for first, faults := range map[string]int{`link "Error messages"`: 0, `link "Plugins"`: 1} {
		if said := judged(configs.Suspicious{}, click(first, `text "Error loading the library"`)); len(said) != faults {
			t.Errorf("after %s: %q", first, said)
		}
	}
}

func TestAScriptThatServesAWholeAppHasAFindingForEachAction(t *testing.T) {
	said := judged(configs.Suspicious{}, click(`button "Save"`, "",
		answer(gui.ForData, app+"/index.php?action=import&table=a", 500),
		answer(gui.ForData, app+"/?action=import&table=b", 500),
		answer(gui.ForData, app+"/index.php?action=insert&table=a", 500)))
	if len(said) != 2 {
		t.Errorf("got %q", said)
	}
}

func TestARootThatGoesByTheNamesOfParametersHasAFindingForEach(t *testing.T) {
	said := judged(configs.Suspicious{}, click(`button "Save"`, "",
		answer(gui.ForData, app+"/?db=a&edit=orders", 500),
		answer(gui.ForData, app+"/?edit=notes&db=b&where[id]=1", 500),
		answer(gui.ForData, app+"/?db=a&export=orders", 500),
		answer(gui.ForData, app+"/orders", 500),
		answer(gui.ForData, app+"/orders?sort=date", 500)))
	if len(said) != 3 {
		t.Errorf("got %q", said)
	}
}
