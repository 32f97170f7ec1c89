package server

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
)

const (
	// lateOutput is how long after a failed request a server may still log it, or exit.
	lateOutput = 100 * time.Millisecond
	// reloadPatience is how long a server may be away, as when it reloads, before it is taken for dead.
	reloadPatience = 5 * time.Second
)

// A Server is the app's side of a run. It is safe for concurrent use, and a nil one does nothing.
type Server struct {
	settings *configs.Settings
	target   *url.URL
	mask     func(string) string

	mu      sync.Mutex
	process *process
	// stopping has the groups of earlier processes that have yet to end.
	stopping sync.WaitGroup
	logs     []*logFile
	// used is set once a sequence may have changed the process's data.
	used bool
	// death is one that came between two steps, and that no step has reported.
	death []gui.Event
}

// An Error means that the app could not be started or reset.
type Error struct{ message string }

func (e *Error) Error() string { return e.message }

func (s *Server) fail(message string) error { return &Error{s.mask(message)} }

// New starts nothing yet. It returns nil if the settings ask nothing of the server. Errors pass through mask.
func New(settings *configs.Settings, mask func(string) string) (*Server, error) {
	target, err := url.Parse(settings.Target)
	switch {
	case err != nil:
		return nil, err
	case settings.ResetEachSequence && settings.Start+settings.Reset == "":
		return nil, fmt.Errorf("%s: reset-each-sequence needs reset or start", settings.Where("reset-each-sequence"))
	case settings.Start+settings.Reset == "" && len(settings.Logs) == 0:
		return nil, nil
	case settings.Start != "" && target.Scheme == "file":
		return nil, fmt.Errorf("%s: the target is a file, which needs no server; give the address that the command serves", settings.Where("start"))
	}
	s := &Server{settings: settings, target: target, mask: mask}
	for _, path := range settings.Logs {
		s.logs = append(s.logs, &logFile{path: path})
	}
	return s, nil
}

// Start starts the app unless it is running, and waits until it answers.
func (s *Server) Start(ctx context.Context) error {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.start(ctx)
}

// Prepare readies the app for a sequence. Before a replay, its data is restored.
func (s *Server) Prepare(ctx context.Context, replay bool) error {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.process != nil && s.isDead(ctx) {
		s.death = []gui.Event{s.bury(ctx)}
	}
	if replay {
		s.death = nil
	}
	restore := replay || s.settings.ResetEachSequence
	if restore && s.used && s.settings.Reset == "" {
		s.stop(ctx)
	}
	if err := s.start(ctx); err != nil {
		return err
	}
	if restore && s.settings.Reset != "" {
		if err := s.reset(ctx); err != nil {
			return err
		}
	}
	// What was logged before now is no step's doing.
	s.take()
	s.used = true
	return nil
}

func (s *Server) start(ctx context.Context) (err error) {
	if s.settings.Start == "" || s.process != nil {
		return nil
	}
	if s.listens(ctx) {
		return s.fail(fmt.Sprintf("something already answers at %s; stop it, or leave out start to test it as it is", s.target.Host))
	}
	if s.process, err = startProcess(s.settings.Start, s.folder("start")); err != nil {
		return s.fail("the start command could not be run: " + err.Error())
	}
	s.used = false
	if err = s.awaitAnswer(ctx); err != nil {
		s.stop(ctx)
	}
	return err
}

// folder is where a command runs: beside the settings file if it is written there, else the current one.
func (s *Server) folder(key string) string {
	if s.settings.IsFromFile(key) {
		return filepath.Dir(s.settings.File)
	}
	return ""
}

func (s *Server) reset(ctx context.Context) error {
	p, err := startProcess(s.settings.Reset, s.folder("reset"))
	if err != nil {
		return s.fail("the reset command could not be run: " + err.Error())
	}
	select {
	case <-p.Exited():
		if p.command.ProcessState.Success() {
			// It may have restarted a service, which must live on.
			p.release()
			return s.awaitReload(ctx)
		}
		err = s.fail(fmt.Sprintf("the reset command failed (%s)%s", p.ending(), p.output.last()))
	case <-time.After(s.settings.StartTimeout):
		err = s.fail(fmt.Sprintf("the reset command did not finish within %s; raise start-timeout%s", s.settings.StartTimeout, p.output.last()))
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	p.stop()
	return err
}

// awaitReload lets a server that watches its files get over a reset.
func (s *Server) awaitReload(ctx context.Context) error {
	if s.process != nil && s.isDead(ctx) {
		s.stop(ctx)
	}
	return s.start(ctx)
}

// Events returns what the server has printed and logged during a step, and its death.
// The step's own events say whether there is reason to wait for either.
func (s *Server) Events(ctx context.Context, step []gui.Event) []gui.Event {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	unanswered := slices.ContainsFunc(step, s.wentUnanswered)
	if (s.process != nil || len(s.logs) > 0) && (unanswered || slices.ContainsFunc(step, isServerError)) {
		time.Sleep(lateOutput)
	}
	dead := s.process != nil && (s.process.HasExited() || unanswered && s.isDead(ctx))
	death, printed := s.death, s.take()
	if s.death = nil; dead {
		death = []gui.Event{s.bury(ctx)}
	}
	// The death goes first, since a finding keeps only so many events.
	return append(death, printed...)
}

func isServerError(event gui.Event) bool {
	return event.Request != nil && event.Request.Status >= http.StatusInternalServerError
}

func (s *Server) wentUnanswered(event gui.Event) bool {
	if event.Kind != gui.Requested || event.Request.Status != 0 {
		return false
	}
	address, err := url.Parse(event.Request.URL)
	return err == nil && gui.Origin(address) == gui.Origin(s.target)
}

// isDead also knows a server that has died under a wrapper which lives on.
func (s *Server) isDead(ctx context.Context) bool {
	return s.process.HasExited() || !s.process.await(ctx, reloadPatience, s.listens) && ctx.Err() == nil
}

// bury stops what is left of a dead server, and returns the event of its death.
func (s *Server) bury(ctx context.Context) gui.Event {
	how := "the server stopped answering"
	if s.process.HasExited() {
		how = "the server ended (" + s.process.ending() + ")"
	}
	event := gui.Event{Kind: gui.Crashed, Message: how + s.process.output.last()}
	s.stop(ctx)
	return event
}

func (s *Server) take() (events []gui.Event) {
	var printed []string
	if s.process != nil {
		printed = s.process.output.take()
	}
	for _, log := range s.logs {
		printed = append(printed, log.take()...)
	}
	for _, line := range printed {
		events = append(events, gui.Event{Kind: gui.Printed, Message: line})
	}
	return events
}

// stop returns once the app can be started again: the command has ended, as has all
// that shared its output, and the port is free. Stragglers have their grace meanwhile.
func (s *Server) stop(ctx context.Context) {
	p := s.process
	if s.process = nil; p == nil {
		return
	}
	s.stopping.Go(p.stop)
	<-p.Exited()
	<-p.output.pipe.Ended()
	// A container lets go of its port a little after its command has ended.
	for deadline := time.Now().Add(reloadPatience); s.listens(ctx) && time.Now().Before(deadline); {
		time.Sleep(pollEvery)
	}
}

// Stop ends the app's whole process group, if rummage started it.
func (s *Server) Stop() {
	if s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.process != nil {
			s.stopping.Go(s.process.stop)
		}
		s.process = nil
		s.stopping.Wait()
	}
}
