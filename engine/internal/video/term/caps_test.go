package term

import (
	"strings"
	"testing"
)

func TestDetect(t *testing.T) {
	for environ, want := range map[string]struct {
		colors int
		ascii  bool
	}{
		"TERM=xterm-256color":                        {256, false},
		"TERM=nobody-knows":                          {256, false},
		"TERM=screen":                                {8, false},
		"TERM=xterm":                                 {256, false},
		"TERM=screen TMUX=socket":                    {256, false},
		"TERM=screen COLORTERM=truecolor":            {256, false},
		"TERM=xterm-16color":                         {16, false},
		"TERM=xterm-256color NO_COLOR=1":             {0, false},
		"TERM=xterm-256color NO_COLOR=":              {256, false},
		"TERM=vt100":                                 {0, true},
		"TERM=linux COLORTERM=truecolor":             {8, true},
		"TERM=foot LANG=C":                           {256, true},
		"TERM=foot LANG=C LC_ALL=de_DE.utf8":         {256, false},
		"TERM=foot LANG=ja_JP.UTF-8":                 {256, false},
		"TERM=foot RUNEWIDTH_EASTASIAN=1":            {256, true},
		"TERM=foot LANG=C.UTF-8 LC_CTYPE=de_DE@euro": {256, true},
	} {
		caps, err := Detect(strings.Fields(environ))
		if err != nil || caps.Colors != want.colors || (caps.ASCII != "") != want.ascii {
			t.Errorf("%s: %d colours, ASCII because %q, error %v; want %+v", environ, caps.Colors, caps.ASCII, err, want)
		}
	}
	if _, err := Detect([]string{"TERM=dumb"}); err == nil {
		t.Error("a dumb terminal is accepted")
	}
}
