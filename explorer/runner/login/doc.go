// Package login is what rummage knows about getting into an app and staying
// there: the credentials in the settings, the login script, the signs of having
// been logged out, and the moves that cause it. Acting on that is the runner's job.
package login
