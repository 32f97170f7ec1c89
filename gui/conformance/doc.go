// Package conformance is the contract of package gui as a test suite, which
// every plugin runs on a real program.
//
// The plugin's test supplies a specimen: a window titled "Specimen", in the
// platform's own toolkit, that has these widgets. "Says" means that it sets the
// text of one status line.
//
//	heading "Order"
//	button "Greet"          says "Hello"
//	button "Locked"         is disabled
//	button "Hidden"         is not shown
//	button "Far"            lies beyond the window's edge, reached by scrolling; says "Reached"
//	button "Later"          says "Waiting" and, 400 ms on, "Done"
//	button "Flash"          says "Flashed" and, 600 ms on, "Faded"
//	button "Vanish"         removes itself
//	button "Remember"       says "Visit N", counting in the app's own storage
//	button "Ask"            asks "Sure?" in a native dialog; says "Yes" or "No"
//	button "Cover"          opens a modal dialog with a button "Uncover", which closes it
//	button "Hang"           loops for ever, in a function called spin
//	button "Die"            makes its process die
//	text "Sheet"            says "Double", "Context" and "Over" on a double click, right click and hover
//	text box "Name"         holds "old"; says "Typed " and its value; says "Sent" on Enter
//	text box "Secret"       is a password field
//	check box "Agree"       is unchecked
//	combo box "Size"        has Small, Medium and Large; says "Chose " and the option
package conformance
