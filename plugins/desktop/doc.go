// Package desktop is the plugin for Linux desktop apps. Each session has a
// display, a message bus and a home folder of its own, and runs the app in a
// sandbox. Widgets are read through AT-SPI, and input is sent through XTEST.
package desktop
