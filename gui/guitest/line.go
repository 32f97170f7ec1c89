package guitest

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var wordPattern = regexp.MustCompile(`(?:"(?:\\.|[^"\\])*"|\S)+`)

func newSketch(role gui.Role, id gui.ID) *sketch {
	w := &gui.Widget{ID: id, Role: role, Class: string(role), Style: &gui.Style{
		Color: gui.Color{A: 1}, Opacity: 1, FontFamily: "sans-serif", FontSize: 16, FontWeight: 400,
	}}
	switch role {
	case gui.Window:
		w.Style.Background = gui.Color{R: 255, G: 255, B: 255, A: 1}
	case gui.Heading:
		w.Style.FontSize, w.Style.FontWeight = 24, 700
	case gui.Button, gui.Link, gui.Tab, gui.MenuItem, gui.Option:
		w.Offers = gui.Clickable
	case gui.CheckBox, gui.Radio:
		w.Offers = gui.Checkable
	case gui.TextBox:
		w.Offers, w.Field = gui.Editable, &gui.Field{Type: "text"}
	case gui.Slider:
		w.Offers, w.Field = gui.Editable, &gui.Field{Type: "range"}
	case gui.ComboBox:
		w.Offers, w.Field = gui.Selectable, &gui.Field{Type: "choice"}
	case gui.FileChooser:
		w.Offers, w.Field = gui.Uploadable, &gui.Field{Type: "file"}
	default:
	}
	return &sketch{Widget: w}
}

func readLine(line string, id gui.ID) (*sketch, error) {
	words := wordPattern.FindAllString(line, -1)
	s := newSketch(gui.Role(words[0]), id)
	s.indent = len(line) - len(strings.TrimLeft(line, " \t"))
	if slices.Contains(words, "passive") {
		s.Offers = 0
	}
	for _, word := range words[1:] {
		if err := s.apply(word); err != nil {
			return nil, fmt.Errorf("%s: %w", word, err)
		}
	}
	if s.Label == "" && s.Text != "" && s.Offers&gui.Clickable != 0 {
		s.Label, s.LabelFrom = s.Text, gui.FromContent
	}
	return s, nil
}

func (s *sketch) apply(word string) error {
	if word[0] == '"' {
		name, err := strconv.Unquote(word)
		s.name(name)
		return err
	}
	if key, value, ok := strings.Cut(word, "="); ok {
		if unquoted, err := strconv.Unquote(value); err == nil {
			value = unquoted
		}
		return s.set(key, value)
	}
	state := slices.Index(gui.States(math.MaxUint32).Names(), word)
	gesture := slices.Index(gui.Gestures(math.MaxUint16).Names(), word)
	switch {
	case word[0] == '#':
		s.marks = append(s.marks, word[1:])
	case word == "across":
		s.across = true
	case state >= 0:
		s.States |= 1 << state
	case gesture >= 0:
		s.Offers |= 1 << gesture
	case word != "passive":
		return errors.New("unknown word")
	}
	return nil
}

// name puts the quoted text where a platform would.
func (s *sketch) name(name string) {
	switch s.Role {
	case gui.TextBox, gui.CheckBox, gui.Radio, gui.ComboBox, gui.Slider, gui.FileChooser:
		s.Label, s.LabelFrom = name, gui.FromCaption
	case gui.Window, gui.Dialog, gui.Frame, gui.Form, gui.Navigation, gui.Menu, gui.List, gui.Table, gui.Image, gui.Canvas:
		s.Label, s.LabelFrom = name, gui.FromAuthor
	case gui.Button, gui.Link, gui.Tab, gui.MenuItem, gui.Option:
		s.Label, s.LabelFrom, s.Text = name, gui.FromContent, name
	default:
		s.Text = name
	}
}

func (s *sketch) set(key, value string) (err error) {
	texts := map[string]*string{
		"text": &s.Text, "value": &s.Value, "placeholder": &s.Placeholder, "tooltip": &s.Tooltip,
		"link": &s.Link, "class": &s.Class, "font": &s.Style.FontFamily,
	}
	if text := texts[key]; text != nil {
		*text = value
		return nil
	}
	switch key {
	case "label":
		s.Label, s.LabelFrom = value, gui.FromAuthor
	case "from":
		s.LabelFrom = map[string]gui.LabelSource{
			"content": gui.FromContent, "caption": gui.FromCaption, "author": gui.FromAuthor,
			"placeholder": gui.FromPlaceholder, "tooltip": gui.FromTooltip,
		}[value]
	case "id":
		_, err = fmt.Sscan(value, &s.ID)
	case "box":
		s.placed = true
		_, err = fmt.Sscanf(value, "%d,%d,%d,%d", &s.Box.X, &s.Box.Y, &s.Box.Width, &s.Box.Height)
	case "size":
		_, err = fmt.Sscan(value, &s.Style.FontSize)
	case "weight":
		_, err = fmt.Sscan(value, &s.Style.FontWeight)
	case "opacity":
		_, err = fmt.Sscan(value, &s.Style.Opacity)
	case "color":
		s.Style.Color, err = readColor(value)
	case "background":
		s.Style.Background, err = readColor(value)
	default:
		err = s.setField(key, value)
	}
	return err
}

func (s *sketch) setField(key, value string) (err error) {
	if s.Field == nil {
		s.Field = &gui.Field{}
	}
	f := s.Field
	text := map[string]*string{
		"type": &f.Type, "name": &f.Name, "purpose": &f.Purpose, "pattern": &f.Pattern,
		"min": &f.Min, "max": &f.Max, "step": &f.Step, "accept": &f.Accept,
	}[key]
	switch {
	case text != nil:
		*text = value
	case key == "options":
		f.Options = strings.Split(value, "|")
	case key == "minlength":
		f.MinLength, err = strconv.Atoi(value)
	case key == "maxlength":
		f.MaxLength, err = strconv.Atoi(value)
	default:
		err = errors.New("unknown property")
	}
	return err
}

func readColor(text string) (gui.Color, error) {
	b, err := hex.DecodeString(strings.TrimPrefix(text, "#") + "ff")
	if err != nil || len(b) < 4 {
		return gui.Color{}, errors.New("expected #rrggbb or #rrggbbaa")
	}
	return gui.Color{R: b[0], G: b[1], B: b[2], A: float64(b[3]) / 255}, nil
}
