package term

import (
	"strings"
	"testing"

	"arcade/engine/internal/video/keys"
)

func TestWin32ModeIsOnOnlyWhileItIsTheBestAndSound(t *testing.T) {
	const kitty, win32, unknown, garbled = "\x1b[?31u", "\x1b[?9001;2$y", "\x1b[?9001;0$y", "\x1b[65361;113;0;1;0;1_"
	for input, want := range map[string]string{
		"":                      "",
		unknown:                 "",
		kitty + win32:           "",
		win32:                   win32On,
		win32 + kitty:           win32On + win32Off,
		win32 + garbled + win32: win32On + win32Off,
	} {
		sent := ""
		modes := inputModes{send: func(codes string) { sent += codes }}
		if strings.Contains(modes.start(new(recorder)), win32On) {
			t.Fatal("the mode is turned on before it is checked")
		}
		decoder := keys.Decoder{Emit: modes.follow}
		decoder.Feed([]byte(input))
		modes.stop()
		decoder.Feed([]byte(win32))
		if sent != want {
			t.Errorf("after %q it sent %q, want %q", input, sent, want)
		}
	}
}
