// Package runner is the one place where a step is performed and judged, whether
// the explorer chose it, a hook asked for it, or a script says it.
package runner
