package report

import (
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/explorer/atlas"
)

const mostGapsShown = 25

// A gapGroup is what was not reached for one reason, with the setting that would help.
type gapGroup struct {
	Title, Advice, Setting string
	Gaps                   []*atlas.Gap
	More                   int
}

func groupGaps(gaps []*atlas.Gap) []gapGroup {
	byReason := map[atlas.Reason][]*atlas.Gap{}
	for _, gap := range gaps {
		byReason[gap.Reason] = append(byReason[gap.Reason], gap)
	}
	var groups []gapGroup
	for _, reason := range []atlas.Reason{atlas.SignIn, atlas.Refused, atlas.Disabled, atlas.OutOfScope, atlas.Avoided} {
		if all := byReason[reason]; len(all) > 0 {
			group := advise(reason, all)
			group.Gaps = all[:min(len(all), mostGapsShown)]
			group.More = len(all) - len(group.Gaps)
			groups = append(groups, group)
		}
	}
	return groups
}

func advise(reason atlas.Reason, gaps []*atlas.Gap) gapGroup {
	switch reason {
	case atlas.SignIn:
		return gapGroup{Title: "Sign-ins never passed", Advice: "Give rummage a script that signs in.", Setting: "login: login.seq"}
	case atlas.Refused:
		field := "Label of the field"
		for _, gap := range gaps {
			if gap.Field != "" {
				field = gap.Field
				break
			}
		}
		return gapGroup{
			Title: "Forms never accepted", Advice: "Give rummage a value that the form takes.",
			Setting: "values:\n  - field: " + yamlText(strconv.Quote(field)) + "\n    enter: [a valid value]",
		}
	case atlas.Disabled:
		return gapGroup{
			Title: "Controls never enabled", Setting: "protocol: protocol.js",
			Advice: "They may need other data or rights. A beginSequence hook can set those up.",
		}
	case atlas.OutOfScope:
		return gapGroup{
			Title: "Origins out of scope", Setting: "scope: [https://api.example.com]",
			Advice: "If one of these is the app's own, and its data may be changed, add it to the scope.",
		}
	default:
		return gapGroup{Title: "Avoided on request", Advice: "The avoid setting rules these out. Narrow it to have them tested."}
	}
}

func yamlText(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
