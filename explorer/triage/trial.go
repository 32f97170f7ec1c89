package triage

import (
	"context"
	"iter"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/oracle"
)

// Costs are counted in steps.
const (
	startCost  = 8
	freezeCost = 200
)

// A flaky fault gets so many chances to show in each shorter script.
const flakyAttempts = 4

// A trial is the work on one finding.
type trial struct {
	*bench
	finding *Finding
	save    func(*Finding)
	filmed  bool

	// yield waits for the trial's next turn. spent is the cost of its replays, and asked that of the next.
	yield        func(bid int) bool
	spent, asked int
	over         bool

	// best is the shortest script that has shown the fault if recurred is set, and else the finding's own.
	best     script
	recurred bool
	// tried has the scripts that did not show the fault, each in so many attempts.
	tried    map[string]outcome
	attempts int
	// keptData is set if a replay was spared the restoring of the server's data, and strict once none may be.
	keptData, strict bool
}

// A script is a route, with what came of replaying it at the real pace.
type script struct {
	way            route
	shown, replays int
	lost           error
	// failed is set if it could not be replayed at all.
	failed bool
}

func newTrial(b *bench, f *Finding, save func(*Finding), filmed bool) *trial {
	return &trial{bench: b, finding: f, save: save, filmed: filmed, best: script{way: f.route}, tried: map[string]outcome{}, attempts: 1}
}

func (s *Store) newRunner() *runner.Runner {
	r := runner.New(s.env)
	r.Protocol = s.env.Scripts.Wrap(r.Protocol)
	return r
}

// work shrinks and confirms the finding. Before each replay it yields a bid, of which the lowest goes first.
func (t *trial) work(ctx context.Context) iter.Seq[int] {
	return func(yield func(int) bool) {
		t.yield = yield
		for original := t.best; !t.over; clear(t.tried) {
			t.shrink(ctx)
			t.confirm(ctx)
			switch best := t.best; {
			case best.failed:
				return
			case t.keptData && !t.strict && (best.shown == 0 || !t.recurred):
				// The server is changed by more than what is written to it.
				t.strict, t.recurred, t.best = true, false, original
			case 0 < best.shown && best.shown < best.replays && t.attempts == 1 && len(best.way.moves) > 1:
				// Shorter scripts may have missed it by chance.
				t.attempts = flakyAttempts
			default:
				return
			}
		}
	}
}

// An urgency weighs a replay against those of other findings.
type urgency int

const (
	// proving is the first replay at the real pace of a script that has shown the fault.
	proving   urgency = 0
	searching urgency = 2
	// shortening is for a script that is still long, and polishing for one that is not.
	shortening urgency = 3
	polishing  urgency = 8
	repeating  urgency = 12
)

// await waits for the turn to replay a route, and reports whether it came.
func (t *trial) await(way route, weight urgency) bool {
	t.asked = t.costOf(way)
	if t.finding.Oracle == oracle.Freeze {
		weight = max(weight, searching)
	}
	t.spent += t.asked
	t.over = t.over || !t.yield(t.spent*int(weight))
	return !t.over
}

// costOf counts the long wait that each replay of a freeze is.
func (t *trial) costOf(way route) int {
	if t.finding.Oracle == oracle.Freeze {
		return freezeCost + len(way.moves)
	}
	return startCost + len(way.moves)
}

func (t *trial) isTheFault(verdict oracle.Verdict) bool { return verdict.ID() == t.finding.ID }
