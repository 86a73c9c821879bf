package match

import "arcade/engine"

// gatherTicks is how long someone who is ready can be kept waiting by the others.
const gatherTicks = 20 * engine.Second

// Gathering is how a match stands that waits for its people to be ready.
type Gathering struct {
	On          bool
	Seats       []Holder
	SecondsLeft int // until it starts regardless; zero while nobody is ready
}

// Holder is whoever has a seat.
type Holder struct {
	Name          string
	Person, Ready bool
}

// Gather holds a table's first tick back until the people at it are ready.
func (t *Table) Gather() { t.gathering = gatherTicks }

// waitForPeople spends a tick of the gathering.
func (t *Table) waitForPeople() {
	ready, unready := t.countReady()
	switch {
	case ready == 0:
		t.gathering = gatherTicks
	case unready == 0:
		t.gathering = 0
	default:
		t.gathering--
	}
}

func (t *Table) countReady() (ready, unready int) {
	for _, seat := range t.seats {
		switch {
		case seat.person == nil || seat.person.away:
		case seat.person.Ready:
			ready++
		default:
			unready++
		}
	}
	return ready, unready
}

// Gathering returns who is there and who is ready, if the match is still waiting.
func (m *Match) Gathering() (g Gathering) {
	m.With(func(t *Table) {
		g.On = t.gathering > 0
		if !g.On {
			return
		}
		for i, seat := range t.seats {
			g.Seats = append(g.Seats, Holder{t.Names[i], t.People[i], t.People[i] && seat.person.Ready})
		}
		if ready, _ := t.countReady(); ready > 0 {
			g.SecondsLeft = (t.gathering + engine.Second - 1) / engine.Second
		}
	})
	return g
}
