package atlas_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/explorer/atlas"
)

func savedAndRead(t *testing.T, original *atlas.Atlas) (read *atlas.Atlas) {
	t.Helper()
	content, err := json.Marshal(original)
	if err == nil {
		err = json.Unmarshal(content, &read)
	}
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestAMergedAtlasHasEveryScreenAndOnlyTheGapsThatNoRunClosed(t *testing.T) {
	const refusing = "form\n  textbox \"Code\" value=x invalid\n  button \"Redeem\" submits"
	one, two := newWalk(false), newWalk(false)
	one.to("/", "button \"Pay\" disabled\nbutton \"Undo\" disabled\nbutton \"On\"")
	one.to("/voucher", refusing)
	one.to("/voucher", refusing)
	two.to("/", "button \"Pay\" disabled\nbutton \"Undo\"")
	two.to("/voucher", refusing)
	two.to("/thanks", `button "Home"`)
	one.Visit(1, time.Second)
	one.Visit(2, 5*time.Second)
	two.Visit(2, 2*time.Second)

	merged := atlas.New(nil, atlas.Options{})
	merged.Merge(savedAndRead(t, one.Atlas))
	merged.Merge(savedAndRead(t, two.Atlas))
	merged = savedAndRead(t, merged)

	var got []string
	for _, screen := range merged.Screens {
		line := fmt.Sprint(screen.Path, " ", screen.Steps)
		for _, way := range screen.Ways {
			line += " > " + way.To.Path
		}
		got = append(got, line)
	}
	for _, gap := range merged.Gaps() {
		got = append(got, gap.What+" on "+gap.Screen.Path)
	}
	got = append(got, fmt.Sprint(merged.Discovery.Points()))
	if diff := cmp.Diff([]string{"/ 2 > /voucher", "/voucher 2 > /thanks", "/thanks 0", "Pay on /", "[{1s 1} {2s 2}]"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnAtlasThatNamesNoScreenIsRefused(t *testing.T) {
	for _, content := range []string{`{"screens": [{"ways": [{"to": 1}]}]}`, `{"screens": [{"ways": [{"to": -1}]}]}`, `{"gaps": [{}]}`} {
		if json.Unmarshal([]byte(content), new(atlas.Atlas)) == nil {
			t.Errorf("%s is read", content)
		}
	}
}
