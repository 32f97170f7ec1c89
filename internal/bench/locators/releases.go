package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/clue"
)

const scripts, stepsPerScript = 10, 4

// compareReleases records seeded walks on the old release and follows each step
// on the new one. It prints each failure with its cause.
func compareReleases(ctx context.Context, oldApp, newApp string, random *rand.Rand, verbose bool) error {
	before, err := newBrowser(ctx, oldApp, wide)
	if err != nil {
		return err
	}
	defer before.plugin.Close()
	after, err := newBrowser(ctx, newApp, wide)
	if err != nil {
		return err
	}
	defer after.plugin.Close()

	replayed, followed := 0, 0
	for i := range scripts {
		if err := errors.Join(before.restart(ctx), after.restart(ctx)); err != nil {
			return err
		}
		lines, err := recordAndFollow(ctx, before, after, random)
		if verbose || err != nil {
			fmt.Printf("script %d\n  %s\n", i+1, strings.Join(lines, "\n  "))
		}
		if followed += len(lines); err != nil {
			followed--
			fmt.Printf("  FAILED: %v\n", err)
		} else {
			replayed++
		}
	}
	fmt.Printf("%d of %d scripts replay; %d of %d steps were followed\n", replayed, scripts, followed, followed+scripts-replayed)
	return nil
}

func recordAndFollow(ctx context.Context, before, after *browser, random *rand.Rand) (lines []string, err error) {
	for tries := 0; len(lines) < stepsPerScript && tries < 3*stepsPerScript; tries++ {
		// Whether a label was kept is a comparison of strings, in which clues have no say.
		kept := map[string]bool{}
		for _, w := range usable(after.state.Root) {
			kept[labelOf(w)] = w.Name() != ""
		}
		actions := slices.DeleteFunc(before.actions(random), func(a gui.Action) bool { return !kept[labelOf(a.Target)] })
		if len(actions) == 0 {
			break
		}
		action := actions[random.IntN(len(actions))]
		step, err := sequences.Describe(before.state, action, nil)
		if err != nil {
			return lines, err
		}
		if err := before.perform(ctx, action); errors.Is(err, gui.ErrUnusable) {
			continue
		} else if err != nil {
			return lines, err
		}
		err = followTo(ctx, after, step, action.Target)
		// The two addresses let a reader see whether the step did the same in both.
		lines = append(lines, fmt.Sprintf("%s  # %s, %s", step, before.state.Address, after.state.Address))
		if err != nil {
			return lines, err
		}
	}
	if len(lines) < stepsPerScript {
		return append(lines, "# no further step"), errors.New("the walk ran out of labels that were kept")
	}
	return lines, nil
}

// labelOf is what a release must keep of a widget. A number says nothing without
// the role: a counter in a link was not kept because a calendar shows that day.
func labelOf(w *gui.Widget) string {
	if strings.ContainsFunc(w.Name(), unicode.IsLetter) {
		return strings.ToLower(w.Name())
	}
	return string(w.Role) + " " + w.Name()
}

// followTo follows a step, which must lead to a widget with the label of the recorded one.
func followTo(ctx context.Context, b *browser, step sequences.Step, recorded *gui.Widget) error {
	action, err := step.Action(b.state, sequences.NewVariables(os.LookupEnv))
	if err != nil {
		return err
	}
	if got := action.Target.Name(); clue.Key(got) != clue.Key(recorded.Name()) {
		return fmt.Errorf("wrong widget: %q in place of %q", got, recorded.Name())
	}
	return b.perform(ctx, action)
}
