package term

import (
	"image"
	"slices"
	"strings"
	"testing"

	"arcade/engine/internal/video/keys"
)

// judge works out the images of an 80x24 window from replies, in which ^ stands for ESC.
func judge(t *testing.T, name, replies string, pixels image.Point) Images {
	t.Helper()
	caps, err := Detect([]string{"TERM=" + name})
	if err != nil {
		t.Fatal(err)
	}
	var answers imageAnswers
	(&keys.Decoder{Emit: answers.hear}).Feed([]byte(strings.ReplaceAll(replies, "^", "\x1b")))
	return answers.images(caps, image.Pt(80, 24), pixels)
}

const xterm256 = "xterm-256color"

var bordered = image.Pt(644, 412)

func TestEachKnownTerminalIsJudgedByItsAnswers(t *testing.T) {
	var tested []string
	for _, c := range []struct {
		name, term, replies string
		protocol            Protocol
		trust               Trust
		quirks              quirks
	}{
		// Recorded from the terminals.
		{"kitty", "xterm-kitty", `^_Gi=31;OK^\^[6;17;8t^[4;408;640t^P>|kitty(0.26.5)^\^[>1;4000;26c^[?62;c`, Kitty, Trusted, quirks{}},
		{"Konsole", xterm256, `^_Gi=31;OK^\^[6;17;8t^[4;408;640t^[?1;0;256S^P>|Konsole 22.12.3^\^[>1;115;0c^[?62;1;4c`, Kitty, Trusted, quirks{}},
		{"foot", "foot", `^[6;17;8t^[4;408;640t^[?1;0;1024S^P>|foot(1.13.1)^\^[>1;011301;0c^[?62;4;22c`, Sixel, Trusted, quirks{overlays: true}},
		{"xterm", xterm256, `^[?1;0;256S^P>|XTerm(379)^\^[>19;379;0c^[?63;1;2;4;6;9;15;16;22;28c`, Sixel, Trusted, quirks{overlays: true, forgets: true}},
		{"mlterm", "mlterm", `^[6;19;10t^[4;456;800t^[?1;0;1024S^[>24;279;0c^[?63;1;2;3;4;6;7;15;18;22;29c`, Sixel, Trusted, quirks{}},
		{"xterm.js", xterm256, `^[6;16;8t^[4;384;640t^[8;24;80t^[?1;0;256S^[>0;276;0c^[?62;4;9;22c`, Sixel, Trusted, quirks{roundsCells: true}},
		{"xterm.js", xterm256, `^_Gi=31;OK^\^[6;16;8t^[4;384;640t^[8;24;80t^[?1;0;4096S^P>|xterm.js(6.1.0-beta.338)^\^[>0;276;0c^[?62;4;9;22c`, Sixel, Trusted, quirks{roundsCells: true}},
		{"tmux", "tmux-256color", `^[6;17;8t^[4;391;640t^[?1;0;1024S^P>|tmux 3.6a^\^[>84;0;0c^[?1;2;4c`, Sixel, Faulty, quirks{}},
		{"zellij", "xterm-kitty", `^[6;17;8t^[4;340;624t^[?1;0;65536S^P>|Zellij(4301)^\^[>0;4301;1c^[?62;4c`, Sixel, Faulty, quirks{}},
		{"VTE", xterm256, `^[4;408;640t^[?1;1S^[>65;7006;1c^[?65;1;9c`, "", Trusted, quirks{}}, // with no images, there is nothing to doubt
		{"PuTTY", "xterm", `^[4;410;656t^[>0;136;0c^[?6c`, "", Trusted, quirks{}},

		// Not run: put together from their source and from published replies.
		{"Ghostty", "xterm-ghostty", `^_Gi=31;OK^\^[6;17;8t^P>|ghostty 1.3.1^\^[>1;10;0c^[?62;22c`, Kitty, Trusted, quirks{leaks: true}},
		{"WezTerm", xterm256, `^_Gi=31;OK^\^P>|WezTerm 20240203-110809-5046fc22^\^[?65;4;6;18;22c`, Sixel, Trusted, quirks{}},
		{"Windows Terminal", xterm256, `^[6;20;10t^[>0;10;1c^[?61;4;6;7;14;21;22;23;24;28;32;42;52c`, Sixel, Trusted, quirks{}},
		{"screen", "screen-256color", `^[>83;40900;0c^[?1;2c`, "", Trusted, quirks{}},
		{"iTerm2", xterm256, `^_Gi=31;OK^\^P>|iTerm2 3.6.5^\^[?64;1;2;4;6;17;18;21;22;52c`, Sixel, Untried, quirks{}},
		{"Warp", xterm256, `^_Gi=31;OK^\^P>|Warp(v0.2026.06.03.09.49.stable_01)^\^[?62c`, Kitty, Faulty, quirks{}},

		// Not in the table.
		{"contour", xterm256, `^P>|Contour 0.4^\^[>0;276;0c^[?62;4c`, Sixel, Untried, quirks{}},
		{"xterm-256color (type 61)", xterm256, `^_Gi=31;OK^\^[>61;100;1c^[?65;4c`, Kitty, Untried, quirks{}},
		{"xterm", "xterm", `^[?62;4c`, Sixel, Untried, quirks{}},
		{"tmux-256color", "tmux-256color", `^[?62;4c`, Sixel, Faulty, quirks{}},
		{"a", xterm256, "^P>|a\u009b2J^\\^[?62;4c", Sixel, Untried, quirks{}},
		// Known, but not with this protocol.
		{"Konsole", xterm256, `^P>|Konsole 22.03^\^[?62;1;4c`, Sixel, Untried, quirks{}},
	} {
		got := judge(t, c.term, c.replies, bordered)
		if got.Terminal != c.name || got.Protocol != c.protocol || got.Trust != c.trust || got.quirks != c.quirks {
			t.Errorf("got %+v, want %+v", got, c)
		}
		if (got.Doubt == "") != (got.Trust == Trusted) {
			t.Errorf("%s has trust %d and the doubt %q", c.name, got.Trust, got.Doubt)
		}
		tested = append(tested, c.name)
	}
	for _, m := range models {
		if !slices.Contains(tested, m.name) {
			t.Errorf("%s has no answers in this test", m.name)
		}
	}
}

func TestTheSizeOfACellIsAskedOrElseWorkedOut(t *testing.T) {
	for replies, want := range map[string]image.Point{`^[6;20;10t^[?62;4c`: {10, 20}, `^[?62;4c`: {8, 17}} {
		if got := judge(t, xterm256, replies, bordered).Cell; got != want {
			t.Errorf("%s: got %v, want %v", replies, got, want)
		}
	}
}

func TestMissingImagesHaveACause(t *testing.T) {
	const sixel, plain = "^[?63;1;4c", "^[?4;6c"
	for _, c := range []struct {
		replies string
		pixels  image.Point
		want    string
	}{
		{"", bordered, ""}, // it has yet to answer
		{`^P>|tmux 3.3a^\` + plain, bordered, "tmux loses images, or prints text in their place"},
		{`^_Gi=31;EINVAL^\` + plain, bordered, "the terminal has neither kitty graphics nor sixel"},
		{`^_Gi=31;OK^\^P>|xterm.js(6.1.0)^\` + plain, bordered, "the terminal's kitty graphics are faulty, and it has no sixel"},
		{"^[?1;0;16S" + sixel, bordered, "the terminal's sixel has 16 colours, not 256"},
		{sixel, image.Point{}, "the terminal does not tell its size in pixels"},
		{"^[6;2000000000;2000000000t" + sixel, bordered, "the terminal does not tell its size in pixels"},
		{"^[6;200;100t" + sixel, bordered, "the window has too many pixels"},
		{`^[6;15;8t^[4;360;600t^[8;24;80t^[?1;0;256S^[>0;276;0c^[?62;4;9;22c`, image.Point{}, UnevenCells},
	} {
		if got := judge(t, xterm256, c.replies, c.pixels); got.Missing != c.want || got.Protocol != "" {
			t.Errorf("%s: got %+v, want %q", c.replies, got, c.want)
		}
	}
}

func TestTrueColourIsKnownFromAnswersAlone(t *testing.T) {
	for _, c := range []struct {
		answers imageAnswers
		want    bool
	}{
		{imageAnswers{attributes: "65;7006;1c"}, true}, // VTE
		{imageAnswers{version: "tmux 3.6a"}, true},
		{imageAnswers{attributes: "83;40900;0c"}, false}, // screen
		{imageAnswers{attributes: "1;95;0c"}, false},
	} {
		if c.answers.trueColor() != c.want {
			t.Errorf("%+v", c)
		}
	}
}
