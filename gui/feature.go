package gui

// A Feature is something that not every platform has. Its text completes "this platform has no …".
type Feature string

// The features.
const (
	// Addresses are what screens are opened by, with a history to go back in and reload.
	Addresses Feature = "addresses"
	// Network is the requests that an app makes, and the credentials and proxy for them.
	Network Feature = "view of the app's requests"
	// Touch is the screen of a phone or a tablet, and the gestures on it.
	Touch Feature = "touch screen"
	// Microphone is a faked one, which plays a file.
	Microphone Feature = "faked microphone"
	// Attaching is the use of a browser that is already running.
	Attaching Feature = "way to attach to a running browser"
	// Mouse is what hovers and right-clicks.
	Mouse Feature = "mouse"
	// Timers are the app's. Without them, a step does not wait for work that the app has put off.
	Timers Feature = "view of the app's timers"
	// Stacks say where a frozen app is stuck.
	Stacks Feature = "view of the app's calls"
	// Styles are the colours and fonts in a widget's Style.
	Styles Feature = "view of colours and fonts"
	// Watching is seeing what a person does in the window; see Watcher.
	Watching Feature = "way to watch a person's input"
	// Browser is a program that shows the app, which can be chosen, and watched in a window.
	Browser Feature = "browser"
)
