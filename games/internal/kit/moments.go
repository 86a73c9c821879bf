// Package kit holds what more than one game needs: the moments that they all
// show, the phase timer, the bookkeeping of seats, and the map checker.
package kit

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// ReadyTicks is how long READY shows before play starts by itself.
const ReadyTicks = 2 * engine.Second

// Ready returns the banner that comes before play.
func Ready(detail string) stage.Banner {
	return stage.Banner{Text: "READY!", Detail: detail, Color: stage.Yellow}
}

// Winner returns the banner that goes with a round's trophy.
func Winner(name string, color stage.Color, ofTheMatch bool) stage.Banner {
	if ofTheMatch {
		return stage.Banner{Text: name, Detail: "WINS THE MATCH", Color: color}
	}
	return stage.Banner{Text: name, Detail: "TAKES THE ROUND", Color: color}
}

// Countdown returns a clock of the ticks that are left, which is red once they are low.
func Countdown(label string, left, low int) stage.Stat {
	clock := stage.Stat{Label: label, Kind: stage.Clock, Value: (left + engine.Second - 1) / engine.Second}
	if left <= low {
		clock.Color = stage.Red
	}
	return clock
}

// Flash reports whether something large that flashes is lit at a tick. It
// stays under three flashes a second, and is steadily lit for a calm viewer.
func Flash(tick int, view engine.View) bool {
	const halfPeriod = 12
	return view.Calm || tick/halfPeriod%2 == 0
}

// Blink reports whether one small figure that blinks is shown at a tick.
func Blink(tick int, view engine.View) bool {
	if view.Calm {
		return tick%30 < 24
	}
	return tick%12 < 8
}

const popupTicks = engine.Second

// Popups are the points that show for a moment where they were won.
type Popups struct {
	ring [8]popup
	next int
}

type popup struct {
	at     grid.Pos
	points int
	color  stage.Color
	until  int
}

// Add shows points from the tick now, in place of the oldest if many show.
func (p *Popups) Add(now int, at grid.Pos, points int, color stage.Color) {
	p.ring[p.next] = popup{at, points, color, now + popupTicks}
	p.next = (p.next + 1) % len(p.ring)
}

// Draw puts the points that still show on the stage.
func (p *Popups) Draw(s *stage.Stage, now int) {
	for _, up := range p.ring {
		if now < up.until {
			s.AddLabel(stage.Label{At: up.at, Number: up.points, Color: up.color})
		}
	}
}
