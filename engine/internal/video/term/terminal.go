package term

import (
	"errors"
	"image"
	"io"
	"os"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding"

	"arcade/engine/internal/base"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// ErrGone reports that the terminal has closed.
var ErrGone = errors.New("the terminal has closed")

// restorePatience is how long a terminal that has fallen behind is given to
// take the codes that put it back.
const restorePatience = 2 * time.Second

// answerPatience is how long a terminal may take to answer before it is called
// silent. Nothing waits for that, and a late answer still counts.
const answerPatience = 2 * time.Second

// Terminal is a terminal that has been taken over. All its methods must be
// called on one goroutine: tcell spins for ever if Show races with the end.
type Terminal struct {
	Caps Caps
	// PaceCells asks for receipts for frames without images too, which costs a little time.
	PaceCells bool

	Events <-chan keys.Event
	Stale  <-chan struct{} // a frame is due: the size changed, or one was dropped
	Failed <-chan error    // ErrGone, or a panic
	Sent   <-chan struct{} // closed after Close, once the device has taken every byte

	device Device
	link   link
	out    outbox
	modes  *inputModes
	screen tcell.Screen

	events   chan keys.Event
	stale    chan struct{}
	resized  chan struct{}
	failed   chan error
	released chan struct{} // closed when the device is given back

	given  canvas.Canvas // what has been put on the screen
	onIdle func()
	pace   pacer
	crawl  crawl

	mosaic                 bool // the last frame had one
	trueColor              bool // as the last frame was sent
	slowImages, slowMosaic bool // the terminal has failed to keep up with them

	mu         sync.Mutex // for answers, which the reading goroutine writes
	answers    imageAnswers
	pixels     image.Point // of the window
	cell       image.Point // as the last frame took it to be
	display    display     // nil while there are no images
	imageCodes []byte
	underImage []bool        // for each cell
	toLock     []image.Point // the cells that came under an image in the last frame
}

// tameTcell stops tcell from reading this process's environment, which says
// nothing about a visitor's terminal. Caps decides, for every terminal alike.
var tameTcell = sync.OnceFunc(func() {
	for _, name := range []string{"NO_COLOR", "LINES", "COLUMNS", "TCELL_ALTSCREEN"} {
		os.Unsetenv(name)
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, charset := range []string{"utf-8", "utf8", "us-ascii", "ascii", "iso646"} {
		tcell.RegisterEncoding(charset, encoding.Nop)
	}
	uniseg.EastAsianAmbiguousWidth = 1
})

// Open takes over a device. Close must follow.
func Open(device Device, caps Caps) (*Terminal, error) {
	tameTcell()
	const burst = 64
	t := &Terminal{
		Caps: caps, device: device, out: outbox{work: make(chan struct{}, 1)},
		events: make(chan keys.Event, burst), stale: make(chan struct{}, 1),
		resized: make(chan struct{}, 1), failed: make(chan error, 1),
	}
	t.Events, t.Stale, t.Failed = t.events, t.stale, t.failed
	t.onIdle = func() { base.Wake(t.stale) }
	t.pace.wake = t.onIdle
	device.NotifyResize(func() {
		base.Wake(t.resized)
		base.Wake(t.stale)
	})
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(&t.link, caps.description())
	if err != nil {
		return nil, err
	}
	t.screen = screen
	if err := t.engage(t.screen.Init); err != nil {
		return nil, err
	}
	time.AfterFunc(answerPatience, func() { t.learn(func(a *imageAnswers) { a.overdue = !a.complete }) })
	sent := make(chan struct{})
	t.Sent = sent
	t.guarded(func() {
		defer close(sent)
		t.out.deliver(device, func(error) { t.fail(ErrGone) })
	})
	return t, nil
}

func (t *Terminal) engage(start func() error) error {
	if err := t.device.Start(); err != nil {
		return err
	}
	t.measure()
	if err := start(); err != nil {
		return errors.Join(err, t.device.Stop())
	}
	t.screen.SetSize(t.link.cols, t.link.rows)
	t.modes = &inputModes{send: func(codes string) { t.out.post([]byte(codes)) }, settled: t.Caps.basic}
	t.ask(t.modes.start(t.device)) // now, since the alternate screen has keyboard flags of its own
	t.ask(t.Caps.imageQuery())
	t.ask(clearScreen) // some terminals print a question that they don't know
	t.askReceipt()
	t.send()
	released, modes := make(chan struct{}), t.modes
	t.released = released
	t.guarded(func() { t.read(modes, released) })
	return nil
}

// release puts the terminal back as it was found. Errors are dropped, since
// they mean that there is no terminal left to put back.
func (t *Terminal) release(stop func()) {
	if t.released == nil {
		return
	}
	t.clearImages()
	t.ask(t.modes.stop())
	stop()
	t.askReceipt() // until the terminal has read this far, it still reports key releases
	t.send()
	t.out.wait(restorePatience)
	t.awaitReceipts()
	close(t.released)
	t.released = nil
	giveBack(t.device)
}

// awaitReceipts keeps the answers that are on their way from reaching the shell.
func (t *Terminal) awaitReceipts() {
	timeout := time.After(restorePatience)
	for !t.pace.settled() {
		select {
		case <-t.stale:
		case <-t.events: // or the reader might wait for room
		case err := <-t.failed:
			t.fail(err) // which is for the session to see
			return
		case <-timeout:
			return
		}
	}
}

// Close gives the terminal back.
func (t *Terminal) Close() {
	t.release(t.screen.Fini)
	close(t.out.work)
}

// Lend gives the terminal back for as long as a function runs.
func (t *Terminal) Lend(during func()) error {
	t.release(func() { _ = t.screen.Suspend() }) // which never fails
	during()
	return t.engage(t.screen.Resume)
}

func (t *Terminal) send() {
	t.out.post(t.link.unsent)
	t.link.unsent = t.link.unsent[:0]
}

func (t *Terminal) guarded(work func()) {
	go func() {
		if err := base.Catch(work); err != nil {
			t.fail(err)
		}
	}()
}

func (t *Terminal) fail(err error) {
	select {
	case t.failed <- err:
	default:
	}
}

// read turns the device's bytes into events until it is released.
func (t *Terminal) read(modes *inputModes, released <-chan struct{}) {
	err := keys.Read(untilClosed{t.device, released}, func(event keys.Event) {
		modes.follow(event)
		if event.Kind == keys.Reply {
			t.hear(event)
			return
		}
		select {
		case t.events <- event:
		case <-released:
		}
	})
	if err != nil {
		t.fail(ErrGone)
	}
}

// untilClosed is a reader that gives nothing once a channel is closed.
type untilClosed struct {
	reader io.Reader
	closed <-chan struct{}
}

func (u untilClosed) Read(p []byte) (int, error) {
	n, err := u.reader.Read(p)
	select {
	case <-u.closed:
		return 0, nil
	default:
		return n, err
	}
}
