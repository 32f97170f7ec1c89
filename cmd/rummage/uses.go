package main

import (
	"slices"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// uses lists the files without which a finding's script would not mean the same.
func (r *run) uses(finding *triage.Finding) []sequences.Use {
	settings := r.Settings
	kind, path := r.scripts.SourceOf(finding.Oracle)
	tuned := kind == "library" || (finding.Oracle == oracle.SuspiciousText || finding.Oracle == oracle.ServerLog) && len(settings.Suspicious.Add) > 0
	uses := usesToGetIn(settings, tuned)
	if settings.Protocol != "" {
		uses = append(uses, sequences.Use{Kind: "protocol", Path: settings.Protocol})
	}
	if kind == "oracles" {
		uses = append(uses, sequences.Use{Kind: kind, Path: path})
	}
	return uses
}

// usesToGetIn lists the login, and the settings file if it shapes the session or is needed anyway.
func usesToGetIn(settings *configs.Settings, needsSettings bool) (uses []sequences.Use) {
	if settings.File != "" && (needsSettings || len(settings.Scope) > 0 || settings.Window != configs.Defaults().Window || opensTheApp(settings)) {
		uses = append(uses, sequences.Use{Kind: "settings", Path: settings.File})
	}
	if settings.Login != "" {
		uses = append(uses, sequences.Use{Kind: "login", Path: settings.Login})
	}
	return uses
}

// opensTheApp reports whether the settings file has a part in starting the app or getting into it.
func opensTheApp(settings *configs.Settings) bool {
	keys := []string{"totp-secret", "storage-state", "cookies", "headers", "basic-auth", "proxy", "allow-self-signed", "start", "reset", "logs", "microphone"}
	return slices.ContainsFunc(keys, settings.IsFromFile)
}
