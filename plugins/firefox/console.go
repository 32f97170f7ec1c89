package firefox

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// mostThrows bounds what is kept of the page's word on errors that the log has yet to tell of.
const mostThrows = 20

type stackTrace struct {
	CallFrames []struct {
		FunctionName, URL        string
		LineNumber, ColumnNumber int
	}
}

func (s stackTrace) calls() []gui.Call {
	var calls []gui.Call
	for _, frame := range s.CallFrames {
		calls = appendCall(calls, frame.FunctionName, frame.URL, frame.LineNumber+1, frame.ColumnNumber+1)
	}
	return calls
}

var stackLine = regexp.MustCompile(`(?m)^(?:.*?\*)?(.*?)@(.+):(\d+):(\d+)\r?$`)

// parseStack reads a stack as Firefox writes it.
func parseStack(stack string) []gui.Call {
	var calls []gui.Call
	for _, match := range stackLine.FindAllStringSubmatch(stack, -1) {
		line, _ := strconv.Atoi(match[3])
		column, _ := strconv.Atoi(match[4])
		calls = appendCall(calls, match[1], match[2], line, column)
	}
	return calls
}

// appendCall leaves out the probe's frames, which the app does not know are there, and the browser's own.
func appendCall(calls []gui.Call, function, file string, line, column int) []gui.Call {
	if scheme, _, _ := strings.Cut(file, ":"); slices.Contains([]string{web.ProbeFile, "self-hosted", "chrome", "resource"}, scheme) {
		return calls
	}
	// Firefox names a function after those around it, as in outer/inner, and one without a name outer/<.
	if function = function[strings.LastIndex(function, "/")+1:]; strings.HasSuffix(function, "<") {
		function = ""
	}
	return append(calls, gui.Call{Function: function, File: file, Line: line, Column: column})
}

func (d *driver) logged(e *event) {
	if e.Type == "javascript" {
		d.threw(e)
		return
	}
	level := "info"
	switch e.Level {
	case "error":
		level = "error"
	case "warn":
		level = "warning"
	}
	words := make([]string, len(e.Args))
	for i, arg := range e.Args {
		words[i] = arg.String()
	}
	// An error's message is only in the browser's own line.
	if len(words) == 0 || slices.ContainsFunc(e.Args, func(arg remoteValue) bool { return arg.Type == "error" }) {
		words = []string{e.Text}
	}
	d.activity.Report(gui.Event{Kind: gui.Logged, Level: level, Message: web.LogLine(words), Stack: e.StackTrace.calls()})
}

var thrown = regexp.MustCompile(`^\w*(Error|Exception)(: |$)`)

// threw adds what the page has said of an error to what the log says.
func (d *driver) threw(e *event) {
	message, isValue := strings.CutPrefix(e.Text, "uncaught exception: ")
	stack, hadStack := e.StackTrace.calls(), len(e.StackTrace.CallFrames) > 0
	told := false
	for i, n := range slices.Backward(d.throws) {
		if told = n.Message == message || isValue && !thrown.MatchString(n.Message); told {
			if message = n.Message; len(stack) == 0 {
				stack, hadStack = parseStack(n.Stack), hadStack || n.Stack != ""
			}
			d.throws = slices.Delete(d.throws, i, i+1)
			break
		}
	}
	switch {
	case !told && !isValue && !thrown.MatchString(message):
		// The browser's remark on a policy, a cookie or a font.
	case len(stack) == 0 && hadStack && !isValue:
		// The probe's own, and no fault of the app's.
	default:
		d.activity.Report(gui.Event{Kind: gui.Threw, Message: message, Stack: stack})
	}
}
