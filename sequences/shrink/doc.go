// Package shrink makes a failing list of anything shorter, and a text plainer.
package shrink
