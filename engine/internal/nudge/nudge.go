// Package nudge wakes a goroutine without ever waiting for it.
package nudge

// Send wakes the reader of a channel that has room for one signal. If a signal
// is there already, that one will do.
func Send(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
