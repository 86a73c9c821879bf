package play

import (
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/video/render"
)

// Party is a games night, as the screen of one of its heats knows it. The party
// shows the results, and closes the screen.
type Party interface {
	// Standings appends how the round stands.
	Standings([]render.Rival) []render.Rival
	// WatchNext asks for another heat, and reports whether there are others.
	WatchNext() bool
}

// StartHeat is [Start] for one of a party's rooms.
func StartHeat(s *screen.Services, plan session.Plan, party Party) route.Screen {
	opened := Start(s, plan, "leave the party")
	if p, started := opened.(*play); started {
		p.party = party
	}
	return opened
}
