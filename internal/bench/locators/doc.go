// Locators measures how well clues survive change, on apps that are already running.
//
//	go run ./internal/bench/locators [-seed N] [-screens N] [-v] APP...
//	go run ./internal/bench/locators -releases OLD NEW [OLD NEW]...
//
// An APP is an address, or a script that opens one and logs in. The first form
// walks through each app, names every usable widget, changes the page, and
// looks for each again. Which element is which is known from marks in the page,
// never from a clue. The second form records scripts on one release of an app
// and follows them on another. Both press whatever they find, so give them
// apps whose data does not matter. With no APP, it times clues against reading
// the screen, and then studies the demo app.
package main
