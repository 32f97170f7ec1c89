// Package chromium is the plugin for Chrome, Chromium, Edge and their headless
// shell. It starts one browser, speaks the DevTools protocol to it over a pipe,
// and gives each session a browser context of its own. Package web does the
// rest. Tests get a browser from package chromiumtest.
package chromium
