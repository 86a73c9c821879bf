package term

import (
	"image"
	"time"
)

const (
	// A frame that takes longer than this to get through is itself most of the lag.
	crawlTime = 150 * time.Millisecond
	// crawlStrikes is by how many such frames must outnumber the others.
	crawlStrikes = 4
)

// leastPicture is the size that every game is made for.
var leastPicture = image.Pt(80, 24)

// crawl shrinks the picture for a link on which even one frame at a time is too late.
type crawl struct {
	heldSince time.Time
	held      time.Duration // the frame that is being drawn
	strikes   int
	most      image.Point // in cells; zero for the whole window
}

// asked notes whether a frame that was wanted could go.
func (c *crawl) asked(ready bool) {
	switch {
	case !ready && c.heldSince.IsZero():
		c.heldSince = time.Now()
	case ready && !c.heldSince.IsZero():
		c.held, c.heldSince = time.Since(c.heldSince), time.Time{}
	}
}

// sent judges the wait for a frame of some size, less the link's own delay.
func (c *crawl) sent(size image.Point, delay time.Duration) {
	if c.held-delay > crawlTime {
		c.strikes++
	} else {
		c.strikes = max(c.strikes-1, 0)
	}
	c.held = 0
	if c.strikes == crawlStrikes {
		size = size.Mul(2).Div(3)
		c.strikes, c.most = 0, image.Pt(max(size.X, leastPicture.X), max(size.Y, leastPicture.Y))
	}
}

// Picture returns the most cells that a frame should draw on. That is the whole
// window, unless the link has proved too slow for it since the last Repaint.
func (t *Terminal) Picture() image.Point {
	window := image.Pt(t.link.cols, t.link.rows)
	if t.crawl.most == (image.Point{}) {
		return window
	}
	return image.Pt(min(window.X, t.crawl.most.X), min(window.Y, t.crawl.most.Y))
}
