package testkit

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"

	"mazebot/internal/testkit/fakediscord"
)

// Build compiles the real program into a folder, and gives its path.
func Build(folder string) (string, error) {
	binary := filepath.Join(folder, "mazebot")
	if output, err := exec.Command("go", "build", "-o", binary, "mazebot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return binary, nil
}

// Program is a running copy of the real program.
type Program struct {
	Exited <-chan struct{}

	command *exec.Cmd
	mu      sync.Mutex
	log     bytes.Buffer
	logged  chan struct{}
}

// Start runs the binary in a folder, pointed at the fake, with no environment but its token and the given NAME=value settings.
func Start(binary, folder string, fake *fakediscord.Server, settings ...string) (*Program, error) {
	exited := make(chan struct{})
	p := &Program{Exited: exited, command: exec.Command(binary), logged: make(chan struct{})}
	p.command.Dir, p.command.Stdout, p.command.Stderr = folder, p, p
	p.command.Env = append([]string{"DISCORD_TOKEN=" + fakediscord.Token, "DISCORD_API_URL=" + fake.URL}, settings...)
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.command.Wait() // ExitCode has the outcome
		close(exited)
	}()
	return p, nil
}

// Write takes the program's output.
func (p *Program) Write(output []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.logged)
	p.logged = make(chan struct{})
	return p.log.Write(output)
}

// Log is all that the program has written.
func (p *Program) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// AwaitLog waits until the log matches a pattern, and gives the match with its groups. It fails if the program exits first.
func (p *Program) AwaitLog(pattern string) ([]string, error) {
	for expression := regexp.MustCompile(pattern); ; {
		p.mu.Lock()
		logged := p.logged
		p.mu.Unlock()
		if match := expression.FindStringSubmatch(p.Log()); match != nil {
			return match, nil
		}
		select {
		case <-logged:
		case <-p.Exited:
			return nil, errors.New("the program exited: " + p.Log())
		}
	}
}

// PID is the program's process id.
func (p *Program) PID() int { return p.command.Process.Pid }

// ExitCode waits for the program to end.
func (p *Program) ExitCode() int {
	<-p.Exited
	return p.command.ProcessState.ExitCode()
}

// Kill is kill -9.
func (p *Program) Kill() { p.signal(os.Kill) }

// Terminate sends SIGTERM, and gives the exit code.
func (p *Program) Terminate() int { return p.signal(syscall.SIGTERM) }

func (p *Program) signal(signal os.Signal) int {
	_ = p.command.Process.Signal(signal) // it may have ended already
	return p.ExitCode()
}
