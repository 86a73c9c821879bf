package term

import (
	"image"
	"io"
	"time"

	"arcade/engine/internal/keys"
)

const (
	probePatience = time.Second

	wipeLine = "\r\x1b[K" // some terminals print what they don't understand
)

// Keyboards is what a terminal says of its ways to report key releases.
type Keyboards struct{ Answered, Kitty, Win32 bool }

// Ask asks a terminal about key releases and images, without taking over its screen.
func Ask(device Device, caps Caps) (offered Keyboards, images Images, err error) {
	answers := imageAnswers{overdue: true}
	if !caps.basic {
		err = listen(device, keyboardQuery+caps.imageQuery(), func() string { return "" }, probePatience, func(event keys.Event) bool {
			offered.Kitty = offered.Kitty || offersKitty(event)
			offered.Win32 = offered.Win32 || offersWin32(event)
			answers.hear(event)
			return !answers.complete
		})
	}
	offered.Answered = answers.complete || caps.basic
	return offered, answers.images(caps, image.Pt(device.Size()), pixelSize(device)), err
}

// TryKeys reads keys as a game would, without taking over the screen, until take
// returns false or nothing comes for some time. Lines must end in "\r\n" meanwhile.
func TryKeys(device Device, caps Caps, patience time.Duration, take func(keys.Event) bool) error {
	if caps.basic {
		return listen(device, "", func() string { return "" }, patience, take)
	}
	// A write that fails ends the reading too.
	modes := inputModes{send: func(codes string) { _, _ = io.WriteString(device, codes) }}
	return listen(device, modes.start(device), modes.stop, patience, func(event keys.Event) bool {
		modes.follow(event)
		return take(event)
	})
}

// listen passes on events in raw mode, between two sets of codes.
func listen(device Device, opening string, closing func() string, patience time.Duration, take func(keys.Event) bool) error {
	if err := device.Start(); err != nil {
		return err
	}
	defer giveBack(device)
	if _, err := io.WriteString(device, opening+wipeLine); err != nil {
		return err
	}
	events, done := make(chan keys.Event), make(chan struct{})
	defer close(done)
	go keys.Read(device, func(event keys.Event) { //nolint:errcheck // patience ends the wait
		select {
		case events <- event:
		case <-done:
		}
	})
	for more := true; more; {
		select {
		case event := <-events:
			more = take(event)
		case <-time.After(patience):
			more = false
		}
	}
	_, err := io.WriteString(device, closing())
	return err
}

// giveBack ends raw mode. On Windows, Stop waits for ever unless Drain comes
// first, and a second Drain panics. An error means that the terminal has gone.
func giveBack(device Device) {
	_ = device.Drain()
	_ = device.Stop()
}
