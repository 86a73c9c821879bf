package seating

import (
	"math/rand/v2"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/frame"
)

const (
	demoFPS   = 30
	headStart = 5 * engine.Second / 2 // played unseen, to get past READY
)

// Demo is a silent game among bots, in no room. Its match must be stopped.
type Demo struct {
	Match *match.Match
	Ticks int // as of the last capture
	view  engine.View
}

// StartDemo starts a game among bots of normal skill.
func (d *Desk) StartDemo(pick catalog.Pick) *Demo {
	pick.Bots = pick.BotsOf(engine.Normal)
	table := pick.NewTable(rand.Uint64())
	for range headStart {
		table.Step(time.Time{})
	}
	view := engine.View{Own: make([]bool, pick.Mode.Seats), Names: table.Names, Calm: d.Profile.Settings.ReducedFlashing}
	demo := &Demo{Match: match.Start(table, store.MaxSpeed), view: view}
	demo.Match.Watch(&match.Viewer{Wake: d.Wake, FPS: min(d.FPS, demoFPS)})
	return demo
}

// Capture makes a demo a source of frames.
func (d *Demo) Capture(into *frame.Scene, span grid.Point) bool {
	return d.Match.With(func(t *match.Table) {
		d.Ticks = t.Ticks
		into.Capture(t.Game, d.view, t.People, span)
	})
}
