package ui

import (
	"fmt"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/match"
	"arcade/engine/internal/store"
)

// seats are the people at this keyboard in one game, and their finished turns.
type seats struct {
	s      *session
	pick   catalog.Pick
	slowed bool

	players [keySets]player
	count   int // of the sets of keys that have been in the game
	first   int // the first of them

	borrowed  int       // the set whose keys someone alone last steered with
	steeredAt time.Time // when any game key was last pressed

	ended []turn // and not yet saved
	turns []turn
}

type player struct {
	stick  keys.Stick
	person *match.Person // nil without a turn
	played bool
}

// turn is one player's finished game.
type turn struct {
	match.Result
	set      int
	name     string
	id       string // of its entry in the high scores, if it made them
	rank     int
	unranked string // why it can't
}

func (t turn) summary() string {
	if t.rank == 0 {
		return ""
	}
	return fmt.Sprintf("%s scored %d: number %d in the high scores.", t.name, t.Score, t.rank)
}

func (p *seats) active(set int) bool { return p.players[set].person != nil }

func (p *seats) playing() (n int) {
	for set := range p.players {
		if p.active(set) {
			n++
		}
	}
	return n
}

func (p *seats) newPerson(set int) *match.Person {
	player := &p.players[set]
	if !player.played {
		if player.played = true; p.count == 0 {
			p.first = set
		}
		p.count++
	}
	// Keys may change hands now, and one that is down would never come up.
	p.letGo()
	player.person = &match.Person{Name: p.s.names[set], Controls: &player.stick}
	p.configure()
	return player.person
}

// configure makes people who share a keyboard without key-up glide, since a
// terminal repeats only the last key pressed.
func (p *seats) configure() {
	glide := p.s.Settings.Walk == "glide" || p.playing() > 1 && !p.s.keyUp
	for set := range p.players {
		p.players[set].stick.Configure(p.s.keyUp, glide)
	}
}

// control returns whose key an event is about, and which.
func (p *seats) control(event keys.Event) (c control, bound bool) {
	if event.Kind > keys.Release {
		return c, false
	}
	c, bound = p.s.keymap[event.Key]
	if p.count <= 1 && p.first == 0 {
		owner := c.set
		switch c, bound = p.s.keymap.alone(event.Key); {
		case !bound:
		case c.dir != grid.None && c.set == 0:
			p.borrowed = owner
		case c.set == p.borrowed:
			c.set = 0 // whoever steers with W, A, S and D expects E to be theirs too
		case !p.s.local():
			bound = false
		}
	}
	if bound {
		p.steeredAt = p.s.now
	}
	return c, bound
}

func (p *seats) steer(c control, kind keys.Kind) {
	if p.active(c.set) {
		stick := &p.players[c.set].stick
		p.configure()
		stick.Steer(c.dir, kind, p.s.now)
	}
}

func (p *seats) letGo() {
	for set := range p.players {
		p.players[set].stick.LetGo()
	}
}

// collect takes note of the turns that have ended. The match must be held still.
func (p *seats) collect() {
	for set := range p.players {
		person := p.players[set].person
		if person == nil {
			continue
		}
		if result, done := person.Result(); done && result.Level > 0 {
			p.ended = append(p.ended, turn{Result: result, set: set, name: person.Name})
		} else if !done && person.Joined() {
			continue
		}
		p.players[set].person = nil
	}
}

func (p *seats) leaveAll(t *match.Table) {
	for set := range p.players {
		if person := p.players[set].person; person != nil && person.Joined() {
			t.Leave(person)
		}
	}
	p.collect()
}

// settle saves the turns that have ended, and reports whether there were any.
// It writes to disk, so the match must not be waiting for it.
func (p *seats) settle() bool {
	for _, t := range p.ended {
		switch {
		case p.slowed:
			t.unranked = "Slowed games are not ranked."
		case t.Helped:
			t.unranked = "Games that a bot began are not ranked."
		case t.Score > 0:
			entry := store.Entry{Name: t.name, Score: t.Score, Level: t.Level, Date: p.s.now}
			t.id, t.rank, _ = p.s.Scores.Add(p.pick.Board(), p.pick.MapName, entry) // a failure becomes a notice
			p.s.relayNotice()
		}
		p.turns = append(p.turns, t)
	}
	settled := len(p.ended) > 0
	p.ended = nil
	return settled
}
