package bomber

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

// blowUp kills the players in some seats on the next tick.
func blowUp(s *scene, victims ...int) {
	for _, seat := range victims {
		s.plant(seat, s.players[seat].cell(), 1)
	}
	s.run(1)
}

func TestBattleStartsWithOneBombOfRangeTwo(t *testing.T) {
	s := sketch(t, modeBattle, "1.....")
	s.action()
	s.hold(grid.Right, slowestStride)
	s.action()
	s.wantRows("o.....")
	s.hold(grid.Right, fuseTicks-slowestStride-1)
	s.wantRows("***...")
}

func TestBattleGivesOneLifeARound(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	s.inputs[0].Person = 1
	blowUp(s, 0)
	s.run(10 * engine.Second)
	want(t, "alive", s.players[0].alive, false)
	want(t, "out of the match", s.Status().Seats[0].Out, false)
}

func TestTheLastOneStandingTakesTheRoundAndThreeTakeTheMatch(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	for round := 1; round <= 3; round++ {
		want(t, "round", s.Status().Level, round)
		want(t, "closed during a round", s.Status().Closed, true)
		want(t, "won or over", s.Status().Seats[2].Won || s.Status().Over, false)
		blowUp(s, 0, 1, 3)
		want(t, "rounds won", s.players[2].wins, round)
		want(t, "closed between rounds", s.Status().Closed, false)
		s.run(roundOverTicks + kit.ReadyTicks)
	}
	want(t, "over", s.Status().Over, true)
	for seat, record := range s.Status().Seats {
		want(t, "won", record.Won, seat == 2)
	}
}

func TestARoundWithNoSurvivorIsADrawAndTheNextStartsAfresh(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	s.players[0].gear.reach = 5
	s.items.Set(at(3, 13), shield)
	blowUp(s, 0, 1, 2, 3)
	want(t, "winner", s.winner, nobody)
	s.run(roundOverTicks)
	want(t, "gear", s.players[0].gear, battleGear)
	want(t, "item", s.items.At(at(3, 13)), noItem)
	s.wantRows("...+++++++...")
}

func TestBlocksFallInASpiralFromOneThirtyToTwoMinutes(t *testing.T) {
	s := sketch(t, modeBattle, "....", ".12.", "....")
	var order []grid.Point
	for _, cell := range s.spiral.cells {
		if cell.Y < 4 {
			order = append(order, cell)
		}
	}
	if want := []grid.Point{at(1, 1), at(2, 1), at(3, 1), at(4, 1), at(4, 2), at(4, 3), at(1, 3)}; !slices.Equal(order[:7], want) {
		t.Errorf("the spiral starts %v, want %v", order[:7], want)
	}

	s = builtin(t, modeBattle, 1)
	for seat := range seats {
		s.players[seat].pos, s.players[seat].gear.shield = at(7, 7).Center(), true
	}
	s.build(at(7, 7), floor)
	s.run(90 * engine.Second)
	s.wantRows("...+++++++...")
	s.run(engine.Second)
	s.wantRows("XXXX++++++...")
	s.run(29*engine.Second - 1)
	want(t, "phase at the last tick", s.phase, playing)
	s.run(1)
	want(t, "phase at 2:00", s.phase, roundOver)
	want(t, "crushed in spite of a shield", s.Status().Seats[0], engine.SeatStatus{Deaths: 1})
}

func TestBricksHideEveryKindOfItemInBattleOnly(t *testing.T) {
	found := func(mode string) (kinds [len(itemKinds)]bool) {
		s := sketch(t, mode, "1#.+")
		for range 600 {
			s.build(at(4, 1), brick)
			s.plant(0, at(3, 1), 1)
			s.run(1 + crumbleTicks)
			kinds[s.items.At(at(4, 1))], s.played = true, 0
		}
		return kinds
	}
	want(t, "battle", found(modeBattle), [...]bool{true, true, true, true, true, true, true, true})
	want(t, "survival", found(modeSurvival), [len(itemKinds)]bool{noItem: true})
}

// equipped starts a battle in which the first player has picked up some items.
func equipped(t *testing.T, row string, items ...item) *scene {
	s := sketch(t, modeBattle, row)
	for _, it := range items {
		s.items.Set(s.players[0].cell(), it)
		s.run(1)
	}
	return s
}

func TestItemsAddBombsRangeAndSpeedUpToALimit(t *testing.T) {
	s := equipped(t, "1....", extraBomb, longerReach, speedUp)
	want(t, "gear", s.players[0].gear, gear{bombs: 2, reach: 3, stride: 13})
	want(t, "score", s.players[0].Score, 150)
	s.hold(grid.Right, 2*13)
	s.wantAt(3, 1)

	s = equipped(t, "1....", slices.Repeat([]item{extraBomb, longerReach, speedUp}, 10)...)
	want(t, "gear", s.players[0].gear, gear{bombs: 6, reach: 8, stride: 9})
}

func TestABlastBurnsAnItem(t *testing.T) {
	s := equipped(t, "1#..")
	s.items.Set(at(4, 1), shield)
	s.plant(0, at(3, 1), 1)
	s.run(1)
	want(t, "item", s.items.At(at(4, 1)), noItem)
}

func TestAKickedBombSlidesUntilItMeetsSomething(t *testing.T) {
	for row, after := range map[string]string{"1....+": "....o+", "1...2.": "...o..", "1.+...": ".o+..."} {
		s := equipped(t, row, kickBoot)
		s.plant(1, at(2, 1), fuseTicks)
		s.hold(grid.Right, 1)
		s.run(engine.Second)
		s.wantRows(after)
	}
}

func TestPierceGoesThroughBricksButNotWalls(t *testing.T) {
	s := equipped(t, "1#.++.#+", pierceBomb, longerReach, longerReach, longerReach)
	s.plant(0, at(3, 1), 1)
	s.run(1 + flameTicks)
	s.wantRows(".#....#+")
}

func TestTheActionKeyFiresRemoteBombsOnceClearOfThem(t *testing.T) {
	s := equipped(t, "1.......", detonator, extraBomb)
	s.action()
	s.action() // a double tap does nothing
	s.hold(grid.Right, slowestStride)
	s.action() // still in the blast, so it lays another
	s.hold(grid.Right, fuseTicks)
	s.wantRows("oo......")
	s.action()
	s.run(shortFuseTicks)
	s.wantRows("****....")
}

func TestAShieldTakesOneBlast(t *testing.T) {
	s := equipped(t, "1.", shield)
	s.plant(1, at(2, 1), 1)
	s.plant(1, at(1, 1), 1)
	s.run(1 + invincibleTicks)
	want(t, "alive after one", s.players[0].alive, true)
	blowUp(s, 0)
	want(t, "alive after two", s.players[0].alive, false)
}
