package main

import (
	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// uses lists the files without which a finding's script would not mean the same.
func (r *run) uses(finding *triage.Finding) []sequences.Use {
	var uses []sequences.Use
	settings := r.Settings
	kind, path := r.scripts.SourceOf(finding.Oracle)
	tuned := kind == "library" || finding.Oracle == oracle.SuspiciousText && len(settings.Suspicious.Add) > 0 ||
		len(settings.Scope) > 0 || settings.Window != configs.Defaults().Window
	if tuned && settings.File != "" {
		uses = append(uses, sequences.Use{Kind: "settings", Path: settings.File})
	}
	if settings.Protocol != "" {
		uses = append(uses, sequences.Use{Kind: "protocol", Path: settings.Protocol})
	}
	if kind == "oracles" {
		uses = append(uses, sequences.Use{Kind: kind, Path: path})
	}
	return uses
}
