package room

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

// sprint is the toy's "party", which the first seat to score wins.
type sprint struct{ engine.Game }

func (s sprint) Status() engine.Status {
	status := s.Game.Status()
	for seat := range status.Seats {
		status.Seats[seat].Won = status.Seats[seat].Score > 0
		status.Over = status.Over || status.Seats[seat].Won
	}
	return status
}

// racer is a visitor who plays sprints, which begin in a waiting room.
type racer struct {
	*Viewer
	finger
}

func sprints(t *testing.T) (join func(name string, before *racer) *racer) {
	spec := toy.Spec()
	spec.Modes[1].FixedMaps, spec.Modes[1].Tour = true, spec.MapNames
	spec.New = func(setup engine.Setup) engine.Game { return sprint{toy.Spec().New(setup)} }
	pick, err := catalog.New(spec)[0].Select(catalog.Choice{Mode: "party"}, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	l := &Lobby{Shared: true}
	return func(name string, before *racer) *racer {
		r := &racer{Viewer: NewViewer(name, make(chan struct{}, 1), 25, nil)}
		req := Request{Pick: pick}
		req.Players[0] = &match.Player{Name: name, Controls: &r.finger}
		if before != nil {
			req.Leaving = before.Viewer
			defer before.Leave()
		}
		if err := l.Enter(r.Viewer, req); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { r.Leave() })
		return r
	}
}

// race has everyone get ready, and the first of them win.
func race(racers ...*racer) {
	racers[0].Room.hold(func() { racers[0].next = grid.Right })
	for _, r := range racers {
		r.ToggleReady()
	}
	for _, r := range racers {
		r.after(time.Second)
	}
}

func TestRematchesKeepOneTallyForEveryone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		join := sprints(t)
		ann, bob := join("ann", nil), join("bob", nil)
		check := func(want string, racers ...*racer) {
			t.Helper()
			for _, r := range racers {
				if got := r.after(0).Tally.String(); got != want {
					t.Fatalf("%s sees %q, want %q", r.name, got, want)
				}
			}
		}
		check("", ann, bob)
		race(bob, ann)
		check("bob 1, ann 0", ann, bob)

		cy := join("cy", nil) // who opens the next room before the rematch is asked for
		ann, bob = join("ann", ann), join("bob", bob)
		check("bob 1, ann 0", ann, bob, cy)
		race(ann, bob, cy)
		ann, bob = join("ann", ann), join("bob", bob)
		cy.Leave()
		race(ann, bob)
		check("ann 2, bob 1, cy 0", ann, bob)

		ann = join("ann", ann)
		ann.ToggleReady()
		pass(time.Minute)
		check("ann 2, bob 1, Bots 1, cy 0", ann, bob)
		check("", join("di", nil))
	})
}

func TestARematchWaitsForThoseWhoStillReadTheResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		join := sprints(t)
		ann, bob := join("ann", nil), join("bob", nil)
		race(ann, bob)
		ann = join("ann", ann)
		ann.ToggleReady()
		if g := ann.after(5 * time.Second).Gathering; !g.On || g.Awaited != 1 {
			t.Fatalf("while bob reads: %+v", g)
		}
		if bob.Leave(); ann.after(time.Second).Gathering.On {
			t.Error("it waits for someone who has left")
		}
	})
}

func TestATeamIsChosenBeforeTheStartAndKeptForTheRematch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		join := sprints(t)
		ann := join("ann", nil) // in seat 0, the only one of the home team
		ann.ChangeTeam(-1)
		bob := join("bob", nil)
		ann.ChangeTeam(1)
		seats := func() string { return fmt.Sprint(ann.after(0).Seat, bob.after(0).Seat) }
		if got := seats(); got != "1 0" {
			t.Fatalf("with the home team full, the seats are %s", got)
		}
		if bob.ChangeTeam(1); seats() != "1 2" {
			t.Fatalf("in one team, the seats are %s", seats())
		}
		race(ann, bob)
		bob.ChangeTeam(1)
		if taken := bob.Room.table.Taken; taken[0] {
			t.Error("a team is changed after the start")
		}
		if bob, ann = join("bob", bob), join("ann", ann); seats() != "1 2" {
			t.Errorf("in the rematch the seats are %s", seats())
		}
	})
}

func TestATallyIsBounded(t *testing.T) {
	tally := Tally{{"ann", 1}}
	for i := range 2 * maxTallySize {
		tally = tally.plus(fmt.Sprint(i), 0)
	}
	if len(tally) != maxTallySize || tally[0].Name != "ann" {
		t.Errorf("the tally is %v", tally)
	}
}
