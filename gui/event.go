package gui

import "fmt"

// An Event is something that the app did and the screen does not show.
type Event struct {
	Kind    EventKind `json:"kind"`
	Message string    `json:"message,omitempty"`
	// Level is a log line's: error, warning or info.
	Level string `json:"level,omitempty"`
	// Stack has the innermost call first.
	Stack []Call `json:"stack,omitempty"`
	// Sampled means that Stack is where a frozen app happened to be: its innermost calls may be ones that return.
	Sampled bool     `json:"sampled,omitempty"`
	Request *Request `json:"request,omitempty"`
}

// EventKind says what happened.
type EventKind string

// The kinds of event. After Crashed, Froze and Quit the session can only be closed.
const (
	Crashed   EventKind = "crashed"
	Froze     EventKind = "froze" // Stack: where it is stuck
	Quit      EventKind = "quit"  // the app has ended of its own accord, which is no fault
	Threw     EventKind = "threw" // an error or rejection that nothing caught
	Logged    EventKind = "logged"
	Requested EventKind = "requested" // a request was answered, or failed
	Blocked   EventKind = "blocked"   // rummage kept Request from leaving the scope
	Printed   EventKind = "printed"   // Message: a line of the server's output or log
)

// A Call is one entry of a stack. Lines and columns count from 1.
type Call struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	// Code is the text of that line, if it is known. If the line is Minified, it is only the statement.
	Code     string `json:"code,omitempty"`
	Minified bool   `json:"minified,omitempty"`
}

func (c Call) String() string {
	place := fmt.Sprintf("%s:%d:%d", c.File, c.Line, c.Column)
	if c.Function == "" {
		return place
	}
	return c.Function + " (" + place + ")"
}

// A Request is one exchange between the app and a server.
type Request struct {
	Method  string  `json:"method"`
	URL     string  `json:"url"`
	Purpose Purpose `json:"purpose"`
	// Status is 0 if there was no answer, and then Failure says why.
	Status  int    `json:"status"`
	Failure string `json:"failure,omitempty"`
	// MediaType is the answer's, such as text/html.
	MediaType string `json:"mediaType,omitempty"`
}

// Purpose says what a request was for.
type Purpose string

// The purposes of a request.
const (
	ForPage     Purpose = "page"     // what a window shows
	ForFrame    Purpose = "frame"    // what a frame shows
	ForData     Purpose = "data"     // asked for by the app's code
	ForScript   Purpose = "script"   // code to run
	ForResource Purpose = "resource" // a style sheet, image or font
)

// NoSuchFile is the Failure of a request for a file: address that does not exist.
const NoSuchFile = "there is no such file"
