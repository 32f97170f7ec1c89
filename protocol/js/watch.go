package js

import (
	"os"
	"slices"
	"time"
)

// watchInterval is how often files are looked at. Looking between steps, rather
// than being told, needs no goroutine and sees through editors that replace files.
const watchInterval = 250 * time.Millisecond

// A watcher remembers the files that each module was last built from.
type watcher struct {
	versions map[origin]map[string]version
	looked   time.Time
}

// A version is zero for a file that is missing.
type version struct{ modified, size int64 }

func versionOf(path string) version {
	info, err := os.Stat(path)
	if err != nil {
		return version{}
	}
	return version{info.ModTime().UnixNano(), info.Size()}
}

// note keeps the earlier files too, since a build that fails may not have reached them.
func (w *watcher) note(from origin, inputs []string) {
	if w.versions == nil {
		w.versions = map[origin]map[string]version{}
	}
	files := map[string]version{from.path: versionOf(from.path)}
	for path := range w.versions[from] {
		files[path] = versionOf(path)
	}
	for _, path := range inputs {
		files[path] = versionOf(path)
	}
	w.versions[from] = files
}

func (w *watcher) changed(from origin) bool {
	for path, known := range w.versions[from] {
		if versionOf(path) != known {
			return true
		}
	}
	return w.versions[from] == nil
}

// reload picks up files that were changed, added to a folder or removed from one.
func (r *Runtime) reload() {
	if !r.options.Watch || r.depth > 0 || r.options.Now().Sub(r.watcher.looked) < watchInterval {
		return
	}
	r.watcher.looked = r.options.Now()
	origins, err := r.findOrigins()
	if err != nil {
		return // an editor is replacing the file
	}
	r.modules = slices.DeleteFunc(r.modules, func(m *module) bool {
		if slices.Contains(origins, m.origin) {
			return false
		}
		r.promises.withdraw(m)
		delete(r.watcher.versions, m.origin)
		r.options.Log.Info("Dropped " + m.path)
		return true
	})
	for _, from := range origins {
		if from.kind == fromLibrary || !r.watcher.changed(from) {
			continue
		}
		if err := r.install(from); err != nil {
			r.options.Log.Warn(err.Error() + " (the change is not picked up)")
		} else {
			// The time also keeps the log from taking it for a repetition.
			r.options.Log.Info("Picked up " + from.path + " at " + r.watcher.looked.Format(time.TimeOnly))
		}
	}
}
