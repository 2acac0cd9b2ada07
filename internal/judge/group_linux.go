package judge

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const memoryInterval = 50 * time.Millisecond

// groupAttributes also has the kernel end the program should mazebot itself be killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// memory is the bytes that the group has resident. Processes that end meanwhile count for nothing.
func (g *group) memory() (bytes int64) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if id, err := syscall.Getpgid(pid); err != nil || id != g.id {
			continue
		}
		sizes, _ := os.ReadFile("/proc/" + entry.Name() + "/statm")
		if fields := strings.Fields(string(sizes)); len(fields) > 1 {
			pages, _ := strconv.ParseInt(fields[1], 10, 64)
			bytes += pages * int64(os.Getpagesize())
		}
	}
	return bytes
}
