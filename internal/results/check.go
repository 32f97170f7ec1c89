package results

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/oracle"
)

// An id becomes part of a file's name.
var wellFormedID = regexp.MustCompile(`^\w[\w-]{0,63}$`)

// check refuses what no run writes, so that nothing after it has to.
func (r Result) check() error {
	if !areCounts(r.Steps, r.States, r.Sequences, r.Troubles, int(r.Seconds)) {
		return errors.New("a figure is out of range")
	}
	for _, part := range r.parts("") {
		if part.Shard != (Shard{}) && part.Shard.Check() != nil {
			return part.Shard.Check()
		}
	}
	for _, f := range r.Findings {
		if err := checkFinding(f.ID, f.Severity, f.Status); err != nil {
			return err
		}
		if !areCounts(f.Count, f.Steps, f.OriginalSteps, int(f.FirstSeenSeconds)) || !slices.Contains([]string{"", New, Known}, f.Baseline) {
			return fmt.Errorf("finding %s has a value that is out of range", f.ID)
		}
	}
	for _, f := range r.Earlier {
		if err := checkFinding(f.ID, f.Severity, f.Status); err != nil {
			return err
		}
		if !slices.Contains(fates(), f.Fate) {
			return fmt.Errorf("finding %s has the fate %.20q", f.ID, f.Fate)
		}
	}
	return nil
}

func checkFinding(id, severity, status string) error {
	statuses := []triage.Status{triage.Confirmed, triage.Flaky, triage.Unconfirmed, triage.Unreproduced, triage.Blocked}
	switch {
	case !wellFormedID.MatchString(id):
		return fmt.Errorf("%.80q is not a finding's id", id)
	case severity != string(oracle.Error) && severity != string(oracle.Warning):
		return fmt.Errorf("finding %s has the severity %.20q", id, severity)
	case !slices.Contains(statuses, triage.Status(status)):
		return fmt.Errorf("finding %s has the status %.20q", id, status)
	default:
		return nil
	}
}

// areCounts leaves room for any number of them to be summed.
func areCounts(numbers ...int) bool { return slices.Min(numbers) >= 0 && slices.Max(numbers) < 1<<40 }
