package configs

import "time"

// Settings is everything that a user can set. To add a setting, add a field
// and run make generate. The tags are:
//
//	key      its name in the file; the flag and the variable follow from it
//	help     one sentence, without its full stop
//	flag     the commands that take it as a flag
//	default  its value when nothing sets it
//	example  a value in YAML, for the docs and the starter file, if it has no default
//	kind     for text that is checked or resolved: address, path, program or device
//	oneof    the words allowed
//	min      the least value, if that is not zero
//	needed   "true" on a field that an entry of a list must have
//	guarded  "true" if it runs a program or widens what rummage can reach, so that only the user may set it
//
// On a list or a map, kind and oneof apply to each element.
type Settings struct {
	Target      string        `key:"target" kind:"address" example:"http://localhost:3000" help:"The address or HTML file to explore when the command line names none"`
	For         time.Duration `key:"for" flag:"run demo" default:"60s" help:"How long to explore; there is no limit if this is 0, or if only steps is set"`
	Steps       int           `key:"steps" flag:"run demo" example:"5000" help:"Stop after this many actions; 0 is no limit"`
	Seed        int64         `key:"seed" flag:"run demo" example:"7" help:"Make the same choices as an earlier run with this seed; 0 picks one"`
	Shard       Shard         `key:"shard" flag:"run demo" example:"2/4" help:"Be one of several runs, with its own seed and share of the app; rummage merge joins their results"`
	Out         string        `key:"out" flag:"run demo replay" kind:"path" example:"results" help:"The folder for the results, in place of a new one under rummage-out/"`
	Strategy    string        `key:"strategy" flag:"run demo" default:"guided" oneof:"guided random" help:"How the next action is chosen"`
	Workers     int           `key:"workers" flag:"run demo" default:"1" min:"1" help:"How many sessions explore at once. Only a run with one can be repeated exactly"`
	Model       string        `key:"model" flag:"run" kind:"path" example:"model.json" help:"A file that keeps what a run learns, so that the next starts with what is new"`
	Coverage    bool          `key:"coverage" flag:"run" default:"true" help:"Watch which of the app's functions run, to steer by and for the report"`
	TriageFor   time.Duration `key:"triage-for" flag:"run demo" example:"2m" help:"Time for confirming and shrinking findings; 0 skips that. Unless set, half the exploring time and at least 30s"`
	Baseline    string        `key:"baseline" flag:"run" kind:"path" example:"last-results" help:"An earlier run's folder: only findings that it lacks fail this run"`
	FailFast    bool          `key:"fail-fast" flag:"run demo replay" help:"Stop at the first error"`
	Headed      bool          `key:"headed" flag:"run demo replay spy" help:"Show the browser's window"`
	AllowRemote bool          `key:"allow-remote" flag:"run replay spy record" guarded:"true" help:"Allow a target that is not on this machine. Rummage changes and deletes data"`
	Scope       []string      `key:"scope" flag:"run replay spy record" guarded:"true" kind:"address" example:"[https://api.example.com]" help:"More origins that belong to the app, and may be visited and written to"`
	Browser     []string      `key:"browser" flag:"run demo replay spy record" default:"chromium" oneof:"chromium firefox" help:"The kind of browser; replay takes several, as in chromium,firefox"`
	BrowserPath string        `key:"browser-path" flag:"run demo replay spy record" guarded:"true" kind:"program" example:"/usr/bin/chromium" help:"The browser to start, in place of the fastest one found"`
	Window      Size          `key:"window" flag:"run demo replay spy record" default:"1280x800" help:"The window's width and height in pixels"`
	Device      string        `key:"device" flag:"run demo replay spy" kind:"device" example:"Pixel 7" help:"A phone or tablet, whose screen and touch input replace the window and the mouse"`
	Microphone  string        `key:"microphone" flag:"run replay spy record" kind:"path" example:"hello.wav" help:"A WAV file that the faked microphone plays"`
	Connect     string        `key:"connect" flag:"run replay spy" guarded:"true" example:"localhost:9222" help:"The debugging port or address of a running Chromium or Electron app, to use in place of starting a browser"`
	FreezeAfter time.Duration `key:"freeze-after" flag:"run demo replay" default:"5s" min:"100ms" help:"How long the app may fail to respond before that is a freeze"`

	Desktop     bool     `key:"desktop" flag:"run replay spy" help:"The arguments after -- are the command of a Linux desktop app"`
	NoSandbox   bool     `key:"no-sandbox" flag:"run replay spy" guarded:"true" help:"Run a desktop app without a sandbox, where it can change or delete any file of yours"`
	SandboxShow []string `key:"sandbox-show" flag:"run replay spy" guarded:"true" kind:"path" example:"[data]" help:"More files and folders that a desktop app may read, of those that its sandbox hides"`

	SequenceSteps int `key:"sequence-steps" flag:"run demo" default:"400" min:"1" help:"The most actions in one sequence, after which a fresh profile starts the next"`

	URL        string        `key:"url" flag:"replay export" kind:"address" example:"http://localhost:8080" help:"Aim scripts at this deployment, in place of the one that they name"`
	Timeout    time.Duration `key:"timeout" flag:"run demo replay" default:"5s" help:"How long a script waits for a widget"`
	SlowMotion time.Duration `key:"slow-motion" flag:"run demo replay" example:"500ms" help:"A pause before each action, for watching"`

	Login           string            `key:"login" flag:"run replay spy record" kind:"path" example:"login.seq" help:"A script that logs in"`
	TOTPSecret      string            `key:"totp-secret" flag:"run replay spy record" example:"${TOTP_SECRET}" help:"The secret, in base32 or as an otpauth address, from which the login script's ${TOTP} is made"`
	StorageState    string            `key:"storage-state" flag:"run replay spy record" kind:"path" example:"auth.json" help:"A Playwright storageState file, with which each session starts"`
	Cookies         map[string]string `key:"cookies" example:"{session: '${SESSION}'}" help:"Cookies for the origins in scope"`
	Headers         map[string]string `key:"headers" example:"{Authorization: 'Bearer ${TOKEN}'}" help:"Headers for each request to an origin in scope"`
	BasicAuth       string            `key:"basic-auth" flag:"run replay spy record" example:"ann:${PASSWORD}" help:"The user and password for an origin in scope that asks for them"`
	Proxy           string            `key:"proxy" flag:"run replay spy record" guarded:"true" example:"http://localhost:8080" help:"A proxy for all requests, with user:password@ if it needs them"`
	ProxyBypass     []string          `key:"proxy-bypass" example:"[localhost]" help:"Hosts to reach without the proxy"`
	AllowSelfSigned bool              `key:"allow-self-signed" flag:"run replay spy record" help:"Accept certificates that cannot be verified"`

	Start             string        `key:"start" flag:"run replay spy record" guarded:"true" example:"npm run dev" help:"A shell command that serves the app, which rummage starts, watches and stops. {port} here and in the target picks a free port"`
	StartTimeout      time.Duration `key:"start-timeout" flag:"run replay" default:"2m" min:"100ms" help:"How long the app may take to answer once started, and reset to finish"`
	Logs              []string      `key:"logs" flag:"run replay" kind:"path" example:"[log/development.log]" help:"The server's log files, to watch for suspicious lines"`
	Reset             string        `key:"reset" flag:"run replay" guarded:"true" example:"npm run seed" help:"A shell command that restores the server's data before each replay"`
	ResetEachSequence bool          `key:"reset-each-sequence" flag:"run" help:"Also reset, or without a reset command restart, the app before each sequence"`

	Protocol string                    `key:"protocol" flag:"run replay spy" kind:"path" example:"protocol.js" help:"A JavaScript or TypeScript file whose hooks change the steps of the loop"`
	Oracles  []string                  `key:"oracles" flag:"run demo replay" kind:"path" example:"[oracles]" help:"Files of oracles in JavaScript or TypeScript, or folders of them"`
	Watch    bool                      `key:"watch" flag:"run" help:"Pick up changes to oracle files during the run"`
	Library  map[string]map[string]any `key:"library" example:"{contrast: {level: AAA}}" help:"Ready oracles to switch on, by name: true, false, or the oracle's options"`

	Avoid      Avoid             `key:"avoid" help:"What is never touched"`
	Values     []FieldValues     `key:"values" example:"[{field: '\"Voucher\"', enter: [SPRING10, EXPIRED]}]" help:"Texts to enter in named fields"`
	Suspicious Suspicious        `key:"suspicious" help:"What the suspicious-text oracle looks for"`
	Ignore     []Ignore          `key:"ignore" example:"[{id: 9f2c41d0}, {oracle: console-error, message: ResizeObserver loop}]" help:"Findings to drop: those that match all that an entry sets"`
	Severity   map[string]string `key:"severity" oneof:"error warning off" example:"{console-error: error}" help:"Each oracle's severity, by name. Only an error fails the run"`

	// File is the settings file that was read, if any.
	File string

	places map[string]string
	marked *Settings
}

// Avoid is what the explorer never touches.
type Avoid struct {
	Widgets   []string  `key:"widgets" example:"['\"Delete\" near \"Account\"']" help:"Widgets never to touch, by clue, as in scripts"`
	Labels    []Pattern `key:"labels" example:"['^(log|sign) ?out$']" help:"Widgets never to touch, by a pattern of their label"`
	Addresses []Pattern `key:"addresses" example:"[/admin/]" help:"Addresses never to visit or request, by pattern"`
}

// FieldValues gives the texts to enter in a field.
type FieldValues struct {
	Field string   `key:"field" needed:"true" help:"The field's clue"`
	Enter []string `key:"enter" needed:"true" help:"The texts to choose from"`
}

// Suspicious tunes the suspicious-text oracle.
type Suspicious struct {
	Add    []Pattern `key:"add" example:"[out of stock]" help:"More patterns of text that is a fault"`
	Excuse []Pattern `key:"excuse" example:"[margin of error]" help:"Patterns of text that is no fault, whatever else it matches"`
}

// Ignore drops the findings that match all that it sets.
type Ignore struct {
	ID      string  `key:"id" help:"The finding's id"`
	Oracle  string  `key:"oracle" help:"The oracle's name"`
	Message Pattern `key:"message" help:"A pattern of the finding's message"`
}
