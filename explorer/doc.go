// Package explorer is TESTAR's loop: it runs one sequence after another, each in
// a fresh session, until its time or its steps are used up. The packages under
// it derive actions, make up values, model the app, choose, perform and triage.
package explorer
