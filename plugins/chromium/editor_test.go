package chromium_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func TestAnEditorWithAnEditContextTakesText(t *testing.T) {
	app := newSite(t).Open(t, gui.FastForward, `
		<div aria-label=It><pre>code</pre><div id=keys role=textbox style="position:absolute;width:9px;height:9px"></div></div>
		<script>keys.editContext = new EditContext(); keys.editContext.ontextupdate = () => say("Has " + keys.editContext.text)</script>`)
	app.Do(gui.Enter, "It", "new")
	app.Widget("Has new")
}
