package firefox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/firefox"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

// mistakes are thrown in both browsers. No two of the first distinct are the same fault.
const (
	distinct = 12
	mistakes = `const order = null; order.total
		const order = {}; order.customer.name
		const order = {}; order.save()
		const order = {}; order.send()
		missing + 1
		early; let early
		const fixed = 1; fixed = 2
		(function again() { again() })()
		JSON.parse("<html>")
		throw new Error("Out of stock")
		throw new TypeError("Not a price")
		Promise.reject({ code: 7 })
		document.querySelector("#none").value = 1
		const { id } = undefined
		const [first] = undefined
		for (const each of {}) ;
		Object.keys(null)
		[].concat([]).sum()
		(() => 1)()()
		const Shape = 1; new Shape()
		"use strict"; Object.freeze({ a: 1 }).a = 2
		"use strict"; Object.freeze({}).a = 2
		"use strict"; undeclared = 1
		JSON.parse("")
		const a = {}; a.a = a; JSON.stringify(a)
		new Date(NaN).toISOString()
		new Intl.DateTimeFormat().format(NaN)
		new Intl.NumberFormat("en", { style: "currency", currency: "?" })
		new Array(-1)
		"a".repeat(-1)
		(1).toFixed(101)
		[].reduce((a, b) => a + b)
		decodeURIComponent("%")
		1n + 1
		"a" in "b"
		class Shape {}; Shape()
		eval("a b")
		new RegExp("(")
		new URL("nowhere")
		document.querySelector("##")
		document.body.appendChild(null)
		document.body.removeChild(document.head)
		document.body.classList.add("a b")
		atob("%")
		structuredClone(() => 1)
		fetch("http://127.0.0.1:1/")
		throw "Oops"`
)

func TestAnErrorIsTheSameFaultInBothBrowsers(t *testing.T) {
	lines := strings.Split(mistakes, "\n")
	var page strings.Builder
	for i, line := range lines {
		fmt.Fprintf(&page, "<button id=b%d>Do %[1]d</button><script>b%[1]d.onclick = function () { %s }</script>", i, line)
	}
	var messages [2][]string
	for which, browser := range []webtest.Browser{webtest.BrowserOf(chromium.New), webtest.BrowserOf(firefox.New)} {
		app := webtest.NewSite(t, browser).Open(t, gui.RealPace, page.String())
		for i := range lines {
			app.Do(gui.Click, fmt.Sprint("Do ", i), "")
			message, _, _ := strings.Cut(app.Event(gui.Threw).Message, "\n")
			messages[which] = append(messages[which], message)
		}
	}
	same := func(found, checked string) bool {
		return oracle.Verdict{Oracle: oracle.UncaughtError, Message: found}.Is(oracle.UncaughtError, checked)
	}
	for i, one := range messages[0] {
		for j, other := range messages[1] {
			if (i == j || max(i, j) < distinct) && (same(one, other) != (i == j) || same(other, one) != (i == j)) {
				t.Errorf("%q and %q are taken for the same: %v, %v", one, other, same(one, other), same(other, one))
			}
		}
	}
}
