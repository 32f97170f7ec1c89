// Package server starts the app's server, watches its output and its log files,
// restores its data, and stops it.
package server
