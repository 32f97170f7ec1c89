// Package js runs the user's oracles, flows and protocol hooks, and the library
// of ready oracles. Each file is bundled by esbuild and gets a goja interpreter
// of its own, which has no files, processes or network. A script's mistakes are
// Faults: they switch off the oracle or hook, and are never blamed on the app.
package js
