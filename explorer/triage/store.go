package triage

import (
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

// MostFindings bounds a run's output. An app with more has a cause that varies its message.
const MostFindings = 2000

// These bound what a finding keeps of its step.
const (
	mostEvents  = 50
	mostCalls   = 20
	longestText = 2000
)

// A Store holds the findings of one run.
type Store struct {
	// Baseline has the severity of each finding of an earlier run, by its id.
	Baseline map[string]oracle.Severity

	env   runner.Environment
	start time.Time
	// save is told of each finding when it is first seen, and whenever its script or status changes.
	save     func(*Finding)
	findings map[string]*Finding
	full     bool
	// histories is by origin, and memories has each runner's present sequence.
	histories map[string]*history
	memories  map[*runner.Runner]*memory
}

// NewStore returns an empty store.
func NewStore(env runner.Environment, save func(*Finding)) *Store {
	return &Store{
		env: env, start: time.Now(), save: save,
		findings: map[string]*Finding{}, histories: map[string]*history{}, memories: map[*runner.Runner]*memory{},
	}
}

// Findings lists the findings, worst first.
func (s *Store) Findings() []*Finding {
	findings := make([]*Finding, 0, len(s.findings))
	for _, finding := range s.findings {
		findings = append(findings, finding)
	}
	slices.SortFunc(findings, Compare)
	return findings
}

// Record must be told of each step of a runner. It files the verdicts, and returns the findings that are new.
func (s *Store) Record(r *runner.Runner, step *gui.Step, verdicts []oracle.Verdict) []*Finding {
	var news []*Finding
	trail, memory := r.Trail(), s.remember(r, step)
	for _, verdict := range oracle.Causes(verdicts) {
		severity, counts := s.env.Weigh(verdict)
		if !counts {
			continue
		}
		id := verdict.ID()
		finding := s.findings[id]
		if finding == nil {
			if s.isFull() {
				continue
			}
			finding = &Finding{ID: id, Status: Unconfirmed, FirstSeen: time.Since(s.start), OriginalSteps: len(trail.Moves)}
			// What was only a warning then is news as an error.
			finding.Severity, finding.Known = severity, s.Baseline[id] == severity || s.Baseline[id] == oracle.Error
			s.findings[id] = finding
			news = append(news, finding)
		}
		finding.Count++
		// A trail on data that earlier sequences have changed may lead nowhere once that is restored.
		fresh := r.Settings.ResetEachSequence || r.Settings.Start+r.Settings.Reset == "" || !memory.inherits()
		shorter := finding.Count == 1 || fresh && 2*len(trail.Moves) < len(finding.route.moves)
		// Naming a trail is dear, so of a fault that is met again and again, ever fewer occurrences are looked at.
		if shorter || bits.OnesCount(uint(finding.Count)) == 1 { //nolint:gosec // a count is not negative
			finding.keep(memory.recall(verdict.Message, fresh))
		}
		if shorter {
			finding.show(routeOf(trail).moved(memory.origin, originOf(s.env.Settings.Target)), verdict, step, r.Mask)
			s.save(finding)
		}
	}
	return news
}

func (s *Store) remember(r *runner.Runner, step *gui.Step) *memory {
	if step.Before == nil || s.memories[r] == nil {
		origin := originOf(r.Settings.Target)
		if s.histories[origin] == nil {
			s.histories[origin] = newHistory(origin)
		}
		s.memories[r] = &memory{history: s.histories[origin], trail: r.Trail()}
	}
	s.memories[r].see(step)
	return s.memories[r]
}

func (s *Store) isFull() bool {
	if len(s.findings) >= MostFindings && !s.full {
		s.full = true
		s.env.Log.Warn("This run keeps no more findings. Ignore the noisy ones in the settings, and run again")
	}
	return s.full
}

// show makes an occurrence the one that the finding shows.
func (f *Finding) show(way route, verdict oracle.Verdict, step *gui.Step, mask func(string) string) {
	keep := func(text string) string {
		text = mask(text)
		return strings.ToValidUTF8(strings.Clone(text[:min(len(text), longestText)]), "")
	}
	verdict.Severity = f.Severity
	if verdict.Widget != nil {
		// Its descendants may be a whole page.
		widget := *verdict.Widget
		widget.Children = nil
		verdict.Widget = &widget
	}
	verdict.Stack = slices.Clone(verdict.Stack[:min(len(verdict.Stack), mostCalls)])
	for i := range verdict.Stack {
		call := &verdict.Stack[i]
		call.Function, call.File, call.Code = keep(call.Function), keep(call.File), keep(call.Code)
	}
	f.route, f.Verdict, f.Events = way, verdict, nil
	for _, event := range step.Events {
		if r := event.Request; r != nil {
			if r.Status < 400 && (r.Purpose == gui.ForResource || r.Purpose == gui.ForScript) {
				continue
			}
			event.Request = new(*r)
			event.Request.URL = keep(r.URL)
		}
		event.Message, event.Stack = keep(event.Message), nil
		if f.Events = append(f.Events, event); len(f.Events) == mostEvents {
			break
		}
	}
}
