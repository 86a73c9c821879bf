package term

import (
	"io"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"arcade/engine/internal/base"
)

// Device is a real terminal or a connection to one.
type Device interface {
	io.ReadWriter
	Start() error // begins raw mode
	Drain() error // makes a blocked Read return, or at least lets it be abandoned
	Stop() error  // ends raw mode
	Size() (cols, rows int)
	NotifyResize(func())
}

// link is the terminal as tcell sees it. Writes never block, so a slow
// terminal costs frames and nothing else, and reads give nothing, since
// package keys decodes the input.
type link struct {
	cols, rows int
	stopped    chan struct{}
	unsent     []byte
}

func (l *link) Start() error        { l.stopped = make(chan struct{}); return nil }
func (l *link) Drain() error        { close(l.stopped); return nil }
func (l *link) Stop() error         { return nil }
func (l *link) Close() error        { return nil }
func (l *link) NotifyResize(func()) {}

func (l *link) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: l.cols, Height: l.rows}, nil
}

func (l *link) Read([]byte) (int, error) {
	<-l.stopped
	return 0, io.EOF
}

func (l *link) Write(p []byte) (int, error) {
	l.unsent = append(l.unsent, p...)
	return len(p), nil
}

// outbox holds the bytes on their way to a device.
type outbox struct {
	mu      sync.Mutex
	queued  []byte
	busy    bool   // bytes are queued or being written
	waiting func() // called once when no longer busy
	work    chan struct{}
}

func (o *outbox) post(output []byte) {
	o.mu.Lock()
	o.queued = append(o.queued, output...)
	o.busy = true
	o.mu.Unlock()
	base.Wake(o.work)
}

// idle reports whether all has been written. If not, it arranges for then to
// be called once it has.
func (o *outbox) idle(then func()) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.busy {
		o.waiting = then
	}
	return !o.busy
}

// wait gives the device some time to take what is left.
func (o *outbox) wait(patience time.Duration) {
	done := make(chan struct{})
	if !o.idle(func() { close(done) }) {
		select {
		case <-done:
		case <-time.After(patience):
		}
	}
}

// deliver writes what is posted until work is closed.
func (o *outbox) deliver(device io.Writer, failed func(error)) {
	var sending []byte
	for range o.work {
		o.mu.Lock()
		sending, o.queued = o.queued, sending[:0]
		o.mu.Unlock()
		if _, err := device.Write(sending); err != nil {
			failed(err)
		}
		o.mu.Lock()
		o.busy = len(o.queued) > 0
		if !o.busy && o.waiting != nil {
			o.waiting()
			o.waiting = nil
		}
		o.mu.Unlock()
	}
}
