package term

import (
	"image"
	"io"
	"time"

	"arcade/engine/internal/video/keys"
)

const probePatience = time.Second

// Keyboards is what a terminal says of its ways to report key releases.
type Keyboards struct{ Answered, Kitty, Win32 bool }

// Ask asks a terminal about key releases and images, without taking over its screen.
func Ask(device Device, caps Caps) (offered Keyboards, images Images, err error) {
	answers := imageAnswers{overdue: true}
	l, err := listen(device, caps)
	if err != nil {
		return offered, images, err
	}
	defer l.close()
	// Only with the protocol on does the answer tell which parts of it there are.
	l.send(kittyOn + keyboardQuery + kittyOff + caps.imageQuery())
	l.awaitAnswers(func(event keys.Event) {
		offered.Kitty = offered.Kitty || event.PromisesReleases()
		offered.Win32 = offered.Win32 || offersWin32(event)
		answers.hear(event)
	})
	offered.Answered = answers.complete || caps.basic
	images = answers.images(caps, image.Pt(device.Size()), pixelSize(device))
	images.TrueColor = answers.trueColor()
	return offered, images, nil
}

// TryKeys reads keys as a game would, without taking over the screen, until take
// returns false or nothing comes for some time. Lines must end in "\r\n" meanwhile.
func TryKeys(device Device, caps Caps, patience time.Duration, take func(keys.Event) bool) error {
	l, err := listen(device, caps)
	if err != nil {
		return err
	}
	defer l.close()
	modes := inputModes{send: l.send}
	l.send(modes.start(device))
	l.read(patience, func(event keys.Event) bool {
		modes.follow(event)
		return take(event)
	})
	// The release of the last key must not reach the shell.
	l.send(modes.stop() + askFeatures)
	l.awaitAnswers(func(keys.Event) {})
	return nil
}

// listener is a terminal in raw mode that still shows the shell's screen.
type listener struct {
	device Device
	basic  bool // it is sent no codes
	events chan keys.Event
	closed chan struct{}
}

func listen(device Device, caps Caps) (*listener, error) {
	if err := device.Start(); err != nil {
		return nil, err
	}
	l := &listener{device: device, basic: caps.basic, events: make(chan keys.Event), closed: make(chan struct{})}
	go keys.Read(device, func(event keys.Event) { //nolint:errcheck // patience ends the wait
		select {
		case l.events <- event:
		case <-l.closed:
		}
	})
	return l, nil
}

// send leaves the screen as it was, though some terminals print a code that they
// don't know, and Konsole takes kitty's for "restore the cursor".
func (l *listener) send(codes string) {
	const saveCursor, restoreCursor, wipeBelow = "\x1b7", "\x1b8", "\x1b[J"
	if !l.basic {
		_, _ = io.WriteString(l.device, saveCursor+codes+restoreCursor+wipeBelow) // a failure shows as silence
	}
}

// awaitAnswers passes on events up to the answer to askFeatures.
func (l *listener) awaitAnswers(take func(keys.Event)) {
	if !l.basic {
		l.read(probePatience, func(event keys.Event) bool {
			take(event)
			return event.Numbers("[?", "c") == nil
		})
	}
}

// read passes on events until take returns false, or nothing comes for some time.
func (l *listener) read(patience time.Duration, take func(keys.Event) bool) {
	for more := true; more; {
		select {
		case event := <-l.events:
			more = take(event)
		case <-time.After(patience):
			more = false
		}
	}
}

func (l *listener) close() {
	close(l.closed)
	giveBack(l.device)
}

// giveBack ends raw mode. On Windows, Stop waits for ever unless Drain comes
// first, and a second Drain panics. An error means that the terminal has gone.
func giveBack(device Device) {
	_ = device.Drain()
	_ = device.Stop()
}
