// Package sequences is the script language: one step a line, in plain English,
// with widgets named by clues. It reads and prints scripts, describes an action
// as a step, and turns a step back into an action on the screen at hand.
// Performing the steps is the runner's job.
package sequences
