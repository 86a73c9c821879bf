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
	// lostAfter is when a receipt is given up on, once the slowest link would
	// have carried what came before it.
	lostAfter   = 3 * time.Second
	slowestByte = time.Second / 16_000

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
	sent    []sentFrame   // those without a receipt, oldest first
	works   bool          // the terminal gives receipts
	delay   time.Duration // the quickest that one has come
	allowed int           // frames on their way at once
	timer   *time.Timer
	waiting bool

	// Of late, so many bytes have taken so long to get through.
	carried  int
	carrying time.Duration
	heardAt  time.Time

	period  pacePeriod
	strikes int // slow periods on end
}

type sentFrame struct {
	at    time.Time
	bytes int
}

type pacePeriod struct {
	start, heldSince time.Time
	held             time.Duration
	frames           int
}

// asked notes that a receipt has been asked for, after some bytes.
func (p *pacer) asked(bytes int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent = append(p.sent, sentFrame{time.Now(), bytes})
}

// answered takes a receipt. A late one halves the frames allowed, and a prompt
// one adds a frame, up to as many as keep a link of that delay busy.
func (p *pacer) answered() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.sent) == 0 {
		return
	}
	frame := p.sent[0]
	took := time.Since(frame.at)
	p.sent = append(p.sent[:0], p.sent[1:]...)
	if !p.works || took < p.delay {
		p.works, p.delay = true, took
	}
	const memory = 4 // frames, roughly
	p.carried += frame.bytes - p.carried/memory
	p.carrying += min(took-p.delay, time.Since(p.heardAt)) - p.carrying/memory
	p.heardAt = time.Now()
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
func (p *pacer) ready() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	// Frames differ a hundredfold in size, so their number alone says too little.
	backlog := p.carrying * time.Duration(p.bytesDue()) / time.Duration(max(p.carried, 1))
	return len(p.sent) < p.allowed && backlog <= p.delay+mostLag || p.wait()
}

// settled reports whether every receipt has come. If not, wake will be called.
func (p *pacer) settled() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.wait()
}

func (p *pacer) bytesDue() (bytes int) {
	for _, frame := range p.sent {
		bytes += frame.bytes
	}
	return bytes
}

// roundTrip returns the link's own delay, as far as it is known.
func (p *pacer) roundTrip() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.delay
}

// wait has wake called at the next receipt, and reports true if none is to come.
func (p *pacer) wait() (done bool) {
	if !p.works || len(p.sent) == 0 {
		return true
	}
	patience := lostAfter + time.Duration(p.bytesDue())*slowestByte - time.Since(p.sent[0].at)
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

// forgive starts the judging afresh.
func (p *pacer) forgive() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.strikes, p.period = 0, pacePeriod{}
}
