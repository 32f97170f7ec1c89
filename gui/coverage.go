package gui

import "context"

// A Profiler is a Session that can tell which of the app's functions have run.
type Profiler interface {
	// Profile starts the watch, before the session's first action.
	Profile(ctx context.Context) (Coverage, error)
}

// Coverage returns what has been learned since its last call. It may repeat itself.
type Coverage func(ctx context.Context) ([]Script, error)

// A Script is one of the app's scripts, with some of its functions.
type Script struct {
	Address string `json:"address"`
	// Size and the functions' places count characters.
	Size      int        `json:"size"`
	Functions []Function `json:"functions"`
}

// A Function is a stretch of a script. Those inside one that has not run may be unknown.
type Function struct {
	Start int  `json:"start"`
	End   int  `json:"end"`
	Ran   bool `json:"ran,omitempty"`
}

// ScriptCoverage says how much of a script is in functions that have run.
type ScriptCoverage struct {
	Address   string
	Size, Ran int
}
