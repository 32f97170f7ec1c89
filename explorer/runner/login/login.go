package login

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// mostMisses is how often in a row a stored state may fail, before each session logs in for itself.
const mostMisses = 2

// A Login is shared by the runners of one command, and is safe for concurrent use.
type Login struct {
	// Path is the script's, and Lines are its steps. Both are empty if the settings alone get rummage in.
	Path  string
	Lines []sequences.Step
	// Given is what each session starts with.
	Given gui.Storage

	codes  *codeMaker
	hidden *secrets.Set
	scope  *gui.Scope

	mu      sync.Mutex
	stored  *gui.Storage
	cookies []gui.Cookie
	// misses counts how often in a row that has failed, by whether the server's data had just been restored.
	misses map[bool]int
	// fleeting is set if the login does not last through opening the app.
	fleeting bool
	faults   map[string]oracle.Verdict
	signs    signs
	blame    blame
	exits    exits
}

// An Error means that rummage could not get in.
type Error struct {
	Where string
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: the login failed: %v", e.Where, e.Cause) }

// Load checks the settings' login, and adds its secrets to hidden. It returns nil if they hold no credentials.
func Load(settings *configs.Settings, scope *gui.Scope, hidden *secrets.Set) (l *Login, err error) {
	r := reader{settings, hidden}
	l = &Login{Path: settings.Login, hidden: hidden, scope: scope, faults: map[string]oracle.Verdict{}, signs: newSigns(), blame: newBlame(), exits: exits{}}
	l.misses = map[bool]int{}
	if l.Given, err = r.given(scope); err != nil {
		return nil, err
	}
	if l.cookies = l.Given.Cookies; l.Path == "" {
		if len(l.Given.Cookies)+len(l.Given.Origins)+len(settings.Headers) == 0 && settings.BasicAuth == "" {
			return nil, nil
		}
		return l, nil
	}
	if l.codes, err = r.codeMaker(); err != nil {
		return nil, err
	}
	script, err := readScript(l.Path)
	if err != nil {
		return nil, err
	}
	if err := l.Variables().Missing(script); err != nil {
		if strings.Contains(err.Error(), "${"+codeVariable+"}") {
			return nil, fmt.Errorf("%w, or set totp-secret", err)
		}
		return nil, err
	}
	l.Lines = script.AimedAt(settings.URL)
	for i, line := range l.Lines {
		if address := string(line.Text); line.Kind == gui.Open && configs.PortOf(address) == configs.PortMark {
			l.Lines[i].Text = sequences.Text(configs.WithPortOf(address, configs.PortOf(settings.Target)))
		}
	}
	return l, nil
}

func readScript(path string) (*sequences.Script, error) {
	script, err := sequences.ParseFile(path)
	if syntax, ok := errors.AsType[*sequences.SyntaxError](err); ok {
		// The parser's own message quotes the line, which may hold the password.
		return nil, fmt.Errorf("%s:%d:%d: this is not a step, such as: Enter \"${PASSWORD}\" in \"Password\"", path, syntax.Line, syntax.Column)
	} else if err != nil {
		return nil, fmt.Errorf("the login cannot be read: %w", err)
	}
	if len(script.Steps) == 0 {
		return nil, fmt.Errorf("%s: it has no steps", path)
	}
	for _, line := range script.Steps {
		if line.Check != nil && line.Check.Fault != nil {
			return nil, fmt.Errorf("%s:%d: a login cannot check for faults; its pages are judged anyway", path, line.Line)
		}
	}
	return script, nil
}

// Variables returns those of the login script.
func (l *Login) Variables() *sequences.Variables {
	return sequences.NewVariables(func(name string) (string, bool) {
		value, ok := os.LookupEnv(name)
		if name == codeVariable && l.codes != nil {
			value, ok = l.codes.code(time.Now()), true
		}
		hideVariable(l.hidden, name, value)
		return value, ok
	})
}

var enteredText = regexp.MustCompile(`\b(Enter|Accept the dialog with) "(?:[^"\\]|\\.)*"`)

// Failed returns the error of a line. It leaves out the text to enter, which may be a password that no field has yet taken.
func (l *Login) Failed(line sequences.Step, cause error) error {
	message := enteredText.ReplaceAllString(fmt.Sprintf("%s: %v", line, cause), `$1 "…"`)
	return &Error{fmt.Sprintf("%s:%d", l.Path, line.Line), errors.New(l.hidden.Mask(message))}
}

// Keep stores the state of a session that has just logged in.
func (l *Login) Keep(storage gui.Storage) {
	hideTokens(storage, l.hidden)
	storage.Origins = slices.Concat(l.Given.Origins, storage.Origins)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stored, l.cookies = &storage, storage.Cookies
}

// Stored returns a state that is worth trying in place of the script, or nil.
// A server that has been restored may have forgotten the sessions that it would otherwise know.
func (l *Login) Stored(restored bool) *gui.Storage {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.misses[restored] >= mostMisses || l.fleeting {
		return nil
	}
	return l.stored
}

// Tried notes whether the stored state got a session in.
func (l *Login) Tried(restored, worked bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.misses[restored]++; worked {
		l.misses[restored] = 0
	}
}

// Fleeting reports whether opening the app ends the login, so that a session must stay where the script leaves it.
func (l *Login) Fleeting() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.fleeting
}

// SetFleeting notes that opening the app ends the login.
func (l *Login) SetFleeting() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fleeting = true
}

// Met notes faults of the login's own pages.
func (l *Login) Met(verdicts []oracle.Verdict) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, verdict := range verdicts {
		verdict.Widget = nil
		l.faults[verdict.ID()] = verdict
	}
}

// HasMet reports whether the login's pages had a wanted fault, which a stored state would pass by.
func (l *Login) HasMet(wanted func(oracle.Verdict) bool) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, verdict := range l.faults {
		if wanted(verdict) {
			return true
		}
	}
	return false
}
