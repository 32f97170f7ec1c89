// Package firefox is the gui.Plugin for stock Firefox. It speaks WebDriver BiDi
// straight to the browser, with no driver program between, and is a web.Driver:
// the probe, the actions and the settling are those of package web.
package firefox
