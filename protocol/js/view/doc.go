// Package view shows gui's states, widgets and actions to a script. Nothing is
// copied until it is read, so an oracle pays only for what it looks at. The
// script's side is described in configs/examples/rummage.d.ts.
package view
