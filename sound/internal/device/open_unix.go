//go:build unix && !darwin

package device

import (
	"context"
	"fmt"
)

// Open opens PulseAudio, which PipeWire also serves, or else aplay.
func Open(ctx context.Context) (Device, error) {
	pulse, pulseErr := openPulse(ctx)
	if pulseErr == nil {
		return pulse, nil
	}
	aplay, aplayErr := openAplay(ctx)
	if aplayErr == nil {
		return aplay, nil
	}
	return nil, fmt.Errorf("PulseAudio: %w; aplay: %w", pulseErr, aplayErr)
}
