// Package examples holds the typings of the script API, and oracles and a protocol to copy.
package examples

import "embed"

// Files are the examples, by name.
//
//go:embed *.js rummage.d.ts
var Files embed.FS
