package term

import (
	"sync"
	"time"
)

// A terminal that draws slowly still reads quickly, and a network has deep
// queues, so a write that returns says little. A frame therefore ends with a
// question, whose answer is the receipt for it.
const (
	askReceipt = "\x1b[5n"
	receipt    = "[0n"

	// Receipt is a receipt as it comes from the terminal.
	Receipt = "\x1b" + receipt
)

const (
	frameTime = time.Second / 60
	// mostLag is how far the picture may fall behind, beyond the link's own delay.
	mostLag = 3 * frameTime
	// lostAfter is when a receipt is given up on.
	lostAfter = 3 * time.Second

	// A terminal is slow once it has held frames to fewer than slowFPS, for
	// slowPeriods on end.
	slowFPS     = 20
	slowPeriod  = 2 * time.Second
	slowPeriods = 2
)

// pacer limits the frames that are on their way to a terminal.
type pacer struct {
	wake func() // called when a frame that was held back may go

	mu      sync.Mutex
	sent    []time.Time   // the frames without a receipt, oldest first
	works   bool          // the terminal gives receipts
	delay   time.Duration // the quickest that one has come
	allowed int           // frames on their way at once
	timer   *time.Timer
	waiting bool

	period  pacePeriod
	strikes int // slow periods on end
}

type pacePeriod struct {
	start, heldSince time.Time
	held             time.Duration
	frames           int
}

// asked notes that a receipt has been asked for.
func (p *pacer) asked() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent = append(p.sent, time.Now())
}

// answered takes a receipt. A late one halves the frames allowed, and a prompt
// one adds a frame, up to as many as keep a link of that delay busy.
func (p *pacer) answered() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.sent) == 0 {
		return
	}
	took := time.Since(p.sent[0])
	p.sent = append(p.sent[:0], p.sent[1:]...)
	if !p.works || took < p.delay {
		p.works, p.delay = true, took
	}
	if took-p.delay > mostLag {
		p.allowed = max(p.allowed/2, 1)
	} else {
		p.allowed = min(p.allowed+1, int((p.delay+mostLag)/frameTime))
	}
	if p.waiting {
		p.waiting = false
		p.timer.Stop()
		p.wake()
	}
}

func (p *pacer) givesReceipts() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.works
}

// ready reports whether another frame may go. If not, wake will be called.
func (p *pacer) ready() bool { return p.fewerThan(0) }

// settled reports whether every receipt has come. If not, wake will be called.
func (p *pacer) settled() bool { return p.fewerThan(1) }

// fewerThan compares the receipts that are due with a limit, or if that is
// zero, with the frames allowed.
func (p *pacer) fewerThan(limit int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if limit == 0 {
		limit = p.allowed
	}
	if !p.works || len(p.sent) < limit {
		return true
	}
	patience := lostAfter - time.Since(p.sent[0])
	if patience <= 0 {
		p.sent = p.sent[:0]
		return true
	}
	if p.timer == nil {
		p.timer = time.AfterFunc(patience, p.wake)
	}
	p.timer.Reset(patience)
	p.waiting = true
	return false
}

// judge keeps count of the frames that were wanted, and whether each could go.
func (p *pacer) judge(ready bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now, period := time.Now(), &p.period
	switch {
	case period.start.IsZero():
		period.start = now
	case !period.heldSince.IsZero():
		period.held += now.Sub(period.heldSince)
	}
	period.heldSince = now
	if ready {
		period.heldSince = time.Time{}
		period.frames++
	}
	length := now.Sub(period.start)
	if length < slowPeriod || p.strikes == slowPeriods || !ready {
		return
	}
	p.strikes++
	if period.held < length/2 || float64(period.frames) >= slowFPS*length.Seconds() {
		p.strikes = 0
	}
	*period = pacePeriod{start: now}
}

func (p *pacer) slow() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.strikes == slowPeriods
}
