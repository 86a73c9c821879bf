package widget

import (
	"slices"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// readingTime is how long a notice stays up whatever keys are pressed.
const readingTime = 2 * time.Second

// Notices are messages for the player, which wait while a game is on.
type Notices struct {
	waiting []string
	seen    int       // how many of them have been drawn
	shownAt time.Time // when the last of those first was
	told    []string  // those that are told only once
}

// Add queues a message, unless it is empty or waiting already.
func (n *Notices) Add(text string) {
	text = base.Printable(text)
	if text != "" && !slices.Contains(n.waiting, text) {
		n.waiting = append(n.waiting, text)
	}
}

// AddOnce queues a message that has never been told.
func (n *Notices) AddOnce(text string) {
	if !slices.Contains(n.told, text) {
		n.told = append(n.told, text)
		n.Add(text)
	}
}

// Unseen returns the messages that have not been drawn.
func (n *Notices) Unseen() []string { return n.waiting[n.seen:] }

// Dismiss drops the notices that there has been time to read.
func (n *Notices) Dismiss(now time.Time) {
	if now.Sub(n.shownAt) >= readingTime {
		n.waiting, n.seen = n.Unseen(), 0
	}
}

// Draw puts the notices at the foot of an area, and returns what is left of it.
func (n *Notices) Draw(s *Surface, area canvas.Rect, now time.Time) canvas.Rect {
	if n.seen < len(n.waiting) {
		n.seen, n.shownAt = len(n.waiting), now
	}
	var lines []string
	for _, text := range n.waiting {
		lines = append(lines, Wrap(text, area.W-2)...)
	}
	return s.Banner(area, lines)
}

// Banner writes lines across the foot of an area, and returns what is left of it.
func (s *Surface) Banner(area canvas.Rect, lines []string) canvas.Rect {
	rest, foot := area.CutBottom(min(len(lines), area.H/3))
	s.Fill(foot, stage.Yellow.Deep())
	s.CenterLines(foot, lines, stage.Yellow.Light())
	return rest
}
