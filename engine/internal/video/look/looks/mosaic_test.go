package looks

import (
	"testing"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/term"
)

func TestWhoGetsTheMosaic(t *testing.T) {
	answered, slow := term.Images{TrueColor: true}, term.Images{TrueColor: true, SlowMosaic: true}
	for _, c := range []struct {
		asked, variable string
		images          term.Images
		want            art.Look
		isTold          bool
	}{
		{"auto", "COLORTERM=truecolor", term.Images{}, art.Mosaic, false},
		{"auto", "SSH_TTY=1", answered, art.Mosaic, false},
		{"auto", "SSH_TTY=1", term.Images{}, art.Auto, false},
		{"auto", "SSH_TTY=1", slow, art.Auto, true},
		{"auto", "NO_COLOR=1", answered, art.Text, false},
		{"auto", "LANG=C", answered, art.ASCII, false},
		{"mosaic", "SSH_TTY=1", slow, art.Mosaic, false},
		{"mosaic", "TERM=xterm-16color", term.Images{}, art.Auto, true},
	} {
		caps, err := term.Detect([]string{"TERM=xterm-256color", c.variable})
		if err != nil {
			t.Fatal(err)
		}
		caps.Images = c.images
		if got, told := Granted(c.asked, caps), Refusal(c.asked, caps); got != c.want || (told != "") != c.isTold {
			t.Errorf("%+v gets %s, and is told %q", c, got, told)
		}
	}
}
