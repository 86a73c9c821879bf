package serve

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arcade/engine/internal/term"
)

const (
	maxCols, maxRows = 320, 100
	maxPixels        = 3840 * 2160 // in a window that is sent images

	// Held keys send a tenth of this. What comes faster is dropped.
	keyBytesPerSecond = 4096
	// Keys and resizes cost a frame each, so those that come closer together
	// than these are taken in one go.
	readGap   = 10 * time.Millisecond
	resizeGap = 100 * time.Millisecond

	ctrlC = 0x03
)

// device is a visitor's terminal. The client has put it in raw mode.
type device struct {
	channel io.ReadWriter
	keys    *rate.Limiter

	mu           sync.Mutex
	cols, rows   int
	pixels       image.Point
	onResize     func()
	resizing     bool // a notice is on its way
	readAt       time.Time
	writingSince time.Time
}

func newDevice(channel io.ReadWriter) *device {
	return &device{channel: channel, keys: rate.NewLimiter(keyBytesPerSecond, keyBytesPerSecond), readAt: time.Now()}
}

func (*device) Start() error { return nil }
func (*device) Drain() error { return nil }
func (*device) Stop() error  { return nil }

func (d *device) Read(p []byte) (int, error) {
	idle, _ := d.waits()
	time.Sleep(readGap - idle)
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
		// The terminal gives receipts for frames whether anyone is there or not.
		if bytes.Count(p[:n], []byte(term.Receipt))*len(term.Receipt) < n {
			d.stamp(&d.readAt, now)
		}
		return n, err
	}
}

func (d *device) Write(p []byte) (int, error) {
	d.stamp(&d.writingSince, time.Now())
	defer d.stamp(&d.writingSince, time.Time{})
	return d.channel.Write(p)
}

func (d *device) stamp(field *time.Time, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	*field = now
}

// waits returns how long it is since the last key, and how long a write has been blocked.
func (d *device) waits() (idle, blocked time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.writingSince.IsZero() {
		blocked = time.Since(d.writingSince)
	}
	return time.Since(d.readAt), blocked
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
		time.AfterFunc(resizeGap, func() {
			d.mu.Lock()
			defer d.mu.Unlock()
			d.resizing = false
			notify()
		})
	}
}
