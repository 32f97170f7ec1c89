package main

import (
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/internal/child"
)

// replayLine is the command that replays a script, to paste into a shell.
func replayLine(program, path string, flags []string) string {
	words := []string{program, "replay", child.Quote(path)}
	for _, flag := range flags {
		words = append(words, child.Quote(flag))
	}
	return strings.Join(words, " ")
}

// replayFlags has the settings that a script needs and cannot name.
func replayFlags(settings *configs.Settings, mask func(string) string) (flags []string) {
	settings = settings.Marked()
	if settings.NeedsConfigFlag() {
		flags = append(flags, "--config", settings.File)
	}
	if browser := browsersOf(settings)[0]; browser != configs.Defaults().Browser[0] {
		flags = append(flags, "--browser", browser)
	}
	if settings.Where("browser-path") == "--browser-path" {
		flags = append(flags, "--browser-path", settings.BrowserPath)
	}
	if settings.AllowRemote {
		flags = append(flags, "--allow-remote")
	}
	if settings.AllowSelfSigned {
		flags = append(flags, "--allow-self-signed")
	}
	for _, origin := range settings.Scope {
		flags = append(flags, "--scope", mask(origin))
	}
	if settings.StorageState != "" {
		flags = append(flags, "--storage-state", settings.StorageState)
	}
	if settings.Where("window") == "--window" {
		flags = append(flags, "--window", settings.Window.String())
	}
	if settings.Microphone != "" {
		flags = append(flags, "--microphone", settings.Microphone)
	}
	flags = append(flags, attachFlags(settings)...)
	// A command in the file runs in the file's folder, which it would not as a flag.
	if settings.Start != "" && !settings.IsFromFile("start") {
		flags = append(flags, "--start", mask(settings.Start))
	}
	if settings.Reset != "" && !settings.IsFromFile("reset") {
		flags = append(flags, "--reset", mask(settings.Reset))
	}
	return flags
}
