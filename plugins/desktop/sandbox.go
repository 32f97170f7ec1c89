package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// sandboxed returns the command that runs another with no network and no
// privileges. The disk is read-only, and of the places where a user keeps files
// and sockets only the paths in shown are there. more are bwrap's last options.
func sandboxed(command, shown []string, more ...string) []string {
	args := []string{
		"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL",
		"--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
	}
	hidden := privateFolders()
	for _, folder := range hidden {
		args = append(args, "--tmpfs", folder)
	}
	shown = slices.DeleteFunc(slices.Clone(shown), func(path string) bool { return !isWithin(path, hidden) })
	// A folder goes before what is in it.
	slices.Sort(shown)
	for _, path := range slices.Compact(shown) {
		args = append(args, "--ro-bind", path, path)
	}
	// A socket takes connections even on a read-only disk.
	for _, socket := range boundSockets() {
		if !isWithin(socket, hidden) && !isWithin(socket, []string{"/dev"}) || isWithin(socket, shown) {
			args = append(args, "--ro-bind", os.DevNull, socket)
		}
	}
	return slices.Concat(args, more, []string{"--"}, command)
}

func privateFolders() []string {
	var folders []string
	for _, folder := range []string{"/tmp", "/var/tmp", "/run", "/home", "/root", os.TempDir(), os.Getenv("HOME"), os.Getenv("XDG_RUNTIME_DIR")} {
		if folder = resolved(folder); folder != "" && folder != "/" {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// neededBy lists what a command is likely to read: each folder that it names, and
// that of each file. A whole private folder is never among them.
func neededBy(command []string) []string {
	var paths []string
	private := privateFolders()
	holdsPrivate := func(path string) bool {
		// Under sudo, HOME is not the user's own.
		return filepath.Dir(path) == "/home" || slices.ContainsFunc(private, func(folder string) bool { return isWithin(folder, []string{path}) })
	}
	for _, word := range command {
		path := resolved(word)
		info, err := os.Stat(path)
		switch {
		case err != nil || holdsPrivate(path):
		case info.IsDir():
			paths = append(paths, path)
		default:
			// If the file is a link, the folders at both its ends are needed.
			named := filepath.Join(resolved(filepath.Dir(word)), filepath.Base(word))
			for _, file := range []string{path, named} {
				if !holdsPrivate(filepath.Dir(file)) {
					file = filepath.Dir(file)
				}
				paths = append(paths, file)
			}
		}
	}
	return paths
}

// resolved returns the absolute path of a file without links, or "" if there is no such file.
func resolved(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil || path == "" {
		return ""
	}
	absolute, _ = filepath.EvalSymlinks(absolute)
	return absolute
}

func isWithin(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
	})
}

var socketLine = regexp.MustCompile(`(?m)^(?:\S+ +){7}(/.*)$`)

func boundSockets() []string {
	table, _ := os.ReadFile("/proc/net/unix")
	var sockets []string
	for _, match := range socketLine.FindAllSubmatch(table, -1) {
		path := resolved(string(match[1]))
		if info, err := os.Stat(path); err == nil && info.Mode().Type() == fs.ModeSocket {
			sockets = append(sockets, path)
		}
	}
	slices.Sort(sockets)
	return slices.Compact(sockets)
}
