package chromium

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

type remoteObject struct {
	Type, Subtype, Description, ObjectID string
	Value                                json.RawMessage
	Preview                              struct {
		Properties []struct{ Name, Value string }
	}
}

// String gives a value much as the console shows it. An error loses its stack.
func (o remoteObject) String() string {
	var text string
	switch {
	case o.Type == "string" && json.Unmarshal(o.Value, &text) == nil:
		return text
	case o.Subtype == "error":
		text, _, _ = strings.Cut(o.Description, "\n    at ")
		return text
	case o.Type == "object" && o.Subtype == "" && len(o.Preview.Properties) > 0:
		var parts []string
		for _, property := range o.Preview.Properties {
			parts = append(parts, property.Name+": "+property.Value)
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return cmp.Or(o.Description, string(o.Value), o.Type)
	}
}

type callFrame struct {
	FunctionName, URL        string
	LineNumber, ColumnNumber int
}

type stackTrace struct{ CallFrames []callFrame }

// calls leaves out the probe's frames, which the app does not know are there.
func (s stackTrace) calls() []gui.Call {
	var calls []gui.Call
	for _, frame := range s.CallFrames {
		if frame.URL != web.ProbeFile {
			calls = append(calls, gui.Call{Function: frame.FunctionName, File: frame.URL, Line: frame.LineNumber + 1, Column: frame.ColumnNumber + 1})
		}
	}
	return calls
}

type exceptionDetails struct {
	callFrame
	ExceptionID int
	Text        string
	Exception   *remoteObject
	StackTrace  stackTrace
}

func (e exceptionDetails) message() string {
	if e.Exception == nil {
		return strings.TrimPrefix(e.Text, "Uncaught ")
	}
	return e.Exception.String()
}

func (t *target) threw(e struct{ ExceptionDetails exceptionDetails }) {
	details := e.ExceptionDetails
	if len(details.StackTrace.CallFrames) == 0 {
		details.StackTrace.CallFrames = []callFrame{details.callFrame}
	}
	stack := details.StackTrace.calls()
	if len(stack) == 0 && details.Exception != nil && !strings.Contains(details.Exception.Description, "\n    at ") {
		// A value that is no Error, thrown through the probe's timers.
		stack = []gui.Call{}
	} else if len(stack) == 0 {
		return // The probe's own, and no fault of the app's.
	}
	if len(t.rejections) < 1000 {
		t.rejections[details.ExceptionID] = details.message()
	}
	t.report(gui.Event{Kind: gui.Threw, Message: details.message(), Stack: stack})
}

// report passes over the refusal that showOpenFilePicker and its like get because we hold the file choosers.
func (t *target) report(event gui.Event) {
	if !strings.Contains(event.Message, "Intercepted by Page.setInterceptFileChooserDialog") {
		t.activity.Report(event)
	}
}

type consoleCall struct {
	Type       string
	Args       []remoteObject
	StackTrace stackTrace
}

func (t *target) logged(e consoleCall) {
	level := "info"
	switch e.Type {
	case "error", "assert":
		level = "error"
	case "warning":
		level = "warning"
	}
	words := make([]string, len(e.Args))
	for i, arg := range e.Args {
		words[i] = arg.String()
	}
	t.report(gui.Event{Kind: gui.Logged, Level: level, Message: web.LogLine(words), Stack: e.StackTrace.calls()})
}

type pause struct {
	CallFrames []struct {
		FunctionName string
		Location     struct {
			callFrame
			ScriptID string
		}
	}
}

func (t *target) paused(e pause) {
	if !t.pausing.Load() {
		t.browser.post(t.session, proto.DebuggerResume{})
		return
	}
	var stack stackTrace
	for _, frame := range e.CallFrames {
		call := frame.Location.callFrame
		call.FunctionName, call.URL = frame.FunctionName, t.scripts[frame.Location.ScriptID]
		stack.CallFrames = append(stack.CallFrames, call)
	}
	// An outermost frame without a file, below the probe's, is rummage's own call.
	if n := len(stack.CallFrames); n > 1 && stack.CallFrames[n-1].URL == "" && stack.CallFrames[n-2].URL == web.ProbeFile {
		stack.CallFrames = stack.CallFrames[:n-1]
	}
	select {
	case t.pauses <- stack.calls():
	default:
	}
}
