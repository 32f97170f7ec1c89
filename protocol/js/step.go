package js

import (
	"sync"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
	"github.com/rummage-gui/rummage/protocol/js/view"
)

// A sight is a step, with the lists of changes that all scripts share.
type sight struct {
	*gui.Step
	changed, repainted, glimpsed func() []view.Changes
}

func newSight(step *gui.Step) *sight { return sightAgainst(step, step) }

// sightAgainst takes the changes from compared.
func sightAgainst(step, compared *gui.Step) *sight {
	once := func(list func(*gui.Step) []view.Changes) func() []view.Changes {
		return sync.OnceValue(func() []view.Changes { return list(compared) })
	}
	return &sight{step, once(view.Changed), once(view.Repainted), once(view.Glimpsed)}
}

// A stepView is a step as one script sees it.
type stepView struct {
	module *module
	*sight
	app appView
}

type properties = sandbox.Properties

func (s stepView) properties() properties {
	script, show := s.module.script, s.module.view
	return properties{
		"state":     func() goja.Value { return show.State(s.State) },
		"before":    func() goja.Value { return show.State(s.Before) },
		"action":    s.action,
		"did":       func() goja.Value { return script.VM.ToValue(s.did) },
		"changed":   func() goja.Value { return show.Changes(s.changed()) },
		"repainted": func() goja.Value { return show.Changes(s.repainted()) },
		"glimpses":  func() goja.Value { return sandbox.Array(script, s.Glimpses, show.State) },
		"glimpsed":  func() goja.Value { return show.Changes(s.glimpsed()) },
		"requests":  func() goja.Value { return script.Data(s.requests()) },
		"logs":      func() goja.Value { return script.Data(s.logs()) },
		"app":       s.app.forReading,
	}
}

func (s stepView) action() goja.Value {
	if s.Action.Kind == "" {
		return goja.Undefined()
	}
	return s.module.view.Choice(s.Before, protocol.Choice{Action: s.Action})
}

func (s stepView) did(call goja.FunctionCall) goja.Value {
	show, action := s.module.view, s.Action
	done := show.KindOf(call.Argument(0)) == action.Kind
	if target := call.Argument(1); !goja.IsUndefined(target) {
		selector := show.Selector(target)
		done = done && action.Target != nil && s.Before != nil && selector.Touches(s.Before, action.Target)
	}
	return s.module.script.VM.ToValue(done)
}

func (s *sight) requests() []*gui.Request {
	requests := []*gui.Request{}
	for _, event := range s.Events {
		if event.Kind == gui.Requested {
			requests = append(requests, event.Request)
		}
	}
	return requests
}

type logLine struct {
	Level   string     `json:"level"`
	Message string     `json:"message"`
	Stack   []gui.Call `json:"stack"`
}

func (s *sight) logs() []logLine {
	lines := []logLine{}
	for _, event := range s.Events {
		if event.Kind == gui.Threw {
			event.Level = "uncaught"
		}
		if event.Kind == gui.Threw || event.Kind == gui.Logged {
			lines = append(lines, logLine{event.Level, event.Message, append([]gui.Call{}, event.Stack...)})
		}
	}
	return lines
}
