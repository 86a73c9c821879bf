package device

import "time"

const (
	otoName = "Core Audio"

	// oto cuts this into four, and each part must outlast both a cycle of the
	// hardware and the 10 ms for which Go may leave a goroutine waiting.
	otoDeviceBuffer = 60 * time.Millisecond
)

// findOutput leaves it to oto, which reports a missing device on this system.
func findOutput() error { return nil }
