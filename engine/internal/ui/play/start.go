package play

import (
	"arcade/engine/internal/live/coach"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/video/render"
)

// Start closes what is over the menu, and shows a new game.
func Start(s *screen.Services, plan seating.Plan) { replace(s, plan, nil) }

// replace starts a game in place of another party's, if there is one.
func replace(s *screen.Services, plan seating.Plan, replaces *seating.Party) {
	track := s.Audio.Track(plan.Pick.Game)
	party, err := s.Desk.Start(plan, replaces, track.Hear)
	s.GoHome()
	if err != nil {
		s.Notices.Add("Sorry, " + err.Error() + ".")
		return
	}
	resumed := plan.Resume != nil
	plan.NeedSeat, plan.Resume, s.LastPlayed = false, nil, plan.Pick.Game
	if plan.Pick.Day != "" {
		s.Dailies = append(s.Dailies, plan.Pick)
	}
	p := &play{s: s, plan: plan, party: party, track: track}
	var cover screen.Screen
	if terms, isChallenge := plan.Pick.Challenge(); resumed {
		cover = &pause{play: p}
	} else if isChallenge && replaces == nil {
		cover = &briefing{play: p, terms: terms}
	}
	p.open(cover)
}

// Attempt starts a challenge, by its place in the game's list.
func Attempt(s *screen.Services, game *catalog.Game, place int) {
	pick, err := game.PickChallenge(game.Challenges[place].Name)
	if err != nil {
		s.Refuse(err)
		return
	}
	Start(s, seating.Plan{Pick: pick})
}

// Visit watches a room, and reports false if it has closed.
func Visit(s *screen.Services, room *lobby.Room) bool {
	track := s.Audio.Track(room.Pick.Game)
	party, open := s.Desk.Watch(room, track.Hear)
	if open {
		s.GoHome()
		p := &play{s: s, plan: seating.Plan{Pick: room.Pick}, party: party, track: track}
		p.open(nil)
	}
	return open
}

// open shows a game, under a screen that holds it back if cover is not nil.
func (p *play) open(cover screen.Screen) {
	s, game := p.s, p.game()
	p.show = render.Show{Source: p.party, Art: game.Library(), Title: game.Title, Color: game.Color}
	s.Push(p)
	p.depth = s.Depth()
	p.coach = coach.Coach{Game: game.ID, Settings: &s.Profile.Settings}
	if gathering := p.party.Room.Match.Gathering(); gathering.On {
		cover = &waitingRoom{play: p, gathering: gathering}
	}
	if cover != nil {
		s.Push(cover)
	}
	p.Update()
}
