package term

import (
	"image"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"arcade/engine/grid"
	"arcade/engine/internal/dev/imagetest"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// remote is a terminal with images at the end of a link, on synctest's clock.
type remote struct {
	*imagetest.Terminal
	delay, work time.Duration // of the link there and back, and for each write
	resized     func()

	mu      sync.Mutex // for the emulator
	queue   chan []byte
	replies chan string
	drained chan struct{}
	unread  int // writes that have yet to be drawn
}

func (r *remote) Start() error          { r.drained = make(chan struct{}); return nil }
func (r *remote) Drain() error          { close(r.drained); return nil }
func (*remote) Stop() error             { return nil }
func (r *remote) Size() (int, int)      { return r.Width(), r.Height() }
func (r *remote) NotifyResize(f func()) { r.resized = f }

func (r *remote) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unread++
	r.queue <- append([]byte(nil), p...)
	return len(p), nil
}

func (r *remote) Read(p []byte) (int, error) {
	select {
	case reply := <-r.replies:
		return copy(p, reply), nil
	case <-r.drained:
		return 0, io.EOF
	}
}

func (r *remote) draw() {
	for written := range r.queue {
		time.Sleep(r.work)
		r.mu.Lock()
		_, _ = r.Terminal.Write(written) // it never fails
		r.unread--
		r.mu.Unlock()
	}
}

func (r *remote) answer() {
	for buffer := make([]byte, 256); ; {
		n, err := r.Terminal.Read(buffer)
		if err != nil {
			return
		}
		reply := string(buffer[:n])
		r.delay++ // which keeps the replies in order
		time.AfterFunc(r.delay, func() { r.replies <- reply })
	}
}

// studio shows a moving picture on a remote terminal.
type studio struct {
	*remote
	t        *testing.T
	terminal *Terminal
	canvas   canvas.Canvas
	painter  *raster.Painter
	field    raster.Field
	stage    stage.Stage
}

// pass lets time go by, and the terminal's goroutines come to rest.
func pass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func inStudio(t *testing.T, kind imagetest.Kind, delay, work time.Duration, test func(*studio)) {
	t.Helper()
	sheet, err := art.LoadBitmap(fstest.MapFS{"bitmap.txt": {Data: []byte("look: bitmap\ntile: 2x2\nink: r=red g=green\npixels it\n|rg|\n|gg|\n")}})
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		const deepQueue = 1000
		r := &remote{
			Terminal: imagetest.Attach(vt.NewEmulator(cols, rows), kind, image.Pt(4, 8)), delay: delay, work: work,
			queue: make(chan []byte, deepQueue), replies: make(chan string, deepQueue),
		}
		go r.draw()
		go r.answer()
		caps, _ := Detect([]string{"TERM=xterm-256color"}) // which is known
		terminal, err := Open(r, caps)
		if err != nil {
			t.Fatal(err)
		}
		pass(time.Second)
		s := &studio{remote: r, t: t, terminal: terminal, painter: raster.NewPainter(sheet, "", 10)}
		s.stage = stage.Stage{Size: grid.Point{X: 1000, Y: 9}, Floor: "it"}
		test(s)

		terminal.Close()
		pass(time.Minute)
		if err := r.Shows(nil); err != nil || r.Kept() > 0 || len(r.replies) > 0 {
			t.Errorf("left behind: %d images in memory, %d replies for the shell, and on the screen %v", r.Kept(), len(r.replies), err)
		}
		close(r.queue)
		synctest.Wait()
		r.Close()
	})
}

// frame scrolls the picture and shows it, with a dialog if it has any text.
func (s *studio) frame(dialog string) {
	images := s.terminal.Images()
	s.canvas.Reset(s.terminal.Size())
	area := s.canvas.Bounds().First(s.Width() - 5)
	s.stage.Focus.X = max(s.stage.Focus.X, 20*grid.Unit) + grid.Unit/5
	s.field.Arrange(s.painter, &s.stage, nil, image.Rect(0, 0, area.W*images.Cell.X, area.H*images.Cell.Y))
	s.field.Passing = true
	s.canvas.Image(area, &s.field.Scene)
	s.canvas.CenterText(area.Line(2), dialog, stage.White, 0)
	s.terminal.Show(&s.canvas, palette, images)
}

func (s *studio) check(dialog string) {
	s.t.Helper()
	pass(time.Second)
	s.frame(dialog)
	pass(time.Second)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.Shows(s.canvas.Layers()); err != nil {
		s.t.Fatal(err)
	}
	if text := strings.Trim(s.String(), "▒ \r\n"); text != dialog {
		s.t.Fatalf("the text is %q, want %q", text, dialog)
	}
}

// play offers 60 frames a second, and returns how many went each second and
// the most that the terminal was behind.
func (s *studio) play(seconds int) (fps, behind int) {
	for range 60 * seconds {
		pass(frameTime)
		synctest.Wait()
		if s.terminal.Ready() {
			s.frame("")
			fps++
		}
		synctest.Wait()
		s.mu.Lock()
		behind = max(behind, s.unread)
		s.mu.Unlock()
	}
	return fps / seconds, behind
}

func TestThePictureSurvivesDialogsResizesAndSuspension(t *testing.T) {
	for _, kind := range []imagetest.Kind{imagetest.Kitty, imagetest.Sixel, imagetest.SixelOverlay} {
		inStudio(t, kind, 20*time.Millisecond, 0, func(s *studio) {
			for _, dialog := range []string{"", "PAUSED", "GO", ""} {
				s.check(dialog)
			}
			s.Resize(cols-8, rows+2)
			s.Cell = image.Pt(5, 9)
			s.resized()
			s.frame("") // which asks about the font
			s.check("PAUSED")
			err := s.terminal.Lend(func() {
				pass(time.Second)
				if err := s.Shows(nil); err != nil || s.Kept() > 0 {
					t.Errorf("%s: the shell is left with %d images: %v", kind, s.Kept(), err)
				}
			})
			if err != nil {
				t.Fatal(err)
			}
			s.check("")

			s.canvas.Reset(s.terminal.Size()) // a look without images
			s.terminal.Show(&s.canvas, palette, s.terminal.Images())
			s.canvas.Reset(s.terminal.Size())
			pass(time.Second)
			if err := s.Shows(nil); err != nil || s.Kept() > 0 {
				t.Errorf("%s: %d images outlive the look: %v", kind, s.Kept(), err)
			}
			s.frame("") // and the terminal is closed with a receipt on its way
		})
	}
}

func TestImagesSentForALargerFontAreWiped(t *testing.T) {
	inStudio(t, imagetest.Sixel, 20*time.Millisecond, 0, func(s *studio) {
		for _, cell := range []image.Point{{5, 8}, {4, 8}} {
			s.Cell = cell
			s.resized()
			s.frame("") // which asks about the font, and is drawn for the old one
			pass(time.Second)
			s.Faults = nil
			s.check("PAUSED")
		}
		s.canvas.Reset(s.terminal.Size()) // text is what wipes sixels
		s.terminal.Show(&s.canvas, palette, s.terminal.Images())
	})
}

func TestFramesArePacedByReceipts(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		name        string
		delay, work time.Duration
		fps, behind int
		slow        bool
	}{
		{"quick", ms, ms, 60, 1, false},
		{"far away", 150 * ms, ms, 58, 1, false},
		{"sluggish", ms, 30 * ms, 28, 4, false},
		{"too slow", ms, 120 * ms, 6, 4, true},
	} {
		inStudio(t, imagetest.Kitty, c.delay, c.work, func(s *studio) {
			s.play(1)
			fps, behind := s.play(5)
			if slow := s.terminal.Images().Slow; fps < c.fps || behind > c.behind || slow != c.slow {
				t.Errorf("%s: %d frames a second, %d behind, slow %v; want %+v", c.name, fps, behind, slow, c)
			}
		})
	}
}

func TestASlowMosaicIsToldApartFromSlowImages(t *testing.T) {
	for work, want := range map[time.Duration]bool{30 * time.Millisecond: false, 120 * time.Millisecond: true} {
		inStudio(t, imagetest.Kitty, time.Millisecond, work, func(s *studio) {
			for frame := range 6 * 60 {
				pass(frameTime)
				synctest.Wait()
				if s.terminal.Ready() {
					s.canvas.Reset(s.terminal.Size())
					s.canvas.Mosaic, s.canvas.Row(0)[0].Halves[0] = true, canvas.Mix(frame%256, frame*8%256, 0)
					s.terminal.Show(&s.canvas, palette, s.terminal.Images())
				}
			}
			if got := s.terminal.Images(); got.SlowMosaic != want || got.Slow {
				t.Errorf("at %v a frame: %+v", work, got)
			}
		})
	}
}
