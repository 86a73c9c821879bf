//go:build !unix

package term

import "os"

// unnamedTerminal stands in for an unset TERM, which is usual on Windows.
const unnamedTerminal = "xterm-256color"

// Job is this process as a job of the shell.
type Job struct {
	// Continued signals that the process was stopped from outside and goes on.
	Continued chan os.Signal
}

// NewJob returns nil: this system has no job control.
func NewJob() *Job { return nil }

// Stop does nothing.
func (*Job) Stop() {}
