package sequences

import "path/filepath"

// UsesFrom returns the uses as a script in a folder has to name them, on any system.
func UsesFrom(folder string, uses []Use) []Use {
	var moved []Use
	// Abs fails only without a working folder, and Rel for a file on another drive.
	from, _ := filepath.Abs(folder)
	for _, use := range uses {
		use.Path, _ = filepath.Abs(use.Path)
		if relative, err := filepath.Rel(from, use.Path); err == nil {
			use.Path = relative
		}
		use.Path = filepath.ToSlash(use.Path)
		moved = append(moved, use)
	}
	return moved
}
