// Package examples holds the typings of the script API, and oracles and a protocol to copy.
package examples

import _ "embed"

// Typings describe the module "rummage" to an editor.
//
//go:embed rummage.d.ts
var Typings []byte

// Oracle is a first file of oracles.
//
//go:embed oracle.js
var Oracle []byte
