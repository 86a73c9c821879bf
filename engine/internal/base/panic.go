// Package base holds the few helpers that every layer needs: catching a panic,
// waking a goroutine, and making a player's text safe to show.
package base

import (
	"fmt"
	"runtime/debug"
)

// Panic carries a panic, with the trace of its goroutine, to a goroutine that
// can restore the terminal before it is printed.
type Panic struct{ trace string }

// Error returns the panic's message and trace.
func (e *Panic) Error() string { return e.trace }

// Catch runs work, and returns a *Panic if it panics.
func Catch(work func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{fmt.Sprintf("panic: %v\n\n%s", value, debug.Stack())}
		}
	}()
	work()
	return nil
}
