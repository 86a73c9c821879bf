package ui

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/match"
	"arcade/engine/internal/render"
	"arcade/engine/internal/store"
)

// anotherRoomKey takes a spectator of a shared room to one with a free seat.
const anotherRoomKey keys.Key = 'n'

// play is the screen of a game that is played or watched.
type play struct {
	s     *session
	start Start
	room  *lobby.Room
	guest lobby.Guest
	seats seats
	pad   pad
	best  int
	depth int // of the stack, up to this screen

	// The match guards these, since hear reads them on its goroutine.
	scene  render.Scene
	silent bool
	clips  catalog.Clips

	standing standing
}

// play starts a game in place of any that is on.
func (s *session) play(start Start, needSeat bool) {
	p := newPlay(s, start)
	req := lobby.Request{Pick: start.Pick, Seed: rand.Uint64(), Speed: s.Settings.Speed, NeedSeat: needSeat}
	if start.Seed != nil {
		req.Seed = *start.Seed
	}
	for set := 0; set < start.Pick.Players && !start.Watch; set++ {
		req.People = append(req.People, p.seats.newPerson(set))
	}
	// The old room is left only now, so that its spectators find the new one.
	room, err := s.Lobby.Enter(&p.guest, req)
	s.toMenu()
	if err != nil {
		s.notices.add("Sorry, " + err.Error() + ".")
		return
	}
	p.open(room)
}

// visit watches a room, and reports false if it has closed.
func (s *session) visit(room *lobby.Room) bool {
	p := newPlay(s, Start{Pick: room.Pick})
	if !s.Lobby.Visit(&p.guest, room) {
		return false
	}
	s.toMenu()
	p.open(room)
	return true
}

func newPlay(s *session, start Start) *play {
	p := &play{s: s, start: start, seats: seats{s: s}, silent: true}
	p.guest = lobby.Guest{Name: s.names[0], Viewer: match.Viewer{Wake: s.wake, FPS: s.fps()}}
	if s.Speaker != nil {
		p.guest.Viewer.Hear, p.clips = p.hear, start.Pick.Game.Clips()
	}
	return p
}

func (p *play) open(room *lobby.Room) {
	s := p.s
	p.room = room
	p.seats.pick, p.seats.slowed = room.Pick, p.owned() && s.Settings.Speed < store.MaxSpeed
	if entries := s.entries(room.Pick.Board()); len(entries) > 0 {
		p.best = entries[0].Score
	}
	room.Match.With(func(t *match.Table) { p.scene = newScene(s, room.Pick, t) })
	s.speaker.Music(p.clips.Music)
	s.push(p)
	p.depth = len(s.screens)
	p.survey()
}

// owned reports whether the game is this session's own, to pause or restart.
func (p *play) owned() bool { return p.room.Owner == &p.guest }

func (p *play) shared() bool { return p.room.Owner == nil }

func (p *play) showingResults() bool {
	_, showing := p.s.top().(*results)
	return showing
}

// again starts the same game afresh.
func (p *play) again() {
	start := p.start
	if start.Watch && start.Seed != nil {
		start.Seed = new(*start.Seed + 1)
	}
	start.Watch = start.Watch && p.seats.count == 0
	p.s.play(start, false)
}

// hear plays the cues of a tick.
func (p *play) hear(t *match.Table) {
	if p.silent {
		return
	}
	speaker, view := p.s.speaker, &p.scene.View
	speaker.PauseMusic(t.Status.Hush || t.Status.Over)
	for _, cue := range t.Cues {
		switch followed := cue.Seat == engine.Everyone || cue.Seat == view.Seat; {
		case cue.Held && followed:
			speaker.Hold(p.clips.Effects[cue.Sound], cue.Pitch)
		case !cue.Held && (followed || view.Own[cue.Seat]):
			speaker.Play(p.clips.Effects[cue.Sound], cue.Pitch)
		}
	}
}

// steer takes the events that work a joystick, and reports whether this was one.
func (p *play) steer(event keys.Event) bool {
	if event.Kind == keys.Click || event.Kind == keys.Unclick {
		return p.pad.touch(p, event)
	}
	c, bound := p.seats.control(event)
	if !bound {
		return false
	}
	if c.dir != grid.None {
		p.seats.steer(c, event.Kind)
	} else if event.Kind == keys.Press {
		p.act(c.set)
	}
	return true
}

// act works a player's action key, which for someone without a seat takes one.
func (p *play) act(set int) {
	if p.seats.active(set) {
		p.seats.players[set].stick.Act(p.s.now)
		return
	}
	if !p.shared() && !p.owned() || p.seats.playing() >= p.room.Pick.Keyboard() {
		return
	}
	p.room.Match.With(func(t *match.Table) {
		if t.FreeSeats() == 0 {
			return
		}
		wish := match.NoSeat
		if p.seats.playing() == 0 {
			wish = p.scene.View.Seat
		}
		t.Join(p.seats.newPerson(set), wish)
	})
}

func (p *play) handle(event keys.Event) {
	watching := p.seats.playing() == 0
	switch {
	case event.Kind == keys.Blur:
		if p.seats.letGo(); p.owned() && !watching {
			p.pause()
		}
	case event.Is(quitKey) && p.seats.playing() <= 1:
		p.s.toMenu()
	case event.Is(pauseKey, keys.Escape, quitKey): // Q is too near W and A to end a game for everyone
		p.pause()
	case event.Is(keys.Tab) && watching:
		p.room.Match.With(func(t *match.Table) { p.scene.View.Seat = (p.scene.View.Seat + 1) % len(t.People) })
	case event.Is(anotherRoomKey) && watching && p.shared():
		p.s.play(p.start, true)
	case event.Is(keys.Enter) && watching && p.standing.over:
		p.again()
	}
}

func (p *play) pause() {
	p.seats.letGo()
	p.s.push(&pause{play: p})
}

func (p *play) update() {
	s := p.s
	p.survey()
	if p.seats.settle() && p.seats.playing() == 0 {
		s.popTo(p.depth)
		s.push(newResults(p))
		p.survey()
	}
	if p.owned() {
		p.room.Match.Pause(s.top() != p && !p.showingResults())
	}
	if s.top() != p {
		s.speaker.PauseMusic(true)
	}

	switch state := p.room.Match.State(); {
	case state.Err != nil && s.local():
		s.err = state.Err
	case state.Err != nil:
		s.toMenu()
		s.notices.add("Sorry, a fault ended that game. Scores are saved.")
	case state.Stopped:
		p.followOwner()
	case state.Finished && p.start.Watch && s.top() == p:
		p.again()
	}
}

// followOwner moves a spectator on to the next game of the one who was watched.
func (p *play) followOwner() {
	s, name := p.s, p.room.Owner.Name
	for _, listing := range s.Lobby.Rooms() {
		if owner := listing.Room.Owner; owner != nil && owner.Name == name && s.visit(listing.Room) {
			return
		}
	}
	s.toMenu()
	s.notices.add(name + " has left the game.")
}

// close saves the scores of those still playing.
func (p *play) close() {
	p.room.Match.With(p.seats.leaveAll)
	p.s.Lobby.Leave(&p.guest, p.room)
	p.s.speaker.Music(nil)
	told := len(p.seats.turns)
	p.seats.settle()
	for _, turn := range p.seats.turns[told:] {
		p.s.notices.add(turn.summary())
	}
}

func (p *play) draw(area canvas.Rect) {
	if !p.drawGame(area) && p.owned() {
		p.pause()
		select {
		case p.s.wake <- struct{}{}: // for the update that stops the clock
		default:
		}
	}
}
