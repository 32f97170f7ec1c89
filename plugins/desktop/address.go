package desktop

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var unfitForAddress = regexp.MustCompile(`[[:cntrl:] %#?]`)

// Address returns the address that stands for a command: its words with a
// space between, and with a space or a percent sign within one escaped as in any address.
func Address(command []string) string {
	words := make([]string, len(command))
	for i, word := range command {
		words[i] = unfitForAddress.ReplaceAllStringFunc(word, url.PathEscape)
	}
	return gui.CommandScheme + strings.Join(words, " ")
}

func commandOf(address string) ([]string, error) {
	words := strings.Split(strings.TrimPrefix(address, gui.CommandScheme), " ")
	for i := range words {
		var err error
		if words[i], err = url.PathUnescape(words[i]); err != nil {
			return nil, fmt.Errorf("%s: %w; write a percent sign as %%25", address, err)
		}
	}
	return words, nil
}
