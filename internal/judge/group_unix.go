//go:build unix

package judge

import (
	"os/exec"
	"sync"
	"syscall"
)

// group is a program and all that it starts: a process group.
type group struct {
	id     int
	killed sync.Once // afterwards the id may be another's
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{id: cmd.Process.Pid}, nil
}

func (g *group) kill() {
	g.killed.Do(func() {
		_ = syscall.Kill(-g.id, syscall.SIGKILL) // it fails if none is left
	})
}
