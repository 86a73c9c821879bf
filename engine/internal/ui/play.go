package ui

import (
	"fmt"
	"strconv"

	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/coach"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/render"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// anotherRoomKey takes a spectator of a shared room to one with a free seat.
const anotherRoomKey keys.Key = 'n'

// play is the screen of a game that is played or watched.
type play struct {
	s     *session
	plan  seating.Plan
	party *seating.Party
	track *audio.Track
	show  render.Show
	pad   pad
	depth int // of the stack, up to this screen

	hinted hintCauses
	coach  coach.Coach
	news   news
	told   int // how many of the party's runs have been news
}

// play starts a game in place of another party's, if there is one.
func (s *session) play(plan seating.Plan, replaces *seating.Party) {
	track := s.audio.Track(plan.Pick.Game)
	party, err := s.desk.Start(plan, replaces, track.Hear)
	s.toMenu()
	if err != nil {
		s.notices.Add("Sorry, " + err.Error() + ".")
		return
	}
	resumed := plan.Resume != nil
	plan.NeedSeat, plan.Resume, s.lastPlayed = false, nil, plan.Pick.Game
	if plan.Pick.Day != "" {
		s.dailies = append(s.dailies, plan.Pick)
	}
	p := &play{s: s, plan: plan, party: party, track: track}
	var cover screen
	if terms, isChallenge := plan.Pick.Challenge(); resumed {
		cover = &pause{play: p}
	} else if isChallenge && replaces == nil {
		cover = &briefing{play: p, terms: terms}
	}
	s.open(p, cover)
}

// visit watches a room, and reports false if it has closed.
func (s *session) visit(room *lobby.Room) bool {
	track := s.audio.Track(room.Pick.Game)
	party, open := s.desk.Watch(room, track.Hear)
	if open {
		s.toMenu()
		s.open(&play{s: s, plan: seating.Plan{Pick: room.Pick}, party: party, track: track}, nil)
	}
	return open
}

// open shows a game, under a screen that holds it back if cover is not nil.
func (s *session) open(p *play, cover screen) {
	game := p.game()
	p.show = render.Show{Source: p.party, Art: game.Library(), Title: game.Title, Color: game.Color}
	s.push(p)
	p.depth = len(s.screens)
	p.coach = coach.Coach{Game: game.ID, Settings: &s.profile.Settings}
	if gathering := p.party.Room.Match.Gathering(); gathering.On {
		cover = &waitingRoom{p, gathering}
	}
	if cover != nil {
		s.push(cover)
	}
	p.update()
}

func (p *play) game() *catalog.Game { return p.plan.Pick.Game }

func (p *play) showingResults() bool {
	switch p.s.top().(type) {
	case *results, *ceremony, *verdict:
		return true
	}
	return false
}

// again starts the same game afresh.
func (p *play) again() {
	plan := p.plan
	if plan.Watch && plan.Seed != nil {
		plan.Seed = new(*plan.Seed + 1)
	}
	plan.Watch = plan.Watch && p.party.Joined == 0
	if plan.Pick.Day != "" {
		plan.Pick, _ = p.game().PickDaily(catalog.Day(p.s.now)) // it has been picked before
	}
	if p.worthKeeping() {
		plan.Record = ""
	}
	p.s.play(plan, p.party)
}

// worthKeeping reports whether the game has been played out, and was no failed challenge.
func (p *play) worthKeeping() bool {
	runs := p.party.Runs
	return len(runs) > 0 && p.party.Playing() == 0 && (!p.isChallenge() || runs[0].Attempt.Stars > 0)
}

func (p *play) isChallenge() bool { return p.plan.Pick.Setup.Challenge != "" }

func (p *play) watchButtons() []widget.Button {
	if !p.party.Saved {
		return nil
	}
	return []widget.Button{watchButton}
}

func (p *play) anotherRoom() {
	plan := p.plan
	plan.NeedSeat = true
	p.s.play(plan, p.party)
}

// steer takes the events that work a joystick, and reports whether this was one.
func (p *play) steer(event keys.Event) bool {
	if event.Kind == keys.Click || event.Kind == keys.Unclick {
		return p.pad.touch(p.party, event, p.s.now)
	}
	if p.party.Situation.MayRunOut && event.Is(keys.Enter) {
		return false // even if it is someone's action key
	}
	return p.party.Key(event, p.s.now)
}

func (p *play) handle(event keys.Event) {
	watching := p.party.Playing() == 0
	switch {
	case event.Kind == keys.Blur && p.party.Owns() && !watching:
		p.pause()
	case event.Kind == keys.Blur:
		p.party.LetGo()
	case event.Is(keys.Quit) && (watching || p.plan.Pick.Trial):
		p.s.toMenu()
	case event.Is(keys.Pause, keys.Escape, keys.Quit), event.Kind == keys.EscapeLikely:
		p.pause().cause = event
	case event.Is(retryKey) && p.isChallenge() && p.party.Owns():
		p.again()
	case event.Is(keys.Tab) && watching:
		p.party.FollowNext()
	case event.Is(joinKey) && p.mayAddPlayer():
		p.party.LetGo()
		p.s.push(&join{play: p})
	case event.Is(keys.Enter) && p.party.Situation.MayRunOut:
		p.party.Room.Match.RunOut()
	case event.Is(anotherRoomKey) && watching && p.party.Shares():
		p.anotherRoom()
	case event.Is(keys.Enter) && watching && p.party.Situation.Over:
		p.again()
	}
}

func (p *play) pause() *pause {
	p.party.LetGo()
	menu := &pause{play: p}
	p.s.push(menu)
	return menu
}

// resume closes what is over the game, and gives its players a moment to get ready.
func (p *play) resume() {
	p.s.popTo(p.depth)
	if p.party.Owns() && p.party.Playing() > 0 {
		p.party.Room.Match.CountDown()
	}
}

func (p *play) mayAddPlayer() bool {
	return p.s.local() && p.party.Playing() > 0 && p.party.Situation.FreeSeat
}

func (p *play) update() {
	s := p.s
	s.desk.Away = s.link.Down()
	if p.party.Update(s.now) {
		p.finish()
	}
	if s.desk.Away && p.party.Owns() && s.top() == p {
		p.pause()
	}
	for ; p.told < len(p.party.Runs) && p.party.Playing() > 0; p.told++ {
		run := &p.party.Runs[p.told]
		p.tell(stage.Red.Light(), "PLAYER %d IS OUT, with %s points", run.Player, strconv.Itoa(run.Score))
		s.audio.Beep(audio.PlayerOut)
	}
	p.party.Pause(s.top() != p && !p.showingResults())
	if _, replaying := s.top().(*viewer); !replaying { // which has the speaker then
		p.track.Follow(s.top() == p)
	}
	p.updateHUD()

	switch state := p.party.Room.Match.State(); {
	case state.Err != nil && s.local():
		s.err = state.Err
	case state.Err != nil:
		s.toMenu()
		s.notices.Add("Sorry, a fault ended that game.")
	case state.Stopped && !p.party.Owns() && !p.party.Shares():
		p.followOwner()
	case state.Finished && p.plan.Watch && s.top() == p:
		p.again()
	}
}

// followOwner moves a spectator on to the next game of the one who was watched.
func (p *play) followOwner() {
	s, name := p.s, p.party.Room.Owner.Name
	for _, listing := range s.Lobby.Rooms() {
		if owner := listing.Room.Owner; owner != nil && owner.Name == name && s.visit(listing.Room) {
			return
		}
	}
	s.toMenu()
	s.notices.Add(name + " has left the game.")
}

func (p *play) close() {
	p.track.Stop()
	for _, run := range p.party.Leave(p.s.now) {
		p.s.notices.Add(run.Summary())
	}
	if p.party.Continuable {
		p.s.notices.Add(fmt.Sprintf("The game is kept: continue it from the menu, or with \"arcade play %s --continue\".", p.game().ID))
	}
	p.s.save() // the lessons learned, and the stages reached
}

func (p *play) draw(area canvas.Rect) {
	if !p.drawGame(area) && p.party.Owns() {
		p.pause()
		p.party.Pause(true)
	}
}
