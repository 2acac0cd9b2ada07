//go:build unix && !linux

package judge

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const memoryInterval = 200 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memory is the bytes that the group has resident. macOS has no /proc, and its own calls need cgo, so this asks ps.
func (g *group) memory() (bytes int64) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(table)) {
		var id int
		var kibibytes int64
		if _, err := fmt.Sscan(line, &id, &kibibytes); err == nil && id == g.id {
			bytes += kibibytes << 10
		}
	}
	return bytes
}
