package match

import (
	"slices"

	"arcade/engine"
	"arcade/engine/stage"
)

// A strip tells how a timed run went, with a character for each of StripLength
// equal parts of the time. A digit up to StripTop gives the points of that part,
// measured against the run's best part.
const (
	StripLength = 9
	StripTop    = 7
	StripDeath  = 'x' // a life was lost in this part
	StripOver   = '.' // the run had ended before it
)

// Timer is any game with a time limit laid over it.
type Timer struct {
	engine.Game

	ticks, limit int
	parts        [][StripLength]engine.SeatStatus // for each seat, how it stood at the end of each part
}

func newTimer(game engine.Game, seconds int) *Timer {
	seats := len(game.Status().Seats)
	return &Timer{Game: game, limit: seconds * engine.Second, parts: make([][StripLength]engine.SeatStatus, seats)}
}

func (t *Timer) timeUp() bool { return t.ticks == t.limit }

// part returns the part of the time that the last tick was in.
func (t *Timer) part() int { return (t.ticks - 1) * StripLength / t.limit }

// Update advances the game until the time is up. It then stands still.
func (t *Timer) Update(inputs []engine.Input, cues *engine.Cues) {
	if t.timeUp() {
		return
	}
	over := t.Game.Status().Over
	t.Game.Update(inputs, cues)
	if over {
		return // the clock has stopped, and only animations run out
	}
	t.ticks++
	for seat, status := range t.Game.Status().Seats {
		t.parts[seat][t.part()] = status
	}
}

// hurried reports whether the last seconds have come.
func (t *Timer) hurried() bool { return t.limit-t.ticks <= 2*hurryTicks }

// Status is the game's, but over when the time is up, and with no time for a story.
func (t *Timer) Status() engine.Status {
	status := t.Game.Status()
	status.Scenes, status.Hurry = nil, status.Hurry || t.hurried()
	if t.timeUp() {
		status.Over, status.Hush = true, true
	}
	return status
}

// Draw puts the time that is left after the score.
func (t *Timer) Draw(s *stage.Stage, view engine.View) {
	t.Game.Draw(s, view)
	// A clock of the game's own that shows more than the whole limit will never run out.
	s.HUD.Stats = slices.DeleteFunc(s.HUD.Stats, func(stat stage.Stat) bool {
		return stat.Kind == stage.Clock && stat.Value*engine.Second > t.limit
	})
	left := t.limit - t.ticks
	clock := stage.Stat{Label: "ENDS", Kind: stage.Clock, Value: (left + engine.Second - 1) / engine.Second}
	if t.hurried() {
		clock.Color = stage.Red
	}
	s.HUD.Stats = slices.Insert(s.HUD.Stats, min(len(s.HUD.Stats), 1), clock)
}

// Report implements [engine.Reporter].
func (t *Timer) Report(seat int) (report engine.Report) {
	if reporter, reports := t.Game.(engine.Reporter); reports {
		report = reporter.Report(seat)
	}
	if t.timeUp() {
		report.Headline = "TIME UP"
	}
	return report
}

// strip returns the strip of the run at a seat so far.
func (t *Timer) strip(seat int) string {
	played := t.parts[seat][:t.part()+1]
	before := slices.Concat([]engine.SeatStatus{{}}, played)
	most := 1
	for i, after := range played {
		most = max(most, after.Score-before[i].Score)
	}
	strip := slices.Repeat([]byte{StripOver}, StripLength)
	for i, after := range played {
		strip[i] = byte('0' + max(after.Score-before[i].Score, 0)*StripTop/most)
		if after.Deaths > before[i].Deaths {
			strip[i] = StripDeath
		}
	}
	return string(strip)
}
