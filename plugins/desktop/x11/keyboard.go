package x11

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/rummage-gui/rummage/gui"
)

// The key codes from here on are media keys, and are lent to characters that the keyboard lacks.
const firstSpare, spares = 150, 100

// MostTyped is the length of the longest text that Type takes.
const MostTyped = spares / 2

type keyboard struct {
	keys map[xproto.Keysym]stroke
	// lent has the symbol on each spare key. They are taken in turn.
	lent [spares]xproto.Keysym
	next int
}

type stroke struct {
	code    xproto.Keycode
	shifted bool
}

func (d *Display) readKeyboard() error {
	first := xproto.Setup(d.conn).MinKeycode
	layout, err := xproto.GetKeyboardMapping(d.conn, first, byte(firstSpare-first)).Reply()
	if layout == nil {
		return gone(err)
	}
	d.keyboard.keys = map[xproto.Keysym]stroke{}
	for level := range 2 {
		code := first
		for symbols := range slices.Chunk(layout.Keysyms, int(layout.KeysymsPerKeycode)) {
			if _, known := d.keyboard.keys[symbols[level]]; !known {
				d.keyboard.keys[symbols[level]] = stroke{code, level == 1}
			}
			code++
		}
	}
	return nil
}

// Press sends a keystroke to the window that has the focus.
func (d *Display) Press(key gui.Key) {
	var codes []xproto.Keycode
	for _, name := range append(slices.Clone(key.Modifiers), key.Name) {
		codes = append(codes, d.strokeFor(symbolNamed(name)).code)
	}
	d.chord(codes...)
}

// Type sends a key for each character.
func (d *Display) Type(text string) {
	var strokes []stroke
	for _, character := range text {
		strokes = append(strokes, d.strokeFor(symbolOf(character)))
	}
	for _, each := range strokes {
		if each.shifted {
			d.chord(d.strokeFor(symbolNamed("Shift")).code, each.code)
		} else {
			d.chord(each.code)
		}
	}
}

func (d *Display) chord(codes ...xproto.Keycode) {
	for _, code := range codes {
		xtest.FakeInput(d.conn, xproto.KeyPress, byte(code), 0, d.root, 0, 0, 0)
	}
	for _, code := range slices.Backward(codes) {
		xtest.FakeInput(d.conn, xproto.KeyRelease, byte(code), 0, d.root, 0, 0, 0)
	}
}

func (d *Display) strokeFor(symbol xproto.Keysym) stroke {
	k := &d.keyboard
	if found, ok := k.keys[symbol]; ok {
		return found
	}
	// A key that is about to be lent again would change under the text that uses it.
	spare := slices.Index(k.lent[:], symbol)
	if spare < 0 || (spare-k.next+spares)%spares < MostTyped {
		if spare >= 0 {
			k.lent[spare] = 0
		}
		spare, k.next = k.next, (k.next+1)%spares
		k.lent[spare] = symbol
		xproto.ChangeKeyboardMapping(d.conn, 1, xproto.Keycode(firstSpare+spare), 2, []xproto.Keysym{symbol, symbol}) //nolint:gosec // it is below 256
	}
	return stroke{code: xproto.Keycode(firstSpare + spare)} //nolint:gosec // it is below 256
}

func symbolOf(character rune) xproto.Keysym {
	const unicodeBase = 0x01000000
	switch {
	case character == '\n':
		return symbolNamed("Enter")
	case character == '\t':
		return symbolNamed("Tab")
	case character <= unicode.MaxLatin1:
		return xproto.Keysym(character)
	default:
		return unicodeBase + xproto.Keysym(character)
	}
}

// symbolNamed takes the names of gui.Key.
func symbolNamed(name string) xproto.Keysym {
	named := map[string]xproto.Keysym{
		"Backspace": 0xff08, "Tab": 0xff09, "Enter": 0xff0d, "Escape": 0xff1b, "Delete": 0xffff, "Space": ' ',
		"Home": 0xff50, "Left": 0xff51, "Up": 0xff52, "Right": 0xff53, "Down": 0xff54, "PageUp": 0xff55, "PageDown": 0xff56, "End": 0xff57,
		"Shift": 0xffe1, "Control": 0xffe3, "Alt": 0xffe9, "Meta": 0xffeb,
	}
	if symbol, ok := named[name]; ok {
		return symbol
	}
	if len(name) == 1 {
		return xproto.Keysym(strings.ToLower(name)[0])
	}
	const f1 = 0xffbe
	number, _ := strconv.ParseUint(name[1:], 10, 8)
	return f1 + xproto.Keysym(number) - 1
}
