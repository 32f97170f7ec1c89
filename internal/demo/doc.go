// Package demo serves Tallybook, a small invoicing app with faults for rummage
// to find. It is deterministic, and keeps its data in the browser, so every
// fresh profile starts alike.
//
// The faults are ordinary bugs, unmarked in the source. To add one, write the
// bug, put its repair in mends.go, and put the shortest script that shows it in
// testdata. The tests replay each script with the repairs and without.
package demo
