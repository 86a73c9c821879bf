package serve

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arcade/engine/internal/video/term"
)

const (
	maxCols, maxRows = 320, 100
	maxPixels        = 3840 * 2160 // in a window that is sent images

	// Held keys send a tenth of this. What comes faster is dropped.
	keyBytesPerSecond = 4096
	// Keys that come closer together than readGap are taken in one go. So are
	// resizes, each of which costs a repaint, and more so as they go on.
	readGap                       = 10 * time.Millisecond
	resizeGap                     = 100 * time.Millisecond
	resizesPerSecond, resizeBurst = 1, 5

	ctrlC = 0x03
)

// device is a visitor's terminal. The client has put it in raw mode.
type device struct {
	channel       io.ReadWriter
	keys, resizes *rate.Limiter
	ping          func()        // returns once the client has all that was sent before
	closing       chan struct{} // closed when writes are to wait for nothing more

	mu         sync.Mutex
	cols, rows int
	pixels     image.Point
	onResize   func()
	resizing   bool // a notice is on its way
	readAt     time.Time

	givesReceipts bool      // the terminal answers each frame
	unheardSince  time.Time // of the first frame that it has not answered
	writingSince  time.Time
	pingingSince  time.Time
}

func newDevice(channel io.ReadWriter, ping func()) *device {
	return &device{
		channel: channel, ping: ping, closing: make(chan struct{}),
		keys: rate.NewLimiter(keyBytesPerSecond, keyBytesPerSecond), resizes: rate.NewLimiter(resizesPerSecond, resizeBurst),
	}
}

func (*device) Start() error { return nil }
func (*device) Drain() error { return nil }
func (*device) Stop() error  { return nil }

func (d *device) Read(p []byte) (int, error) {
	time.Sleep(time.Until(d.readAt.Add(readGap)))
	for {
		n, err := d.channel.Read(p)
		now := time.Now()
		switch {
		case err != nil || d.keys.AllowN(now, n):
		case bytes.IndexByte(p[:n], ctrlC) >= 0:
			p[0], n = ctrlC, 1
		default:
			continue
		}
		d.mu.Lock()
		d.readAt, d.unheardSince = now, time.Time{}
		d.givesReceipts = d.givesReceipts || bytes.Contains(p[:n], []byte(term.Receipt))
		d.mu.Unlock()
		return n, err
	}
}

// Write sends a frame. Package term paces a terminal that answers each one. For
// any other the client is asked, so that frames never pile up on the way.
func (d *device) Write(p []byte) (int, error) {
	d.mu.Lock()
	paced := d.givesReceipts
	d.writingSince = time.Now()
	if paced && d.unheardSince.IsZero() {
		d.unheardSince = time.Now()
	}
	d.mu.Unlock()
	defer d.stamp(&d.writingSince, time.Time{})

	n, err := d.channel.Write(p)
	if err != nil || paced {
		return n, err
	}
	arrived := make(chan struct{})
	go func() {
		d.ping()
		close(arrived)
	}()
	select {
	case <-arrived:
	case <-d.closing:
	}
	return n, nil
}

func (d *device) stamp(field *time.Time, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	*field = now
}

// silence returns how long the client has owed an answer. It also asks for one,
// since buffers on the way can hide a dead link for minutes.
func (d *device) silence() (longest time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, since := range []time.Time{d.unheardSince, d.writingSince, d.pingingSince} {
		if !since.IsZero() {
			longest = max(longest, time.Since(since))
		}
	}
	if d.pingingSince.IsZero() {
		d.pingingSince = time.Now()
		go func() {
			d.ping()
			d.stamp(&d.pingingSince, time.Time{})
		}()
	}
	return longest
}

func (d *device) Size() (cols, rows int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.cols, d.rows
}

func (d *device) Pixels() image.Point {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.pixels
}

func (d *device) NotifyResize(notify func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.onResize = notify
}

// resize takes the size that a client claims, in which zero means unknown.
func (d *device) resize(cols, rows, width, height uint32) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.cols, d.rows = int(min(cmp.Or(cols, 80), maxCols)), int(min(cmp.Or(rows, 24), maxRows))
	// Those of the part that is used, so that they give the size of a cell.
	d.pixels = image.Pt(int(width/max(cols, 1))*d.cols, int(height/max(rows, 1))*d.rows)
	if notify := d.onResize; notify != nil && !d.resizing {
		d.resizing = true
		time.AfterFunc(max(resizeGap, d.resizes.Reserve().Delay()), func() {
			d.mu.Lock()
			defer d.mu.Unlock()
			d.resizing = false
			notify()
		})
	}
}
