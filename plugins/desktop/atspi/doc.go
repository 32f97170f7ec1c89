// Package atspi reads the widgets of running apps through AT-SPI, the
// accessibility protocol of the Linux desktop, and keeps them up to date from
// the apps' events.
package atspi
