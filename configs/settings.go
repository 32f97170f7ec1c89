package configs

import "time"

// Settings is everything that a user can set.
type Settings struct {
	Target      string
	For         time.Duration
	Steps       int
	Seed        int64
	Out         string
	Strategy    string
	TriageFor   time.Duration
	FailFast    bool
	Headed      bool
	AllowRemote bool
	Scope       []string
	BrowserPath string
	Window      Size
	FreezeAfter time.Duration

	SequenceSteps int

	URL        string
	Timeout    time.Duration
	SlowMotion time.Duration

	Protocol string
	Oracles  []string
	Watch    bool
	Library  map[string]map[string]any

	Avoid      Avoid
	Values     []FieldValues
	Suspicious Suspicious
	Ignore     []Ignore
	Severity   map[string]string
}

// Size is a window's, in pixels.
type Size struct{ Width, Height int }

// Avoid is what the explorer never touches.
type Avoid struct {
	Widgets   []string
	Labels    []Pattern
	Addresses []Pattern
}

// FieldValues gives the texts to enter in a field.
type FieldValues struct {
	Field string
	Enter []string
}

// Suspicious tunes the suspicious-text oracle.
type Suspicious struct{ Add, Excuse []Pattern }

// Ignore drops the findings that match all that it sets.
type Ignore struct {
	ID      string
	Oracle  string
	Message Pattern
}
