package strategy

import (
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/rummage-gui/rummage/gui"
)

// appeal is how likely a kind of action is to matter, before anything is known of the app.
func appeal(kind gui.Kind) float64 {
	switch kind {
	case gui.Enter, gui.Select, gui.Check, gui.Uncheck, gui.Upload, gui.DoubleClick, gui.RightClick, gui.LongPress:
		return 0.7
	case gui.Hover, gui.Drag, gui.Press, gui.CloseWindow, gui.Swipe, gui.Pinch:
		return 0.5
	case gui.Scroll, gui.Back, gui.Twist, gui.Turn:
		return 0.3
	case gui.Reload, gui.Forward, gui.Open:
		return 0.15
	default:
		return 1
	}
}

// draw is Thompson sampling: a guess at how a kind of action pays in this app, against a click.
func (g *guided) draw(kind gui.Kind) float64 {
	if kind == gui.Click || g.Without[Bandit] {
		return appeal(kind)
	}
	if _, drawn := g.luck[kind]; !drawn {
		const priorTries = 8
		clicks, tally := g.Model.Tally(gui.Click), g.Model.Tally(kind)
		usual := (float64(clicks.Wins) + priorTries/2) / (float64(clicks.Tries) + priorTries)
		wins := priorTries * usual * appeal(kind)
		rate := distuv.Beta{Alpha: wins + float64(tally.Wins), Beta: priorTries - wins + float64(tally.Tries-tally.Wins), Src: g.Random}
		g.luck[kind] = min(max(rate.Rand()/usual, 0.1), 1.3)
	}
	return g.luck[kind]
}
