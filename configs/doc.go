// Package configs reads what a user sets. The struct Settings is the one
// definition: its tags give the flags, the RUMMAGE_ variables, the keys of
// rummage.yaml, the JSON schema, the starter file and the reference in the docs.
package configs

//go:generate go test -run TestReferenceIsCurrent -update .
