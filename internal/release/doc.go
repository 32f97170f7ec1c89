// Package release holds only tests: they make a release from a clone, and install
// rummage as a user would. They compile every target, so they are behind the
// build tag release, and make test-release runs them.
package release
