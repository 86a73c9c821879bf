package match

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
)

// finger presses one key once.
type finger struct{ next grid.Dir }

func (f *finger) Next(time.Time) (in engine.Input) {
	in.Press, f.next = f.next, grid.None
	return in
}

const solo, party = 0, 1

func toyTable(mode int) *Table {
	spec := toy.Spec()
	setup := engine.Setup{Mode: spec.Modes[mode].Name}
	return NewTable(&spec, spec.Modes[mode], setup, make([]engine.Skill, spec.Modes[mode].Seats))
}

func join(t *Table, name string) *Player {
	p := &Player{Name: name, Controls: new(finger)}
	t.Join(p, NoSeat)
	return p
}

func press(t *Table, p *Player, dirs ...grid.Dir) {
	for _, dir := range dirs {
		if hand, playing := p.Controls.(*finger); playing {
			hand.next = dir
		}
		t.Step(time.Time{})
	}
}

func TestPeopleReplaceBotsInTheModesOrder(t *testing.T) {
	table := toyTable(party)
	join(table, "ann")
	join(table, "bob")
	if want := []string{"ann", "NPC 001", "bob"}; !slices.Equal(table.Names, want) {
		t.Errorf("the seats are %v, want %v", table.Names, want)
	}
	if third, fourth := join(table, "cy"), join(table, "di"); !third.Seated() || fourth.Joined() {
		t.Error("three seats should take three players")
	}
}

func TestABotTakesOverFromWhoeverLeavesOrIsOutAndTheScoreIsKept(t *testing.T) {
	table := toyTable(party)
	ann, bob := join(table, "ann"), join(table, "bob")
	press(table, ann, grid.Right, grid.Right)
	table.Leave(ann)
	press(table, bob, grid.Right, grid.Down, grid.None)
	for p, want := range map[*Player]int{ann: 2 * toy.Points, bob: toy.Points} {
		if result, done := p.Result(); !done || result.Score != want || p.Seated() {
			t.Errorf("%s: %+v, done %v", p.Name, result, done)
		}
	}
	if want := []string{"NPC 002", "NPC 001", "NPC 003"}; !slices.Equal(table.Names, want) || table.FreeSeats() != 3 {
		t.Errorf("the seats are %v, want %v", table.Names, want)
	}
}

func TestANewcomerWaitsWhileTheGameIsClosed(t *testing.T) {
	table := toyTable(party)
	game := table.Game.(*toy.Game)
	game.Closed = true
	table.Step(time.Time{})
	ann := join(table, "ann")
	if press(table, ann, grid.None); ann.Seated() || table.FreeSeats() != 2 {
		t.Fatal("she should be promised a seat, and not yet hold it")
	}
	game.Closed = false
	if press(table, ann, grid.None, grid.None); !ann.Seated() || game.Inputs[ann.Seat()].Person == 0 {
		t.Error("she is not in the game once it opens")
	}
}

func TestSomeoneWhoNeverPlayedGetsNoBotsScore(t *testing.T) {
	table := toyTable(solo)
	for table.Status.Seats[0].Score == 0 {
		table.Step(time.Time{})
	}
	ann := join(table, "ann")
	table.Leave(ann)
	if result, _ := ann.Result(); result.Score != 0 || !result.Helped {
		t.Errorf("got %+v", result)
	}
}

func TestFriendsWhoWishForOneSeatShareItsTeam(t *testing.T) {
	table := toyTable(party)
	ann, bob := &Player{Name: "ann"}, &Player{Name: "bob"}
	table.Join(ann, 1)
	table.Join(bob, 1)
	if bob.Seat() != 2 {
		t.Errorf("the second has seat %d", bob.Seat())
	}
}

func TestSomeoneWhoIsAwayHoldsNobodyUpAndGetsABotOnceSeated(t *testing.T) {
	const bout = 2
	table := toyTable(bout)
	ann := join(table, "ann")
	press(table, ann, grid.None)
	table.SetAway(ann, true)
	if table.OnlyBotsLeft() {
		t.Error("the round may be run out, though nobody waits")
	}
	bob := join(table, "bob")
	if !table.OnlyBotsLeft() {
		t.Error("a newcomer has to wait for a bot")
	}
	table.SetAway(bob, true)
	for !bob.Seated() {
		table.Step(time.Time{})
	}
	if name := table.Names[bob.Seat()]; name != "bob"+AwayMark {
		t.Errorf("he is seated as %q", name)
	}
}

func TestTakingOverABotsSideKeepsItsScore(t *testing.T) {
	const climb = 3
	table, ann := toyTable(climb), &Player{Controls: new(finger)}
	table.Repeat([]engine.Input{{Press: grid.Right}, {Vacant: true}})
	table.Resume([]*Player{ann, nil})
	if press(table, ann, grid.Right); table.Status.Seats[0].Score != 2*toy.Points {
		t.Errorf("the score is %d", table.Status.Seats[0].Score)
	}
}
