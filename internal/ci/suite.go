package ci

// A Suite is the outcome of one command.
type Suite struct {
	Name string
	// Summary says in one line how it went.
	Summary string
	Seconds float64
	Cases   []Case
}

// A Case is one finding, or one replayed script.
type Case struct {
	// Group and Name identify it from one run to the next.
	Group, Name string
	Outcome     Outcome
	// Message is one line, and Detail may be many.
	Message, Detail string
	// File and Line say where in the user's files it is, if that is known.
	File    string
	Line    int
	Seconds float64
}

// An Outcome says how a case bears on the build.
type Outcome string

// The outcomes.
const (
	Passed Outcome = "passed"
	Failed Outcome = "failed"
	// Broken means that it could not be tested.
	Broken Outcome = "not tested"
	// Neither Warned nor Known fails the build.
	Warned Outcome = "warning"
	Known  Outcome = "known"
)
