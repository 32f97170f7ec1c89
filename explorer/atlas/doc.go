// Package atlas records what a run has seen, for a person to read: the screens
// and the ways between them, discovery over time, and what was not reached. It
// only watches; the explorer chooses by package model, whose states are finer.
package atlas
