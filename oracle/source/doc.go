// Package source leads a stack back to the app's own files, through source maps
// where there are any, and gives each call its line of code. That line names a
// fault's place better than its number, which any edit above it changes.
package source
