package main

import "testing"

func TestAPageEmptiedDownToItsWallpaperIsBlankButANewPictureIsNot(t *testing.T) {
	p := newProject(t)
	const style = `<style>.art { min-height: 99px; background: url("data:,") }</style>`
	p.explore(exitClean, p.serve(style+`<button onclick="outerHTML = '<div class=art></div>'">Show</button>`), "--steps", "3")
	findings, _ := p.explore(exitFault, p.serve(style+`<body class=art><button onclick="this.remove()">Clear</button>`), "--steps", "3", "--triage-for", "0")
	p.assertHolds(findings["blank-page"].Message, "is blank")
}
