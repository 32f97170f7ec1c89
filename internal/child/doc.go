// Package child runs other programs alike on Linux, macOS and Windows: each in a
// group that ends as a whole, and that ends with rummage however rummage ends.
// It imports nothing of ours, so every package may use it.
package child
