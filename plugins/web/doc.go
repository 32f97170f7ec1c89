// Package web is what all browsers share: the probe, a script that runs in each
// document and reads its widgets, and the Session, which performs actions and
// waits for the app to settle. A browser's plugin supplies a Driver, and tells
// the session's Activity what the browser reports.
package web
