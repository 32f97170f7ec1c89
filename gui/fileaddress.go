package gui

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
)

// FileAddress returns a file's address, spelled as a browser does.
func FileAddress(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	drive := filepath.VolumeName(path)
	if len(drive) > len("C:") {
		return "", fmt.Errorf("%s is on a network share; give the share a drive letter, or serve the folder", path)
	}
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path[len(drive):])}
	if drive != "" {
		address.Path = "/" + strings.ToUpper(drive) + address.Path
	}
	return address.String(), nil
}

// FilePath returns the file that a file address names.
func FilePath(address *url.URL) string {
	if withDrive := strings.TrimPrefix(address.Path, "/"); filepath.IsAbs(withDrive) {
		return filepath.FromSlash(withDrive)
	}
	return filepath.FromSlash(address.Path)
}
