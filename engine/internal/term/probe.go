package term

import (
	"regexp"
	"time"
)

const (
	// Ask about kitty keys and win32 keys, and then what every terminal answers.
	probeQuery    = "\x1b[?u\x1b[?9001$p\x1b[c"
	probePatience = 500 * time.Millisecond
)

var (
	kittyReply = regexp.MustCompile(`\x1b\[\?\d+u`)
	win32Reply = regexp.MustCompile(`\x1b\[\?9001;[123]\$y`)
	lastReply  = regexp.MustCompile(`\x1b\[\?[\d;]*c`)
)

// KeyUpProtocol asks a terminal how it can report key releases, without taking
// over its screen. It returns "" if it can't.
func KeyUpProtocol(device Device, caps Caps) (string, error) {
	if caps.basic {
		return "", nil
	}
	if err := device.Start(); err != nil {
		return "", err
	}
	defer device.Stop() //nolint:errcheck // there would be no terminal left to put back
	if _, err := device.Write([]byte(probeQuery + "\r\x1b[K")); err != nil {
		return "", err
	}
	timeout := time.AfterFunc(probePatience, func() { _ = device.Drain() })
	defer timeout.Stop()

	var replies []byte
	for buffer := make([]byte, 256); !lastReply.Match(replies); {
		n, err := device.Read(buffer)
		if replies = append(replies, buffer[:n]...); n == 0 || err != nil {
			break
		}
	}
	switch {
	case kittyReply.Match(replies):
		return "the kitty keyboard protocol", nil
	case win32Reply.Match(replies):
		return "win32 input mode", nil
	}
	return "", nil
}
