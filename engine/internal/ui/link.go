package ui

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arcade/engine/internal/base"
	"arcade/engine/internal/video/keys"
)

// What a visitor may cause in a second, and in a burst.
const (
	frameBurst                      = 2 // so that a frame which comes a little early is not lost
	repaintsPerSecond, repaintBurst = 1, 2
	commandsPerSecond, commandBurst = 40, 80 // keys other than those of a joystick
)

// Link is a visitor's connection, as the server and the session both see it.
// Its exported methods are safe on any goroutine. A local player has a nil Link.
type Link struct {
	down    atomic.Bool
	changed chan struct{}
	drawers chan struct{} // holds a token for each visitor whose frame is being drawn
	keyAt   atomic.Int64

	frames, repaints, commands *rate.Limiter
	returns                    *rate.Limiter // that get a repaint, which on a slow link could cause the next stall
	retry                      *time.Timer
}

// NewLink returns a link that is up, and is sent at most so many frames a second.
// The links of a server share drawers, which limits the frames drawn at once.
func NewLink(fps int, drawers chan struct{}) *Link {
	l := &Link{
		drawers:  drawers,
		changed:  make(chan struct{}, 1),
		frames:   rate.NewLimiter(rate.Limit(fps), frameBurst),
		repaints: rate.NewLimiter(repaintsPerSecond, repaintBurst),
		commands: rate.NewLimiter(commandsPerSecond, commandBurst),
		returns:  rate.NewLimiter(rate.Every(time.Minute), 1),
	}
	l.retry = time.AfterFunc(0, l.signal)
	l.touch()
	return l
}

// SetDown says whether the visitor has stopped answering.
func (l *Link) SetDown(down bool) {
	if l.down.Swap(down) != down {
		l.signal()
	}
}

// Down reports whether the visitor has stopped answering.
func (l *Link) Down() bool { return l != nil && l.down.Load() }

// Idle returns how long it is since the visitor's last key.
func (l *Link) Idle() time.Duration { return time.Since(time.Unix(0, l.keyAt.Load())) }

func (l *Link) touch() {
	if l != nil {
		l.keyAt.Store(time.Now().UnixNano())
	}
}

func (l *Link) signal() { base.Wake(l.changed) }

// mayDraw and mayRepaint report whether the visitor's allowance covers one more.
// If not, the link signals when it will.

func (l *Link) mayDraw() bool    { return l == nil || !l.Down() && l.allow(l.frames) }
func (l *Link) mayRepaint() bool { return l == nil || l.allow(l.repaints) }

func (l *Link) allow(limiter *rate.Limiter) bool {
	if limiter.Allow() {
		return true
	}
	missing := (1 - limiter.Tokens()) / float64(limiter.Limit())
	l.retry.Reset(time.Duration(missing*float64(time.Second)) + time.Millisecond)
	return false
}

// inTurn draws once a core is free for it. A busy server thus loses frames, and
// its ticks never queue behind a crowd of them.
func (l *Link) inTurn(draw func()) {
	if l != nil {
		l.drawers <- struct{}{}
		defer func() { <-l.drawers }()
	}
	draw()
}

// mayCommand drops what comes faster than fingers go, but never the way out.
func (l *Link) mayCommand(event keys.Event) bool {
	return l == nil || event.Kind == keys.Release || event.Is(keys.Interrupt) || l.commands.Allow()
}
