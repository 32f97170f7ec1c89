//go:build unix

package terminal

import "os"

func takesEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }
