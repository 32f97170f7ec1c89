// Package triage keeps a run's findings. It groups occurrences by their cause,
// and afterwards shrinks each finding's script and confirms it in a fresh session.
package triage
