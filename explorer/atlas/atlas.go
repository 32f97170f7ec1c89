package atlas

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	mostScreens = 2000
	mostWays    = 20 // out of one screen

	// A picture takes as long as seven steps, so one for this many costs about 2% of a run.
	// Steps are counted, not timed, so that a seed takes the same pictures each time.
	stepsPerPicture = 300
	stepsPerLoad    = 6
	freePictures    = 12
	mostPictures    = 60
)

// An App is the app that is being explored.
type App interface {
	Mask(text string) string
	Picture(ctx context.Context, w *gui.Widget) ([]byte, *gui.Rect)
}

// Options say what an atlas may do, and what the user has ruled out.
type Options struct {
	Scope    *gui.Scope
	Avoids   func(*gui.State, *gui.Widget) bool
	Pictures bool
}

// An Atlas grows with each step. One goroutine at a time may use it.
type Atlas struct {
	// Screens are in the order in which they were found.
	Screens   []*Screen
	Discovery Discovery

	app     App
	options Options
	byName  map[name]*Screen
	here    *Screen
	// left has the screen on which each other copy of the app is.
	left map[App]*Screen
	// credit is in steps, and pays for pictures.
	credit, pictures int
	gaps             gaps
}

// A Screen is a page or a dialog, whatever data it shows.
type Screen struct {
	// Number is its place in Atlas.Screens.
	Number int `json:"-"`
	// Title is the heading that it had at first, and Path its address with * for each id.
	Title  string `json:"title"`
	Path   string `json:"path"`
	Dialog bool   `json:"dialog,omitempty"`
	Steps  int    `json:"steps"`
	// Picture is a JPEG, if the budget allowed one.
	Picture []byte `json:"picture,omitempty"`
	Ways    []Way  `json:"-"`
	// Findings has the ids of those first met here.
	Findings []string `json:"findings,omitempty"`
}

func (s *Screen) lacksWayTo(to *Screen) bool {
	return s != to && len(s.Ways) < mostWays && !slices.ContainsFunc(s.Ways, func(way Way) bool { return way.To == to })
}

// A Way leads from one screen to another, by the action that first took it.
type Way struct {
	To     *Screen
	Action string
}

// New returns an empty atlas.
func New(app App, options Options) *Atlas {
	return &Atlas{app: app, options: options, byName: map[name]*Screen{}, left: map[App]*Screen{}, credit: freePictures * stepsPerPicture, gaps: newGaps()}
}

// Follow turns to another copy of the app, as each worker has its own.
func (a *Atlas) Follow(app App, scope *gui.Scope) {
	a.left[a.app] = a.here
	a.app, a.here, a.options.Scope = app, a.left[app], scope
}

// Record takes in a step while the app still shows its outcome, with the ids of the findings that are new in it.
func (a *Atlas) Record(step *gui.Step, findings []string) {
	from := a.here
	if step.Before == nil {
		from = nil
	}
	if from == nil || step.Before.Root != step.State.Root || step.Before.Address != step.State.Address {
		a.here = a.screenOf(step.State)
	}
	if at := from; len(findings) > 0 {
		if at == nil {
			at = a.here
		}
		at.Findings = append(at.Findings, findings...)
	}
	if from != nil && step.Action.Kind != "" {
		from.Steps++
		a.credit += 1 + stepsPerLoad*step.Cost.Loads
		a.link(from, step.Action)
	}
	a.noteGaps(step, from)
	a.photograph(step)
}

// Visit notes that an action was chosen in one of the model's states.
func (a *Atlas) Visit(state uint64, elapsed time.Duration) { a.Discovery.visit(state, elapsed) }

func (a *Atlas) screenOf(state *gui.State) *Screen {
	n, title := nameOf(state)
	if screen := a.byName[n]; screen != nil {
		return screen
	}
	if len(a.Screens) >= mostScreens {
		return cmp.Or(a.here, a.Screens[0])
	}
	return a.add(n, a.text(title), a.text(n.path))
}

func (a *Atlas) add(n name, title, path string) *Screen {
	screen := &Screen{Number: len(a.Screens), Title: title, Path: path, Dialog: n.dialog}
	a.byName[n], a.Screens = screen, append(a.Screens, screen)
	return screen
}

func (a *Atlas) link(from *Screen, action gui.Action) {
	// Where these lead depends on the way there.
	if action.Kind == gui.Back || action.Kind == gui.Forward || !from.lacksWayTo(a.here) {
		return
	}
	words := string(action.Kind)
	if action.Target != nil && action.Target.Name() != "" {
		words += " “" + a.text(action.Target.Name()) + "”"
	} else if action.Kind == gui.Press {
		words += " " + action.Text
	}
	from.Ways = append(from.Ways, Way{a.here, words})
}

func (a *Atlas) photograph(step *gui.Step) {
	if !a.options.Pictures || a.here.Picture != nil || a.credit < stepsPerPicture || a.pictures >= mostPictures ||
		step.Ended() || step.State.NativeDialog() != nil || oracle.IsBlank(step.State) {
		return
	}
	a.credit -= stepsPerPicture
	a.pictures++
	// Every call to a session has a deadline of its own.
	a.here.Picture, _ = a.app.Picture(context.Background(), nil)
}

// text makes some of the app's text fit to keep. It is masked first, since half a secret would not be recognised.
func (a *Atlas) text(text string) string {
	const longest = 120
	text = a.app.Mask(text)
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
