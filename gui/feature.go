package gui

// A Feature is something that not every platform has. Its text completes "this platform has no …".
type Feature string

// The features.
const (
	// Addresses are what screens are opened by, with a history to go back in and reload.
	Addresses Feature = "addresses"
	// Network is the requests that an app makes, and the credentials and proxy for them.
	Network Feature = "view of the app's requests"
)
