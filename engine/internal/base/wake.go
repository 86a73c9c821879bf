package base

// Wake signals the reader of a channel that has room for one signal. It never
// waits: if a signal is there already, that one will do.
func Wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
