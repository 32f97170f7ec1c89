package inputs_test

import (
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/gui/guitest"
)

func TestValidValuesFitTheirFields(t *testing.T) {
	settings := configs.Defaults()
	settings.Values = []configs.FieldValues{{Field: "Voucher", Enter: []string{"SPRING", "AUTUMN"}}}
	source, err := inputs.New(settings, rand.New(rand.NewPCG(1, 2)), time.Date(2030, 6, 1, 0, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	for field, want := range map[string]string{
		`textbox "Voucher" #f type=text`:                                                `SPRING|AUTUMN`,
		`textbox "Contact" #f type=email`:                                               `[a-z]+@example\.com`,
		`textbox "Contact" #f type=text placeholder="e.g. jo@gmail.com"`:                `[^@]+(@example\.com)?`,
		`textbox "Homepage" #f type=url`:                                                `https://example\.com/.*`,
		`textbox "Code" #f type=text pattern="[A-Z]{2}-[0-9]{4}"`:                       `[A-Z]{2}-\d{4}`,
		`textbox "Title" #f type=text minlength=30 maxlength=30`:                        `.{30}`,
		`textbox "Seats" #f type=number min=10 max=30 step=10`:                          `10|20|30`,
		`textbox "Odds" #f type=number min=-Infinity max=NaN`:                           `\d+`,
		`textbox "Boss" #f type=text pattern=".+@acme[.]com" placeholder="jo@acme.com"`: `jo@example\.com`,
		`textbox "Mail" #f type=email maxlength=15`:                                     `[a-z]{3}@example\.com`,
		`textbox "Relay" #f type=text placeholder="e.g. smtp.acme.com"`:                 `example\.com|[a-z ]+`,
		`textbox "Mobile" #f type=text placeholder="e.g. 07911123456"`:                  `20255501\d\d`,
		"textbox \"Search\" #f type=search\ncell \"***TOKEN***\"":                       `[a-zA-Z -]+`,
		`textbox "Debt" #f type=number max=-5`:                                          `-5`,
		`textbox "Start" #f type=date`:                                                  `2030-06-(0\d|1[0-4])`,
		`textbox "End" #f type=date`:                                                    `2030-06-(1[6-9]|2\d)`,
		`textbox "Start" #f type=date max=2020-01-01`:                                   `2020-01-01`,
		`textbox "Born" #f type=text placeholder="DD/MM/YYYY"`:                          `\d\d/\d\d/\d{4}`,
		`combobox "Size" #f type=choice options="S|M"`:                                  `S|M`,
		`filechooser "Photo" #f type=file accept="image/jpeg"`:                          `sample\.jpeg`,
		"textbox \"PIN\" #f type=text\ntext \"It must have 6 digits\"":                  `\d{6}`,
		"textbox \"Years\" #f type=text\ntext \"Enter one from 18 to 19\"":              `18|19`,
	} {
		state := guitest.Tree(field)
		for range 30 {
			if got := source.Valid(state, guitest.Marked(state, "f"), nil); !regexp.MustCompile("^(?:" + want + ")$").MatchString(got) {
				t.Errorf("%s got %q", field, got)
				break
			}
		}
	}
}
