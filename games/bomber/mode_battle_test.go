package bomber

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

// blowUp kills the players in some seats on the next tick.
func blowUp(s *scene, victims ...int) {
	for _, seat := range victims {
		s.plant(seat, s.players[seat].cell(), 1)
	}
	s.Run(1)
}

func TestBattleStartsWithOneBombOfRangeTwo(t *testing.T) {
	s := sketch(t, modeBattle, "1.....")
	s.Action()
	s.Hold(grid.Right, slowestStride)
	s.Action()
	s.wantRows("o.....")
	s.Hold(grid.Right, fuseTicks-slowestStride-1)
	s.wantRows("***...")
}

func TestBattleGivesOneLifeARound(t *testing.T) {
	s := builtin(t, modeBattle, 1, 0)
	blowUp(s, 0)
	s.Run(10 * engine.Second)
	rig.Want(t, "alive", s.players[0].alive, false)
	rig.Want(t, "out of the match", s.Status().Seats[0].Out, false)
}

func TestTheLastOneStandingTakesTheRoundAndThreeTakeTheMatch(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	for round := 1; round <= 3; round++ {
		rig.Want(t, "round", s.Status().Level, round)
		rig.Want(t, "closed during a round", s.Status().Closed, true)
		rig.Want(t, "won or over", s.Status().Seats[2].Won || s.Status().Over, false)
		blowUp(s, 0, 1, 3)
		rig.Want(t, "rounds won", s.players[2].wins, round)
		s.Run(roundOverTicks)
		rig.Want(t, "open at the next READY", !s.Status().Closed, round < 3)
		s.Run(kit.ReadyTicks)
	}
	rig.Want(t, "over", s.Status().Over, true)
	for seat, record := range s.Status().Seats {
		rig.Want(t, "won", record.Won, seat == 2)
	}
}

func TestARoundWithNoSurvivorIsADrawAndTheNextStartsAfresh(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	s.players[0].gear.reach = 5
	s.items.Set(at(3, 13), itemSafe)
	blowUp(s, 0, 1, 2, 3)
	rig.Want(t, "winner", s.winner, nobody)
	s.Run(roundOverTicks)
	rig.Want(t, "gear", s.players[0].gear, startingGear)
	rig.Want(t, "item", s.items.At(at(3, 13)), noItem)
	rig.Want(t, "bricks beside the start", s.isBrick(at(2, 1)), false)
}

func TestBlocksFallInASpiralFromOneThirtyToTwoMinutes(t *testing.T) {
	s := sketch(t, modeBattle, "....", ".12.", "....")
	var order []grid.Point
	for _, cell := range s.spiral.cells {
		if cell.Y < 4 {
			order = append(order, cell)
		}
	}
	want := []grid.Point{at(1, 1), at(2, 1), at(3, 1), at(4, 1), at(4, 2), at(4, 3), at(1, 3)}
	if !slices.Equal(order[:7], want) {
		t.Errorf("the spiral starts %v, want %v", order[:7], want)
	}

	s = builtin(t, modeBattle, 1)
	for seat := range seats {
		s.players[seat].pos, s.players[seat].gear.shield = at(7, 7).Center(), true
	}
	s.build(at(7, 7), floor)
	s.Run(90 * engine.Second)
	s.wantRows("...+++++++...")
	s.Run(engine.Second)
	s.wantRows("XXXX++++++...")
	s.Run(29*engine.Second - 1)
	rig.Want(t, "phase at the last tick", s.Phase, playing)
	s.Run(1)
	rig.Want(t, "phase at 2:00", s.Phase, roundOver)
	rig.Want(t, "crushed in spite of a shield", s.Status().Seats[0], engine.SeatStatus{Deaths: 1})
}

func TestBricksHideEveryKindOfItemInBattleOnly(t *testing.T) {
	found := func(mode string) (kinds [len(itemKinds)]bool) {
		s := sketch(t, mode, "1#.+")
		for range 600 {
			s.build(at(4, 1), brick)
			s.plant(0, at(3, 1), 1)
			s.Run(1 + crumbleTicks)
			kinds[s.items.At(at(4, 1))], s.played = true, 0
		}
		return kinds
	}
	rig.Want(t, "battle", found(modeBattle), [...]bool{true, true, true, true, true, true, true, true, true, true, itemGem: false})
	rig.Want(t, "survival", found(modeSurvival), [len(itemKinds)]bool{noItem: true})
}

// equipped starts a battle in which the first player has picked up some items.
func equipped(t *testing.T, row string, items ...item) *scene {
	s := sketch(t, modeBattle, row)
	for _, it := range items {
		s.items.Set(s.players[0].cell(), it)
		s.Run(1)
	}
	return s
}

func TestItemsAddBombsRangeAndSpeedUpToALimit(t *testing.T) {
	s := equipped(t, "1....", itemBomb, itemFire, itemFast)
	rig.Want(t, "gear", s.players[0].gear, gear{bombs: 2, reach: 3, stride: 13})
	rig.Want(t, "score", s.players[0].Score, 150)
	s.Hold(grid.Right, 2*13)
	s.wantAt(3, 1)

	s = equipped(t, "1....", slices.Repeat([]item{itemBomb, itemFire, itemFast}, 10)...)
	rig.Want(t, "gear", s.players[0].gear, gear{bombs: 6, reach: 8, stride: 9})
}

func TestABlastBurnsAnItem(t *testing.T) {
	s := equipped(t, "1#..")
	s.items.Set(at(4, 1), itemSafe)
	s.plant(0, at(3, 1), 1)
	s.Run(1)
	rig.Want(t, "item", s.items.At(at(4, 1)), noItem)
}

func TestAKickedBombSlidesUntilItMeetsSomething(t *testing.T) {
	for row, after := range map[string]string{"1....+": "....o+", "1...2.": "...o..", "1.+...": ".o+..."} {
		s := equipped(t, row, itemKick)
		s.plant(1, at(2, 1), fuseTicks)
		s.Hold(grid.Right, 1)
		s.Run(engine.Second)
		s.wantRows(after)
	}
}

func TestPierceGoesThroughBricksButNotWalls(t *testing.T) {
	s := equipped(t, "1#.++.#+", itemThru, itemFire, itemFire, itemFire)
	s.plant(0, at(3, 1), 1)
	s.Run(1 + flameTicks)
	s.wantRows(".#....#+")
}

func TestTheActionKeyFiresRemoteBombsOnceClearOfThem(t *testing.T) {
	s := equipped(t, "1.......", itemZap, itemBomb)
	s.Action()
	s.Action() // a double tap does nothing
	s.Hold(grid.Right, slowestStride)
	s.Action() // still in the blast, so it lays another
	s.Hold(grid.Right, fuseTicks)
	s.wantRows("oo......")
	s.Action()
	s.Run(shortFuseTicks)
	s.wantRows("****....")
}

func TestAShieldTakesOneBlast(t *testing.T) {
	s := equipped(t, "1.", itemSafe)
	s.plant(1, at(2, 1), 1)
	s.plant(1, at(1, 1), 1)
	s.Run(1 + invincibleTicks)
	rig.Want(t, "alive after one", s.players[0].alive, true)
	blowUp(s, 0)
	rig.Want(t, "alive after two", s.players[0].alive, false)
}

func TestNoChangeOfHandsUndoesAMatchThatIsWon(t *testing.T) {
	const winner = 2
	for name, test := range map[string]struct {
		people        []int
		during, after func(*rig.Rig, int)
	}{
		"one joins in the last round": {during: (*rig.Rig).Join},
		"one joins as it is won":      {after: (*rig.Rig).Join},
		"the winner leaves":           {people: []int{winner}, after: (*rig.Rig).Leave},
	} {
		s := builtin(t, modeBattle, 1, test.people...)
		s.players[winner].wins = usualRoundsToWin - 1
		if test.during != nil {
			test.during(s.Rig, winner)
		}
		blowUp(s, 0, 1, 3)
		if test.after != nil {
			test.after(s.Rig, winner)
		}
		s.Run(roundOverTicks)
		rig.Want(t, name+": over and won", s.Status().Over && s.Status().Seats[winner].Won, true)
	}
}
