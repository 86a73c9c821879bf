// Package crash carries a panic from the goroutine it happened on to one that
// can put the terminal right before the trace is printed.
package crash

import (
	"fmt"
	"runtime/debug"
)

// Error is a panic, with the trace of its goroutine.
type Error struct{ trace string }

// Error returns the panic's message and trace.
func (e *Error) Error() string { return e.trace }

// Catch runs work, and returns an *Error if it panics.
func Catch(work func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Error{fmt.Sprintf("panic: %v\n\n%s", value, debug.Stack())}
		}
	}()
	work()
	return nil
}
