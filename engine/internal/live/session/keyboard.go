package session

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/video/keys"
)

// joysticks is the keys of the players who may share a keyboard.
type joysticks struct {
	Joined int                    // how many of them have been in the game
	Played [match.MaxPlayers]bool // and which

	sticks    [match.MaxPlayers]keys.Stick
	steeredAt time.Time // when any game key was last pressed
}

// Active reports whether a player has a seat, or is waiting for one.
func (p *Play) Active(player int) bool { return p.State.Active[player] }

// Playing returns how many players are active.
func (p *Play) Playing() (n int) {
	for player := range p.sticks {
		if p.Active(player) {
			n++
		}
	}
	return n
}

func (p *Play) newPlayer(number int) *match.Player {
	if !p.Played[number] {
		p.Played[number] = true
		p.Joined++
	}
	// Keys may change hands now, and one that is down would never come up.
	p.LetGo()
	return &match.Player{Name: p.session.Profile.Names[number], Controls: &p.sticks[number]}
}

// Join seats a player, if there is a seat.
func (p *Play) Join(number int) {
	if p.State.FreeSeat && p.Viewer.Join(number, p.newPlayer(number)) {
		p.State.Active[number] = true // for the keys that come before the next Update
	}
}

func (p *Play) configureSticks() {
	for player := range p.sticks {
		p.sticks[player].Configure(p.session.Profile.Settings.Walk == keys.Glide, p.Playing() > 1)
	}
}

// Key takes the events that work a joystick, and reports whether this was one.
func (p *Play) Key(event keys.Event, now time.Time) bool {
	control, bound := p.control(event)
	if !bound {
		return false
	}
	p.steeredAt = now
	switch {
	case control.Dir != grid.None && p.Active(control.Player):
		p.sticks[control.Player].Steer(control.Dir, event, now)
	case control.Dir == grid.None && event.Kind == keys.Press:
		p.Act(control.Player, now)
	}
	return true
}

// stillSteering outlasts the pause before a held key begins to repeat.
const stillSteering = 700 * time.Millisecond

// StillSteering reports whether a key that did not reach the game follows so
// closely on others that the player can't have seen the game stop.
func (p *Play) StillSteering(event keys.Event, now time.Time) bool {
	recent := now.Sub(p.steeredAt) < stillSteering
	_, gameKey := p.session.Keymap.Alone(event.Key)
	if gameKey && recent {
		p.steeredAt = now
	}
	return recent && (gameKey || event.Key == keys.Quit) // Q is beside W and A
}

// control returns whose key an event is about, and which.
func (p *Play) control(event keys.Event) (control Control, bound bool) {
	if event.Kind > keys.Release {
		return control, false
	}
	if p.Joined > 1 {
		control, bound = p.session.Keymap[event.Key]
		return control, bound
	}
	control, bound = p.session.Keymap.Alone(event.Key)
	if control.Player == 1 && control.Dir == grid.None {
		control.Player = 0 // whoever steers with W, A, S and D expects E to be theirs too
	}
	return control, bound && control.Player == 0
}

// ActionOf returns the player whose action key was pressed, if it was one.
func (p *Play) ActionOf(event keys.Event) (player int, pressed bool) {
	control, bound := p.session.Keymap[event.Key]
	return control.Player, bound && control.Dir == grid.None && event.Kind == keys.Press
}

// Touch takes a press on the on-screen pad, or with None its release.
func (p *Play) Touch(dir grid.Dir, now time.Time) { p.sticks[0].Touch(dir, now) }

// Act works a player's action key, which takes a seat if nobody here has one.
func (p *Play) Act(player int, now time.Time) {
	switch {
	case p.Active(player):
		p.sticks[player].Act(now)
	case p.Playing() == 0:
		p.Join(player)
	}
}

// LetGo releases every key.
func (p *Play) LetGo() {
	for player := range p.sticks {
		p.sticks[player].LetGo()
	}
}
