package term

import (
	"runtime"
	"sync"

	"arcade/engine/internal/video/keys"
)

const (
	// Clicks, drags, their SGR form, focus and bracketed paste. Last is xterm's
	// modifyOtherKeys, without which Alt with a Cyrillic letter is sent as the letter.
	reportsOn  = "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[>4;2m"
	reportsOff = "\x1b[>4m\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[?1000l"

	kittyOn, kittyOff = "\x1b[>31u", "\x1b[<u" // with releases, places and text
	win32On, win32Off = "\x1b[?9001h", "\x1b[?9001l"

	// Answers come in this order, so kitty's is known before win32's is acted on.
	keyboardQuery = "\x1b[?u\x1b[?9001$p"
)

func offersKitty(event keys.Event) bool { return event.Numbers("[?", "u") != nil }

func offersWin32(event keys.Event) bool {
	const set, reset, alwaysSet = 1, 2, 3
	state := event.Numbers("[?9001;", "$y")
	return state != nil && (state[0] == set || state[0] == reset || state[0] == alwaysSet)
}

// inputModes gets the best that a terminal has for reporting keys: the kitty
// protocol, or else win32 input mode for as long as that sends sense.
type inputModes struct {
	send func(codes string)

	mu      sync.Mutex
	win32   bool // it has been turned on
	settled bool // and must not be from now on
}

// start returns the codes to begin with. Windows's own console has win32 input
// mode but may be too old to say so.
func (m *inputModes) start(device Device) string {
	_, isLocal := device.(local)
	m.win32 = isLocal && runtime.GOOS == "windows"
	if m.win32 {
		return reportsOn + kittyOn + win32On + keyboardQuery
	}
	return reportsOn + kittyOn + keyboardQuery
}

// follow takes each event, on any goroutine.
func (m *inputModes) follow(event keys.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.settled:
	case offersKitty(event) || event.Kind == keys.Garbled:
		m.settled = true
		if m.win32 {
			m.send(win32Off)
		}
	case offersWin32(event) && !m.win32:
		m.win32 = true
		m.send(win32On)
	}
}

// stop returns the codes to end with. Nothing is sent after it.
func (m *inputModes) stop() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.settled = true
	return win32Off + kittyOff + reportsOff
}
