//go:build unix

package term

import (
	"os"
	ossignal "os/signal"
	"syscall"
	"time"
)

// unnamedTerminal stands in for an unset TERM.
const unnamedTerminal = ""

// Job is this process as a job of the shell.
type Job struct {
	// Continued signals that the process was stopped from outside and goes on.
	Continued chan os.Signal
}

// NewJob starts listening to the shell.
func NewJob() *Job {
	j := &Job{make(chan os.Signal, 1)}
	ossignal.Notify(j.Continued, syscall.SIGCONT)
	return j
}

// Stop does what Ctrl-Z does outside raw mode, and returns after "fg".
func (j *Job) Stop() {
	// The whole group, since "go run" stands between us and the shell.
	if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
		return
	}
	// With no shell to go back to, the system ignores the signal.
	select {
	case <-j.Continued:
	case <-time.After(200 * time.Millisecond):
	}
}
