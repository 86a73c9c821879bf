package play

import (
	"fmt"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// Start enters a room for a plan, and returns the screen of its game. home names
// the screen that it goes back to. If no room is to be had, it says why and returns nil.
func Start(s *screen.Services, plan session.Plan, home string) route.Screen {
	part, err := s.Start(plan)
	if err != nil {
		s.Refuse(err)
		return nil
	}
	game := part.Room.Pick.Game
	p := &play{s: s, part: part, home: home, began: s.Now, coach: session.Coach{Game: game.ID, Settings: &s.Profile.Settings}}
	p.show = render.Show{Source: part, Art: art.Of(&game.Spec), Title: game.Title, Color: game.Color}
	switch terms, isChallenge := part.Room.Pick.Challenge(); {
	case part.State.Gathering.On:
		p.cover = &waitingRoom{play: p}
	case plan.From != nil:
		p.cover = &pause{play: p}
	case isChallenge && part.Owns() && plan.Replaces == nil:
		p.cover = &briefing{play: p, terms: terms}
	case plan.Rival != nil && plan.Replaces == nil:
		p.news = news{fmt.Sprintf("Beat %s's %d", plan.Rival.Name, plan.Rival.Score), stage.Cyan, s.Now.Add(newsTime)}
	}
	return p
}

// Attempt leads to a challenge, by its place in the game's list.
func Attempt(s *screen.Services, game *catalog.Game, place int) route.Route {
	pick, err := game.PickChallenge(game.Challenges[place].Name)
	if err != nil {
		return s.Refuse(err)
	}
	return route.Play(session.Plan{Pick: pick})
}

// Watch leads to a room, as a spectator.
func Watch(r *room.Room) route.Route { return route.Play(session.Plan{Pick: r.Pick, Room: r}) }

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
