//go:build unix

package child

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// LockFolder marks a folder as in use until it is unlocked or rummage dies. It fails if the folder is in use.
func LockFolder(path string) (io.Closer, error) {
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return folder, nil
}
