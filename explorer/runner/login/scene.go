package login

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var complaintClass = regexp.MustCompile(`(?i)error|alert|danger|invalid`)

const (
	mostNamesTold   = 10
	longestNameTold = 40
)

// Scene tells whoever cannot see the browser where a login has stopped: what the app complains of, or else what it offers.
func Scene(state *gui.State) string {
	var names []string
	for w := range state.Root.All() {
		name := strings.TrimSpace(w.Name())
		switch quoted := strconv.Quote(name); {
		case name == "":
		case w.Role == gui.Alert || w.Is(gui.Native) || complaintClass.MatchString(w.Class):
			return fmt.Sprintf("the app says: %.200s", name)
		case w != state.Root && w.Offers != 0 && w.Usable() && len(name) <= longestNameTold && len(names) < mostNamesTold && !slices.Contains(names, quoted):
			names = append(names, quoted)
		}
	}
	// A query or fragment may hold an identity provider's code.
	page := state.Address[:strings.IndexAny(state.Address+"?", "?#")]
	if len(names) == 0 {
		return "the app is at " + page
	}
	return "the app is at " + page + ", with " + strings.Join(names, ", ")
}
