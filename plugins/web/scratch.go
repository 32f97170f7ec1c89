package web

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const scratchPattern = "rummage-browser-*"

// A Scratch is a throwaway folder for a browser's profile and uploads. It is
// locked while in use, so that a later run can tell one that a killed run left.
type Scratch struct {
	Path string
	lock *os.File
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
	lock, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &Scratch{Path: path, lock: lock}, nil
}

// Remove deletes the folder.
func (s *Scratch) Remove() error {
	err := os.RemoveAll(s.Path)
	if err != nil {
		// A process that was just killed may have written once more.
		err = os.RemoveAll(s.Path)
	}
	return errors.Join(err, s.lock.Close())
}
