package party

import (
	"fmt"
	"slices"
	"time"
)

// beat is how often a party looks at its rooms and its deadline.
const beat = time.Second / 5

// Guest is one screen in a party, with the members who sit at it. Its methods
// are the commands that a screen can send. Leave must be the last.
type Guest struct {
	party *party
	alarm *time.Timer // wakes the screen for its next read
}

// command changes the party, moves it on, and publishes its state.
func (g *Guest) command(change func(*party)) {
	p := g.party
	p.mu.Lock()
	change(p)
	p.advance(time.Now())
	p.publish()
	winners := p.winners
	p.winners = nil
	p.mu.Unlock()
	for _, name := range winners {
		p.hall.Won(name) // which writes to disk, so the lock is not held
	}
}

// Read returns how the party stands, and says whether the screen's link is down.
func (g *Guest) Read(away bool) State {
	p := g.party
	g.alarm.Reset(beat)
	p.mu.Lock()
	due := time.Since(p.changedAt) >= beat
	for _, m := range p.members {
		if m.Guest == g {
			m.Away = away
		}
	}
	p.mu.Unlock()
	if due {
		g.command(func(*party) {})
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state
}

// Seat brings in the player with a number at the keyboard, or renames them.
// Someone who was here under that name gets their points back.
func (g *Guest) Seat(number int, name string) {
	g.command(func(p *party) {
		m := p.seatedAt(g, number)
		if m == nil {
			m = p.absent(name)
		}
		if m == nil {
			m = new(member)
			p.members = append(p.members, m)
		}
		m.Name = "" // so that the name is not taken by this member
		m.Name, m.Guest, m.Number, m.Away = p.unusedName(name), g, number, false
		p.fillWithBots()
		p.redeal()
	})
}

// Unseat has a player leave. Their points are kept until the evening ends.
func (g *Guest) Unseat(number int) {
	g.command(func(p *party) { p.dismiss(p.seatedAt(g, number)) })
}

// Leave takes the screen out of the party.
func (g *Guest) Leave() {
	g.alarm.Stop()
	g.command(func(p *party) {
		for _, m := range slices.Clone(p.members) {
			if m.Guest == g {
				p.dismiss(m)
			}
		}
	})
}

// Ready says that the screen's members need not be waited for.
func (g *Guest) Ready() {
	g.command(func(p *party) {
		for _, m := range p.members {
			m.Ready = m.Ready || m.Guest == g
		}
	})
}

// Set changes the settings. Any member may, until the evening begins.
func (g *Guest) Set(settings Settings) {
	g.command(func(p *party) {
		if p.state.Phase == Gathering {
			p.state.Settings = settings
			p.fillWithBots()
		}
	})
}

// Pick chooses one of the offers, if it is this screen's turn to.
func (g *Guest) Pick(offer int) {
	g.command(func(p *party) {
		if p.state.Phase == Picking && p.picker.Guest == g {
			p.begin(p.state.Offers[offer])
		}
	})
}

func (p *party) seatedAt(g *Guest, number int) *member {
	return p.first(func(m *member) bool { return m.Guest == g && m.Number == number })
}

// absent returns the person of a name who has left, or whose link is down.
func (p *party) absent(name string) *member {
	return p.first(func(m *member) bool { return m.Name == name && !m.Bot && !m.present() })
}

func (p *party) unusedName(wish string) string {
	name := wish
	for number := 2; p.first(func(m *member) bool { return m.Name == name }) != nil; number++ {
		name = fmt.Sprint(wish, " ", number)
	}
	return name
}

func (p *party) dismiss(m *member) {
	if m == nil {
		return
	}
	m.Guest, m.Ready = nil, false
	if p.state.Phase == Gathering {
		p.forgetLeavers()
	}
	p.redeal()
}
