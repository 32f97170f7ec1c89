// Package x11 is the mouse, keyboard, camera and window manager of a private X display.
package x11
