package bomber

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestTheGloveThrowsThreeCellsOrOnToTheFirstGap(t *testing.T) {
	for row, after := range map[string]string{"1#....": ".#.o..", "1#+++.": ".#+++o", "1#.###": ".#o###", "1#####": "o#####"} {
		s := equipped(t, row, itemGlove)
		s.Hold(grid.Right, 1)
		s.Action()
		s.Action()
		s.Action() // its one bomb is in the air
		s.Run(flightTicks)
		s.wantRows(after)
	}
}

func TestAPlannerThrowsABombOverAWallAtARival(t *testing.T) {
	s := sketch(t, modeBattle, "1#2.").seatBots(1, engine.Hard)
	s.players[0].gear.glove = true
	s.Run(10 * engine.Second)
	rig.Want(t, "deaths behind the wall", s.players[1].Deaths, 1)
}

func cursed(t *testing.T, row string, c curse) *scene {
	s := equipped(t, row, itemSkull)
	rig.Want(t, "a skull curses", s.players[0].curse != noCurse, true)
	s.players[0].curse = c
	return s
}

func TestEachCurseDoesWhatItSaysAndWearsOff(t *testing.T) {
	s := cursed(t, "1...", slow)
	s.Hold(grid.Right, cursedStride)
	s.wantAt(2, 1)

	s = cursed(t, "1...", reversed)
	s.Hold(grid.Left, slowestStride)
	s.wantAt(2, 1)

	s = cursed(t, "1...", leaky)
	s.Run(leakTicks)
	s.wantRows("o...")

	s = cursed(t, "1...", noBombs)
	s.Action()
	s.wantRows("....")
	rig.Want(t, "marks of a curse", len(s.Sprites(picCurse)), 1)
	s.Run(curseTicks)
	s.Action()
	s.wantRows("o...")
}

func TestACurseIsHandedOnByTouchAndDoesNotBounceBack(t *testing.T) {
	s := cursed(t, "12", noBombs)
	s.Run(handOnTicks)
	s.Hold(grid.Right, slowestStride)
	s.Run(handOnTicks / 2)
	rig.Want(t, "curses", [2]curse{s.players[0].curse, s.players[1].curse}, [2]curse{noCurse, noBombs})
}

func TestTheDeadDropHalfOfTheirItems(t *testing.T) {
	s := equipped(t, "1#..............", slices.Repeat([]item{itemFast}, 4)...)
	blowUp(s, 0)
	rig.Want(t, "in the air", len(s.flights), 2)
	s.Run(flightTicks)
	lying := 0
	for _, it := range s.items.All() {
		if it == itemFast {
			lying++
		}
	}
	rig.Want(t, "on the floor", lying, 2)
}

// riding returns a battle on the plaza in which the first player has died and mounted the rim.
func riding(t *testing.T) *scene {
	s := customBattle(t, func(setup *engine.Setup) {
		setup.Maps, setup.Options = gametest.Setup(t, Spec(), modeBattle, 1, "plaza").Maps, []string{ridersOption.Name}
	})
	blowUp(s, 0)
	s.Run(respawnTicks)
	rig.Want(t, "benched", s.Status().Seats[0].Benched, false)
	s.wantAt(0, 1)
	return s
}

func TestARidersKillBringsThemBack(t *testing.T) {
	s := riding(t)
	s.players[1].pos = at(4, 5).Center()
	s.build(at(3, 5), floor)
	s.Hold(grid.Down, 4*fastestStride)
	s.Hold(grid.Right, fastestStride)
	s.wantAt(0, 5)
	s.Action()
	s.Run(flightTicks + landedFuseTicks)
	rig.Want(t, "alive", [2]bool{s.players[0].alive, s.players[1].alive}, [2]bool{true, false})
	s.wantAt(4, 5)
}

func TestRidersLeaveWhenTheBlocksFall(t *testing.T) {
	s := riding(t)
	s.played = suddenDeathAt
	s.Action()
	rig.Want(t, "benched", s.Status().Seats[0].Benched, true)
	rig.Want(t, "bombs in the air", len(s.flights), 0)
}

func TestABotRidesRoundToARivalAndComesBack(t *testing.T) {
	s := riding(t).seatBots(1, engine.Hard)
	rig.Want(t, "back within 20 s", s.Until(func() bool { return s.players[0].alive }) < 20*engine.Second, true)
}

func TestATourChangesArenaAndALaterRoundItsBricks(t *testing.T) {
	for _, names := range [][]string{battleMode.Tour, {"classic"}} {
		s := begin(t, gametest.Setup(t, Spec(), modeBattle, 1, names...))
		var rounds []string
		for range len(battleMode.Tour) {
			layout := s.name
			for _, bricks := range s.rowBricks {
				layout += string(rune('a' + bricks))
			}
			rig.Want(t, layout+" was played before", slices.Contains(rounds, layout), false)
			rounds = append(rounds, layout)
			blowUp(s, 0, 1, 2, 3)
			s.Run(roundOverTicks + kit.ReadyTicks)
		}
	}
}

func TestAStageIsGradedByLivesItemAndTime(t *testing.T) {
	for faults, want := range gradeTitles {
		s := questFrom(t, 1)
		killAll(s)
		if faults < 1 {
			dig(s, s.prize)
		}
		if faults > 1 {
			s.played = s.timeLimit/2 + 1
		}
		if faults > 2 {
			flameAt(s, s.players[0].cell())
			s.Run(respawnTicks)
		}
		dig(s, s.exit)
		s.Run(roundOverTicks / 2)
		rig.Want(t, "banner", s.Stage(s.View(0)).Banner.Text, want)
	}
}

func TestTheQuestsBricksHideGems(t *testing.T) {
	s := questFrom(t, 1)
	s.players[0].safeUntil = never
	for cell := range s.plan.All() {
		if s.isBrick(cell) && !s.hides(cell) {
			dig(s, cell)
		}
	}
	gems := s.players[0].tally.gems
	rig.Want(t, "some gems", gems > 0, true)
	rig.Want(t, "score", s.players[0].Score, gems*gemPoints)
}

func TestAChallengeHintsOnlyAtWhatItHas(t *testing.T) {
	for name, want := range map[string]string{
		"corner": "Walk up to a brick; {action} drops a bomb", "boars": "{action} drops a bomb",
		"dominoes": "{action} drops a bomb", "scrap": "{action} drops a bomb",
	} {
		var frame stage.Stage
		newQuest(engine.Setup{Rules: rulesVersion, Challenge: name}).Draw(&frame, engine.View{Own: []bool{true, false}, Names: []string{"ann", ""}})
		rig.Want(t, name, frame.Lessons[0].Text, want)
	}
}

func TestNormalBotsLeaveAPersonOneBombToMind(t *testing.T) {
	s := sketch(t, modeBattle, "2.1....")
	mine := s.players[1].newBomb(at(1, 1), s.tick)
	s.plant(2, at(5, 1), fuseTicks)
	rig.Want(t, "on a bot", s.gangsUp(mine), false)
	s.players[0].Person = 1
	rig.Want(t, "on a person", s.gangsUp(mine), true)
}
