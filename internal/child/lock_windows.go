package child

import (
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// LockFolder marks a folder as in use until it is unlocked or rummage dies. It fails if the folder is in use.
func LockFolder(path string) (io.Closer, error) {
	path = filepath.Join(path, "lock")
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, unshared, nil, windows.OPEN_ALWAYS, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, &os.PathError{Op: "lock", Path: path, Err: err}
	}
	return os.NewFile(uintptr(handle), path), nil
}
