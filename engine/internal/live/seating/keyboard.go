package seating

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/video/keys"
)

// player is one of the people who may share a keyboard.
type player struct {
	stick  keys.Stick
	person *match.Person // nil while not in the game
	played bool
}

// Active reports whether a player has a seat, or is waiting for one.
func (p *Party) Active(player int) bool { return p.players[player].person != nil }

// Playing returns how many players are active.
func (p *Party) Playing() (n int) {
	for player := range p.players {
		if p.Active(player) {
			n++
		}
	}
	return n
}

func (p *Party) newPerson(number int) *match.Person {
	player := &p.players[number]
	if !player.played {
		player.played = true
		p.Joined++
	}
	// Keys may change hands now, and one that is down would never come up.
	p.LetGo()
	player.person = &match.Person{Name: p.Profile.Names[number], Controls: &player.stick}
	p.configureSticks()
	return player.person
}

func (p *Party) configureSticks() {
	for player := range p.players {
		p.players[player].stick.Configure(p.Profile.Settings.Walk == keys.Glide, p.Playing() > 1)
	}
}

// Key takes the events that work a joystick, and reports whether this was one.
func (p *Party) Key(event keys.Event, now time.Time) bool {
	control, bound := p.control(event)
	if !bound {
		return false
	}
	p.steeredAt = now
	switch {
	case control.Dir != grid.None && p.Active(control.Player):
		p.players[control.Player].stick.Steer(control.Dir, event, now)
	case control.Dir == grid.None && event.Kind == keys.Press:
		p.Act(control.Player, now)
	}
	return true
}

// stillSteering outlasts the pause before a held key begins to repeat.
const stillSteering = 700 * time.Millisecond

// StillSteering reports whether a key that did not reach the game follows so
// closely on others that the player can't have seen the game stop.
func (p *Party) StillSteering(event keys.Event, now time.Time) bool {
	recent := now.Sub(p.steeredAt) < stillSteering
	_, gameKey := p.Keymap.Alone(event.Key)
	if gameKey && recent {
		p.steeredAt = now
	}
	return recent && (gameKey || event.Key == keys.Quit) // Q is beside W and A
}

// control returns whose key an event is about, and which.
func (p *Party) control(event keys.Event) (control Control, bound bool) {
	if event.Kind > keys.Release {
		return control, false
	}
	if p.Joined > 1 {
		control, bound = p.Keymap[event.Key]
		return control, bound
	}
	control, bound = p.Keymap.Alone(event.Key)
	if control.Player == 1 && control.Dir == grid.None {
		control.Player = 0 // whoever steers with W, A, S and D expects E to be theirs too
	}
	return control, bound && control.Player == 0
}

// ActionOf returns the player whose action key was pressed, if it was one.
func (p *Party) ActionOf(event keys.Event) (player int, pressed bool) {
	control, bound := p.Keymap[event.Key]
	return control.Player, bound && control.Dir == grid.None && event.Kind == keys.Press
}

// Touch takes a press on the on-screen pad, or with None its release.
func (p *Party) Touch(dir grid.Dir, now time.Time) { p.players[0].stick.Touch(dir, now) }

// Act works a player's action key, which takes a seat if nobody here has one.
func (p *Party) Act(player int, now time.Time) {
	switch {
	case p.Active(player):
		p.players[player].stick.Act(now)
	case p.Playing() == 0:
		p.Join(player)
	}
}

// LetGo releases every key.
func (p *Party) LetGo() {
	for player := range p.players {
		p.players[player].stick.LetGo()
	}
}
