// Package device carries samples to the computer's audio output: PulseAudio or
// aplay on Linux and its kin, and oto on macOS and Windows.
//
// A device stops while its source is idle, so that silence costs nothing.
package device

import "context"

// Source supplies samples in the format of the synth package.
type Source interface {
	// Fill writes the next samples, as many as pcm holds.
	Fill(pcm []byte)
	// Idle reports that only silence will come until Wake signals.
	Idle() bool
	Wake() <-chan struct{}
}

// Device is an open audio output.
type Device interface {
	Name() string
	// Play plays the source until ctx ends or the device fails, and returns why.
	Play(ctx context.Context, source Source) error
}

// Opener opens a device, which is released when ctx ends.
type Opener func(ctx context.Context) (Device, error)

// AwaitSound sleeps while the source is idle, or until ctx ends.
func AwaitSound(ctx context.Context, source Source) error {
	for source.Idle() {
		select {
		case <-source.Wake():
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}
