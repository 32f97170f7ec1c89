package login

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rummage-gui/rummage/gui"
)

// readStorageState quotes nothing of the file in an error, since the file is full of secrets.
func readStorageState(path string) (storage gui.Storage, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return storage, err
	}
	if !utf8.Valid(text) {
		return storage, errors.New(path + " must be saved as UTF-8")
	}
	mistake := func(offset int64, cause string) error {
		return fmt.Errorf("%s:%d: %s; a storageState file is JSON with cookies and origins", path, 1+bytes.Count(text[:offset], []byte("\n")), cause)
	}
	err = json.Unmarshal(text, &storage)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return storage, mistake(syntax.Offset, "this is not valid JSON")
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return storage, mistake(kind.Offset, cmp.Or(kind.Field, "the file")+" holds the wrong kind of value")
	}
	return storage, err
}

var notInCookie = regexp.MustCompile(`[;\x00-\x1f\x7f]|^ | $`)

func isMalformed(cookie gui.Cookie) bool {
	return notInCookie.MatchString(cookie.Name) || notInCookie.MatchString(cookie.Value)
}
