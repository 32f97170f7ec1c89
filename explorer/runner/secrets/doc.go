// Package secrets keeps passwords and tokens out of all that rummage writes, by
// masking them in what a session reports before anything else has seen it.
package secrets
