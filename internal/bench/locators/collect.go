package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

//go:embed page/page.js
var pageSource string

// A screen is a page as it was found, and after each change.
type screen struct {
	Address string
	Found   view
	Changed []view
}

// A view is a widget tree with the truth about it.
type view struct {
	Change string
	Root   *gui.Widget
	// Marks has the number of each widget's element, which a change keeps.
	Marks map[gui.ID]int
	// XPaths has, for each element as found, the element that its recorded XPath
	// now leads to: 0 for none, and -1 for a new one.
	XPaths []int
	// Only is the one element that the change was about, if it is not 0.
	Only int
}

func collectAll(ctx context.Context, apps []string, perApp int, random *rand.Rand) ([]*screen, error) {
	if len(apps) == 0 {
		return nil, errors.New("give the address of a running app, or a script that opens one")
	}
	var all []*screen
	for _, app := range apps {
		screens, err := collect(ctx, app, perApp, random)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", app, err)
		}
		fmt.Fprintf(os.Stderr, "%s: %d screens\n", app, len(screens))
		all = append(all, screens...)
	}
	return all, nil
}

// collect walks through an app, and takes each screen that has enough new widgets.
func collect(ctx context.Context, app string, count int, random *rand.Rand) ([]*screen, error) {
	b, err := newBrowser(ctx, app, wide)
	if err != nil {
		return nil, err
	}
	defer b.plugin.Close()
	second, err := newBrowser(ctx, app, narrow)
	if err != nil {
		return nil, err
	}
	defer second.plugin.Close()

	const stepsPerScreen, enoughNews = 15, 3
	var screens []*screen
	seen := map[string]bool{}
	for step := 0; step < count*stepsPerScreen && len(screens) < count && ctx.Err() == nil; step++ {
		var news []string
		for _, w := range usable(b.state.Root) {
			if name := w.Class + w.Name(); !seen[name] {
				news = append(news, name)
			}
		}
		if len(news) >= enoughNews {
			for _, name := range news {
				seen[name] = true
			}
			s, err := take(ctx, b, second, random)
			if err != nil {
				fmt.Fprintf(os.Stderr, "left out %s: %v\n", b.state.Address, err)
			} else {
				screens = append(screens, s)
			}
		}
		// Starting over gets out of dead ends, and logs in again.
		if step%stepsPerScreen == stepsPerScreen-1 {
			err = b.restart(ctx)
		} else {
			err = wander(ctx, b, random)
		}
		if err != nil {
			return nil, err
		}
	}
	return screens, ctx.Err()
}

func wander(ctx context.Context, b *browser, random *rand.Rand) error {
	actions := b.actions(random)
	if len(actions) == 0 {
		return b.restart(ctx)
	}
	action := actions[random.IntN(len(actions))]
	err := b.perform(ctx, action)
	if err == nil && action.Kind == gui.Enter {
		err = b.perform(ctx, gui.Action{Kind: gui.Press, Text: "Enter"})
	}
	if errors.Is(err, gui.ErrUnusable) {
		_, err = b.observe(ctx)
	}
	if err != nil {
		return b.restart(ctx)
	}
	return nil
}

func usable(root *gui.Widget) []*gui.Widget {
	return slices.DeleteFunc(slices.Collect(root.All()), func(w *gui.Widget) bool {
		return w == root || !w.Usable() || w.Offers == 0
	})
}

// take reads the screen, then makes and undoes each change in turn.
func take(ctx context.Context, b, second *browser, random *rand.Rand) (*screen, error) {
	s := &screen{Address: b.state.Address}
	var outline string
	var err error
	if s.Found, outline, err = begin(ctx, b); err != nil {
		return nil, err
	}
	for _, change := range []string{"reorder rows", "add rows", "remove rows", "add wrappers", "rename"} {
		v, err := changed(ctx, b, change, random.IntN(1<<30), nil)
		if err != nil {
			return nil, err
		}
		// A widget keeps its ID, and so its mark, even if it was hidden while the marks were shown.
		maps.Copy(v.Marks, s.Found.Marks)
		s.Changed = append(s.Changed, v)
	}
	for _, w := range victims(s.Found, random) {
		v, err := changed(ctx, b, "remove the target", s.Found.Marks[w.ID], s.Found.Marks)
		if err != nil {
			return nil, err
		}
		v.Only = s.Found.Marks[w.ID]
		s.Changed = append(s.Changed, v)
	}
	// Another window shows the same elements only if the address alone leads to them.
	if err := second.perform(ctx, gui.Action{Kind: gui.Open, Text: s.Address}); err == nil {
		if v, same, err := begin(ctx, second); err == nil && same == outline {
			v.Change = "narrow the window"
			s.Changed = append(s.Changed, v)
		}
	}
	_, err = b.observe(ctx)
	return s, err
}

// victims picks the widgets to remove one by one, first those with a look-alike.
func victims(found view, random *rand.Rand) []*gui.Widget {
	const count = 10
	uses := map[string]int{}
	for w := range found.Root.All() {
		uses[w.Name()]++
	}
	widgets := slices.DeleteFunc(usable(found.Root), func(w *gui.Widget) bool { return found.Marks[w.ID] == 0 })
	random.Shuffle(len(widgets), func(i, j int) { widgets[i], widgets[j] = widgets[j], widgets[i] })
	slices.SortStableFunc(widgets, func(a, b *gui.Widget) int { return min(uses[b.Name()], 2) - min(uses[a.Name()], 2) })
	return widgets[:min(count, len(widgets))]
}

// begin numbers the page's elements, and returns an outline that is the same for the same elements.
func begin(ctx context.Context, b *browser) (v view, outline string, err error) {
	if err := b.evaluate(ctx, pageSource+";study.outline", &outline); err != nil {
		return view{}, "", err
	}
	v, err = read(ctx, b, nil)
	return v, outline, err
}

func changed(ctx context.Context, b *browser, change string, number int, marks map[gui.ID]int) (view, error) {
	if err := b.evaluate(ctx, fmt.Sprintf("study.change(%q, %d)", change, number), nil); err != nil {
		return view{}, err
	}
	v, err := read(ctx, b, marks)
	v.Change = change
	return v, errors.Join(err, b.evaluate(ctx, "study.undo()", nil))
}

// read takes a view. Unless the marks are known, it reads a second time while
// each element shows its number as a tooltip.
func read(ctx context.Context, b *browser, marks map[gui.ID]int) (view, error) {
	state, err := b.observe(ctx)
	if err != nil {
		return view{}, err
	}
	v := view{Root: state.Root, Marks: marks}
	if err := b.evaluate(ctx, "study.followXPaths()", &v.XPaths); err != nil || marks != nil {
		return v, err
	}
	if err := b.evaluate(ctx, "study.showMarks()", nil); err != nil {
		return v, err
	}
	if state, err = b.observe(ctx); err != nil {
		return v, err
	}
	v.Marks = map[gui.ID]int{}
	for w := range state.Root.All() {
		if number, ok := strings.CutPrefix(w.Tooltip, "mark "); ok {
			v.Marks[w.ID], _ = strconv.Atoi(number)
		}
	}
	return v, b.evaluate(ctx, "study.undo()", nil)
}
