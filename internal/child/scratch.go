package child

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

const scratchPattern = "rummage-browser-*"

// A Scratch is a throwaway folder for a child's files, such as a browser's profile. It is
// locked while in use, so that a later run can tell one that a killed run left.
type Scratch struct {
	Path string
	lock io.Closer
}

// NewScratch makes a folder, and removes any that were left behind.
func NewScratch() (*Scratch, error) {
	others, _ := filepath.Glob(filepath.Join(os.TempDir(), scratchPattern))
	for _, path := range others {
		// A young one may be about to be locked.
		if info, err := os.Lstat(path); err != nil || !info.IsDir() || time.Since(info.ModTime()) < time.Minute {
			continue
		}
		if left, err := lockScratch(path); err == nil {
			_ = left.Remove()
		}
	}
	path, err := os.MkdirTemp("", scratchPattern)
	if err != nil {
		return nil, err
	}
	return lockScratch(path)
}

func lockScratch(path string) (*Scratch, error) {
	lock, err := LockFolder(path)
	if err != nil {
		return nil, err
	}
	return &Scratch{Path: path, lock: lock}, nil
}

// Environment is this process's, changed so that a child keeps its temporary files in the folder.
func (s *Scratch) Environment() []string {
	return append(os.Environ(), "TMPDIR="+s.Path, "TMP="+s.Path, "TEMP="+s.Path)
}

// Remove deletes the folder.
func (s *Scratch) Remove() error {
	// Windows deletes no file that is open.
	unlockErr := s.lock.Close()
	err := os.RemoveAll(s.Path)
	if err != nil {
		// A process that was just killed may have written once more.
		err = os.RemoveAll(s.Path)
	}
	return errors.Join(err, unlockErr)
}
