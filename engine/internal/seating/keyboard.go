package seating

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/match"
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
	if p.Joined == 0 {
		p.First = number
	}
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
	control, bound = p.Keymap[event.Key]
	if p.Joined > 1 || p.First != 0 {
		return control, bound
	}
	owner := control.Player
	control, bound = p.Keymap.Alone(event.Key)
	switch {
	case !bound:
	case control.Dir != grid.None && control.Player == 0:
		p.borrowed = owner
	case control.Player == p.borrowed:
		control.Player = 0 // whoever steers with W, A, S and D expects E to be theirs too
	case p.Profile.Visiting:
		bound = false
	}
	return control, bound
}

// Touch takes a press on the on-screen pad, or with None its release.
func (p *Party) Touch(dir grid.Dir, now time.Time) { p.players[0].stick.Touch(dir, now) }

// Act works a player's action key, which for someone without a seat takes one.
func (p *Party) Act(player int, now time.Time) {
	if p.Active(player) {
		p.players[player].stick.Act(now)
	} else {
		p.join(player)
	}
}

// LetGo releases every key.
func (p *Party) LetGo() {
	for player := range p.players {
		p.players[player].stick.LetGo()
	}
}
