package runner

import (
	"hash/maphash"
	"net/http"
	"slices"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// A Trail is what a sequence has done since it opened Address.
type Trail struct {
	Address string
	Moves   []Move
	// Bytes is about how much the trail's states keep alive.
	Bytes int

	// named has copies of the first moves. They hold no screens, so all findings of a sequence can share them.
	named []Move
	// shownBy has the move after which each widget last appeared.
	shownBy map[gui.ID]int
	// loadedBy is one more than the last move that loaded a page.
	loadedBy int
	// bookmark is the address of the page, if opening it would give that page again.
	bookmark bool
	unstable map[uint64]bool
	seed     maphash.Seed
}

// A Move is one action of a trail, with what a shrinker needs to know of it.
type Move struct {
	// Line is set by Trail.Name. It has no kind if the widget cannot be named.
	Line sequences.Step
	// Address is where the move began, if that can be opened.
	Address string
	// Needs has the moves that made this one's widgets appear.
	Needs []int
	// Target is the widget's id, or 0. Fills is set if the move gives it a value.
	Target gui.ID
	Fills  bool
	// Writes is set if the move sent something to a server. Idle is set if it had no effect to be seen.
	Writes, Idle bool
	// Loads is set if it loaded a page.
	Loads bool
	// Likeness is the widget's, if it has one.
	Likeness Likeness

	named  bool
	before *gui.State
	action gui.Action
	source *sequences.Step
}

// A Likeness is what a widget has in common with itself on another screen. It is zero for one without any name.
type Likeness struct {
	role        gui.Role
	name, field string
}

// LikenessOf returns a widget's likeness. The widget may be nil.
func LikenessOf(w *gui.Widget) Likeness {
	switch {
	case w != nil && w.Field != nil && w.Label+w.Field.Name != "":
		return Likeness{w.Role, w.Label, w.Field.Name}
	case w != nil && w.Field == nil && w.Name() != "":
		return Likeness{role: w.Role, name: w.Name()}
	default:
		return Likeness{}
	}
}

const mostUnstable = 50_000

func (t *Trail) add(step *gui.Step, source *sequences.Step) {
	if t.shownBy == nil {
		t.shownBy, t.unstable, t.seed, t.bookmark = map[gui.ID]int{}, map[uint64]bool{}, maphash.MakeSeed(), true
	}
	action, index := step.Action, len(t.Moves)
	move := Move{before: step.Before.Bare(), action: action, source: source, Fills: action.Kind.Needs() != 0, Loads: step.Cost.Loads > 0}
	move.Likeness = LikenessOf(action.Target)
	if t.bookmark && step.Before.Windows == 1 && step.Before.NativeDialog() == nil {
		move.Address = step.Before.Address
	}
	for _, w := range []*gui.Widget{action.Destination, action.Target, step.Before.NativeDialog()} {
		if w == nil {
			continue
		}
		move.Target = w.ID
		if by, ok := t.shownBy[w.ID]; ok {
			move.Needs = append(move.Needs, by)
		} else if t.loadedBy > 0 {
			move.Needs = append(move.Needs, t.loadedBy-1)
		}
	}
	for _, event := range step.Events {
		if r := event.Request; event.Kind == gui.Requested {
			move.Writes = move.Writes || r.Method != http.MethodGet
			// A download, or a pop-up, leaves the page as it was.
			if r.Purpose == gui.ForPage && move.Loads && step.State.Windows == 1 {
				t.bookmark = r.Method == http.MethodGet && r.Status == http.StatusOK
			}
		}
	}
	t.noteChanges(step, index)
	move.Idle = step.Before.Root == step.State.Root && len(step.Events) == 0
	t.Moves = append(t.Moves, move)
	t.Bytes += sizeOf(step)
}

func sizeOf(step *gui.Step) int {
	const perWidget = 300
	size := perWidget * step.Cost.Widgets
	for _, change := range step.Changes() {
		w := change.Now
		size += len(w.Label) + len(w.Text) + len(w.Value) + len(w.Link)
	}
	return size
}

func (t *Trail) noteChanges(step *gui.Step, index int) {
	if step.Cost.Loads > 0 {
		clear(t.shownBy)
		t.loadedBy = index + 1
		return
	}
	// Under a native dialog the screen is not seen, and has not appeared when it is seen again.
	resumed := step.Before.NativeDialog() != nil
	for _, change := range step.Changes() {
		was, now := change.Was, change.Now
		if now.Offers != 0 || now.Is(gui.Native) {
			_, known := t.shownBy[now.ID]
			if was == nil && (!resumed || !known) || was != nil && (was.Label != now.Label || was.Is(gui.Disabled) && !now.Is(gui.Disabled)) {
				t.shownBy[now.ID] = index
			}
		}
		if was != nil && was.Text != now.Text && len(t.unstable) < mostUnstable {
			t.unstable[maphash.String(t.seed, was.Text)], t.unstable[maphash.String(t.seed, now.Text)] = true, true
		}
	}
}

// Before returns the screen on which a move was made, until the move is named.
func (t *Trail) Before(index int) *gui.State { return t.Moves[index].before }

// Name gives each move its script line, and returns the moves so far. Naming is
// too dear to do for every step, so it waits until a script is needed. Callers must not change them.
func (t *Trail) Name() []Move {
	for i := len(t.named); i < len(t.Moves); i++ {
		t.named = append(t.named, t.Named(i))
	}
	return slices.Clip(t.named)
}

// Named returns one move, with its script line.
func (t *Trail) Named(index int) Move {
	move := &t.Moves[index]
	if move.named {
		return *move
	}
	line, err := sequences.Describe(move.before, move.action, func(text string) bool { return t.unstable[maphash.String(t.seed, text)] })
	switch {
	// A written line may hold variables, whose values must not be written down.
	case move.source != nil && (err != nil || hasVariables(move.source)):
		line = *move.source
	case err != nil:
		line = sequences.Step{}
	}
	move.Line, move.named = line, true
	move.before, move.action, move.source = nil, gui.Action{}, nil
	return *move
}

func hasVariables(line *sequences.Step) bool {
	for _, part := range sequences.Text(line.String()).Parts() {
		if part.Variable != "" {
			return true
		}
	}
	return false
}
