package session

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/frame"
)

const (
	demoFPS   = 30
	headStart = 5 * engine.Second / 2 // played unseen, to get past READY
)

// Demo is a silent game among bots, in a room that nobody else can find. It must be left.
type Demo struct {
	*room.Viewer
	State room.State
	calm  bool
}

// StartDemo starts a game among bots of normal skill.
func (s *Session) StartDemo(pick catalog.Pick) (*Demo, error) {
	seed := pick.Setup.Seed
	if !pick.Policy().OwnSeed {
		seed, pick.Bots = rand.Uint64(), pick.BotsOf(engine.Normal)
	}
	demo := &Demo{Viewer: room.NewViewer("", s.Wake, min(s.FPS(), demoFPS), nil), calm: s.Profile.Settings.ReducedFlashing}
	request := room.Request{Pick: pick, Seed: seed, Speed: room.FullSpeed, HeadStart: headStart}
	return demo, new(room.Lobby).Enter(demo.Viewer, request)
}

// Capture makes a demo a source of frames.
func (d *Demo) Capture(into *frame.Scene, span grid.Point) bool {
	return d.Viewer.Capture(into, span, d.calm)
}
