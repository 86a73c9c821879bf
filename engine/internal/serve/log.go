package serve

import (
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	logBacklog  = 1024        // lines that may wait for a slow reader
	logPatience = time.Second // for those that still wait at the end

	// Anyone can cause a refusal, so only this many are logged.
	refusalsPerSecond, refusalBurst = 1, 30
)

// Log is a writer of lines that never blocks and never fails. It drops the
// lines that its reader does not take, and says how many once it can.
type Log struct {
	lines    chan string
	stop     chan struct{}
	finished chan struct{}
	dropped  atomic.Int64
}

// NewLog starts to pass lines on to a writer. Close must follow.
func NewLog(out io.Writer) *Log {
	l := &Log{lines: make(chan string, logBacklog), stop: make(chan struct{}), finished: make(chan struct{})}
	go l.deliver(out)
	return l
}

// Write queues one line.
func (l *Log) Write(line []byte) (int, error) {
	select {
	case l.lines <- string(line):
	default:
		l.dropped.Add(1)
	}
	return len(line), nil
}

func (l *Log) deliver(out io.Writer) {
	defer close(l.finished)
	direct := slog.New(slog.NewTextHandler(out, nil))
	write := func(line string) {
		if _, err := io.WriteString(out, line); err != nil {
			l.dropped.Add(1)
		} else if dropped := l.dropped.Swap(0); dropped > 0 {
			direct.Warn("the log was not being read", "dropped_lines", dropped)
		}
	}
	for {
		select {
		case line := <-l.lines:
			write(line)
		case <-l.stop:
			for range len(l.lines) {
				write(<-l.lines)
			}
			return
		}
	}
}

// Close gives the reader a moment to take what is left.
func (l *Log) Close() {
	close(l.stop)
	select {
	case <-l.finished:
	case <-time.After(logPatience):
	}
}

// refusals logs who was turned away, at a bounded rate.
type refusals struct {
	log     *slog.Logger
	limiter *rate.Limiter

	mu       sync.Mutex
	unlogged int
}

func newRefusals(log *slog.Logger) *refusals {
	return &refusals{log: log, limiter: rate.NewLimiter(refusalsPerSecond, refusalBurst)}
}

// note logs a refusal. The key is a fingerprint, or empty if none was offered.
func (r *refusals) note(why, from, key string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.limiter.Allow() {
		r.log.Warn("refused", "why", why, "from", from, "key", key)
	} else {
		r.unlogged++
	}
}

// sumUp says how many refusals were not logged.
func (r *refusals) sumUp() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unlogged > 0 {
		r.log.Warn("more were refused", "count", r.unlogged)
		r.unlogged = 0
	}
}
