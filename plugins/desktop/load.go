package desktop

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"
)

// tick is the unit of processor time in /proc, on every architecture that Go runs on.
const tick = 10 * time.Millisecond

// isWorking reports whether a thread of any of the processes runs, or waits for a processor or the disk.
func isWorking(processes []int) bool {
	for _, id := range processes {
		threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", id))
		for _, thread := range threads {
			if fields := status(fmt.Sprintf("/proc/%d/task/%s/stat", id, thread.Name())); len(fields) > 0 && bytes.ContainsAny(fields[0], "RD") {
				return true
			}
		}
	}
	return false
}

// processorTime returns how long each of the processes has run.
func processorTime(processes []int) map[int]time.Duration {
	const user, system = 11, 12
	times := map[int]time.Duration{}
	for _, id := range processes {
		if fields := status(fmt.Sprintf("/proc/%d/stat", id)); len(fields) > system {
			for _, field := range fields[user : system+1] {
				ticks, _ := strconv.Atoi(string(field))
				times[id] += time.Duration(ticks) * tick
			}
		}
	}
	return times
}

// status returns the fields of a stat file that follow the program's name, which may hold anything.
func status(path string) [][]byte {
	text, _ := os.ReadFile(path) //nolint:gosec // it is under /proc
	return bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
}
