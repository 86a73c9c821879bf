package term

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"arcade/engine/internal/dev/imagetest"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

const cols, rows = 40, 6

// recorder is a terminal at which nobody types.
type recorder struct {
	*io.PipeReader
	written bytes.Buffer
}

func (r *recorder) Write(p []byte) (int, error) { return r.written.Write(p) }
func (*recorder) Start() error                  { return nil }
func (r *recorder) Drain() error                { return r.Close() }
func (*recorder) Stop() error                   { return nil }
func (*recorder) Size() (int, int)              { return cols, rows }
func (*recorder) NotifyResize(func())           {}

var palette = canvas.NewPalette(256, "")

// openRecorder returns a function that shows a canvas, and returns the bytes sent for it.
func openRecorder(t *testing.T) func(*canvas.Canvas) string {
	t.Helper()
	caps, err := Detect([]string{"TERM=xterm-256color"})
	if err != nil {
		t.Fatal(err)
	}
	device := new(recorder)
	device.PipeReader, _ = io.Pipe()
	terminal, err := Open(device, caps)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(terminal.Close)
	return func(c *canvas.Canvas) string {
		terminal.out.wait(time.Minute)
		device.written.Reset()
		terminal.Show(c, palette, Images{})
		terminal.out.wait(time.Minute)
		return device.written.String()
	}
}

func scribble(c *canvas.Canvas, rng *rand.Rand) {
	colors := []stage.Color{stage.Black, stage.Red, stage.Blue}
	texts := []string{"a", "a longer run of letters", "さくらさくらさくら", "😀", "é─"}
	color, at := colors[rng.IntN(len(colors))], canvas.Rect{X: rng.IntN(cols), Y: rng.IntN(rows), W: rng.IntN(cols), H: 1}
	switch rng.IntN(3) {
	case 0:
		c.Fill(at, color)
	case 1:
		c.Row(at.Y)[at.X].SetHalf(rng.IntN(2), color)
	default:
		c.Text(at.Intersect(c.Bounds()), texts[rng.IntN(len(texts))], color, 0)
	}
}

func TestATerminalEndsUpShowingEveryFrame(t *testing.T) {
	show, screen, rng := openRecorder(t), vt.NewEmulator(cols, rows), rand.New(rand.NewPCG(1, 2))
	var c canvas.Canvas
	c.Reset(cols, rows)
	for frame := range 500 {
		for range 1 + rng.IntN(5) {
			scribble(&c, rng)
		}
		sent := show(&c)
		if _, err := screen.WriteString(ansi.ResetModeAutoWrap + sent); err != nil {
			t.Fatal(err)
		}
		for i := range cols * rows {
			want, got := c.Cell(i%cols, i/cols, palette), screen.CellAt(i%cols, i/cols)
			sameInk := want.Text == " " || got.Style.Fg == ansi.IndexedColor(want.Fg)
			if want.Text != "" && (got.Content != want.Text || got.Style.Bg != ansi.IndexedColor(want.Bg) || !sameInk) {
				t.Fatalf("frame %d, cell %d,%d shows %+v, want %+v, after %q", frame, i%cols, i/cols, got, want, sent)
			}
		}
	}
}

func TestOnlyWhatChangedIsSent(t *testing.T) {
	show := openRecorder(t)
	var c canvas.Canvas
	c.Reset(cols, rows)
	show(&c)
	if sent := show(&c); sent != "" {
		t.Errorf("the same frame again sends %q", sent)
	}
	c.Text(c.Bounds().Line(2).Skip(4), "hi", stage.Red, 0)
	c.Text(c.Bounds().Line(2).Skip(9), "!", stage.Red, 0)
	sent := show(&c)
	if ansi.Strip(sent) != "hi!" || !strings.HasPrefix(sent, frameStart) || !strings.HasSuffix(sent, frameEnd) {
		t.Errorf("sent %q, want one frame of three characters", sent)
	}
}

func TestAMosaicIsSentAgainOnceTrueColourIsKnown(t *testing.T) {
	inStudio(t, imagetest.Kitty, time.Millisecond, 0, func(s *studio) {
		s.canvas.Reset(s.terminal.Size())
		tone := canvas.Mix(255, 66, 0)
		s.canvas.Mosaic, s.canvas.Row(0)[0].Halves = true, [2]canvas.Tone{tone, tone}
		for trueColor, wantGreen := range []uint32{95, 65} {
			s.terminal.Show(&s.canvas, palette, Images{TrueColor: trueColor == 1})
			pass(time.Second)
			s.mu.Lock()
			_, green, _, _ := s.CellAt(0, 0).Style.Bg.RGBA()
			s.mu.Unlock()
			if green>>8 != wantGreen {
				t.Errorf("frame %d has a green of %d, want %d", trueColor, green>>8, wantGreen)
			}
		}
	})
}
