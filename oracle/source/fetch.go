package source

import (
	"context"
	"encoding/base64"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

const largestFile = 64 << 20

// fetch returns a file's content, and the map that its header names. Both are empty if it may not or cannot be had.
func (l *Library) fetch(ctx context.Context, address string) (content, mapAddress string) {
	u, err := url.Parse(address)
	if err != nil || !l.scope.Owns(address) || l.scope.Avoids(address) {
		return "", ""
	}
	if u.Scheme == "file" {
		path := gui.FilePath(u)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return "", ""
		}
		file, err := os.Open(path)
		if err != nil {
			return "", ""
		}
		defer file.Close()
		return l.read(file), ""
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return "", ""
	}
	response, err := l.client.Do(request)
	if err != nil {
		return "", ""
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || strings.Contains(response.Header.Get("Content-Type"), "html") {
		return "", ""
	}
	return l.read(response.Body), response.Header.Get("SourceMap")
}

func (l *Library) read(from io.Reader) string {
	room := min(largestFile, mostBytes-l.bytes)
	content, err := io.ReadAll(io.LimitReader(from, int64(room)))
	if err != nil || len(content) == room {
		return ""
	}
	l.bytes += len(content)
	return string(content)
}

// fetchMap returns a script's map, with the address against which its sources are named.
func (l *Library) fetchMap(ctx context.Context, script, reference string) (base, content string) {
	from, err := url.Parse(script)
	if err != nil {
		return "", ""
	}
	from.RawQuery = ""
	if strings.HasPrefix(reference, "data:") {
		_, encoded, _ := strings.Cut(reference, ";base64,")
		decoded, _ := base64.StdEncoding.DecodeString(encoded)
		return from.String(), string(decoded)
	}
	address, err := from.Parse(reference)
	if err != nil {
		return "", ""
	}
	content, _ = l.fetch(ctx, address.String())
	address.RawQuery = ""
	return address.String(), content
}
