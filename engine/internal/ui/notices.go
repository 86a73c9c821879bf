package ui

import (
	"slices"
	"time"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/store"
	"arcade/engine/stage"
)

// readingTime is how long a notice stays up whatever keys are pressed.
const readingTime = 2 * time.Second

// notices are messages for the player, which wait while a game is on.
type notices struct {
	waiting []string
	seen    int       // how many of them have been drawn
	shownAt time.Time // when the last of those first was
	told    []string  // those that are told only once
}

func (n *notices) add(text string) {
	if text = store.Printable(text); text != "" && !slices.Contains(n.waiting, text) {
		n.waiting = append(n.waiting, text)
	}
}

func (n *notices) addOnce(text string) {
	if !slices.Contains(n.told, text) {
		n.told = append(n.told, text)
		n.add(text)
	}
}

func (n *notices) unseen() []string { return n.waiting[n.seen:] }

// dismiss drops the notices that there has been time to read.
func (n *notices) dismiss(now time.Time) {
	if now.Sub(n.shownAt) >= readingTime {
		n.waiting, n.seen = n.unseen(), 0
	}
}

// draw puts the notices at the foot of an area, and returns what is left of it.
func (n *notices) draw(c *canvas.Canvas, area canvas.Rect, now time.Time) canvas.Rect {
	if n.seen < len(n.waiting) {
		n.seen, n.shownAt = len(n.waiting), now
	}
	var lines []string
	for _, text := range n.waiting {
		lines = append(lines, wrap(text, area.W-2)...)
	}
	rest, foot := area.CutBottom(min(len(lines), area.H/3))
	c.Fill(foot, stage.Yellow.Deep())
	centerLines(c, foot, lines, stage.Yellow.Light())
	return rest
}
