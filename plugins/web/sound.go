package web

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// CheckSound refuses a file that a faked microphone would play as silence.
func CheckSound(path string) error {
	file, err := os.Open(path) //nolint:gosec // the user names the file
	if err != nil {
		return err
	}
	defer file.Close()
	if err := checkWave(file); err != nil {
		return fmt.Errorf("%s %w; convert it, as with \"ffmpeg -i FILE sound.wav\"", path, err)
	}
	return nil
}

type chunkHeader struct {
	Name [4]byte
	Size uint32
}

func checkWave(file io.ReadSeeker) error {
	read := func(into any) bool { return binary.Read(file, binary.LittleEndian, into) == nil }
	var chunk chunkHeader
	var form [4]byte
	if !read(&chunk) || !read(&form) || string(chunk.Name[:])+string(form[:]) != "RIFFWAVE" {
		return errors.New("is not a WAV file")
	}
	const integers, floats, extensible = 1, 3, 0xfffe
	for playable := false; read(&chunk); {
		var first uint16
		if chunk.Size == 0 {
			continue
		}
		if !read(&first) {
			break
		}
		switch name := string(chunk.Name[:]); {
		case name == "fmt ":
			playable = slices.Contains([]uint16{integers, floats, extensible}, first)
		case name == "data" && playable:
			return nil
		case name == "data":
			return errors.New("is compressed")
		}
		if _, err := file.Seek(int64(chunk.Size)+int64(chunk.Size%2)-2, io.SeekCurrent); err != nil {
			return err
		}
	}
	return errors.New("holds no sound")
}
