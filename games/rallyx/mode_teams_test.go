package rallyx

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

func TestBlueHuntsGreenGreenHuntsRedRedHuntsBlue(t *testing.T) {
	for _, c := range []struct {
		lane         string
		hunter, prey int
	}{{"#b    G#", blueSeat, greenSeat}, {"#g    R#", greenSeat, redSeat}, {"#r     B#", redSeat, blueSeat}} {
		r := sketch(t, teamsMode.Name, kerb, c.lane)
		r.Run(engine.Second)
		rig.Want(t, c.lane+" hunter", r.seats[c.hunter], engine.SeatStatus{Score: 200, Kills: 1, Won: true})
		rig.Want(t, c.lane+" prey", r.seats[c.prey], engine.SeatStatus{Deaths: 1})
	}
}

func TestCarsInNeighbouringLanesDoNotTouch(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b       #", "#       G#")
	r.Run(6 * cellTicks)
	rig.Want(t, "deaths", r.seats[greenSeat].Deaths, 0)
}

func TestTeamMatesPassThroughEachOther(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.cars[1].start = grid.Mover{Pos: grid.Point{X: 10, Y: 1}.Center(), Dir: grid.Left}
	r.cars[1].restart()
	r.Run(2 * engine.Second)
	rig.Want(t, "first car", r.cars[0].Pos, r.cars[1].start.Pos)
	rig.Want(t, "second car", r.cars[1].Pos, r.cars[0].start.Pos)
}

func TestTwoHuntersOnOnePreyCostOneLifeAndScoreOnce(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b    G#")
	r.cars[1].outing = r.cars[0].outing
	r.untilWrecked(greenSeat)
	rig.Want(t, "deaths", r.seats[greenSeat].Deaths, 1)
	rig.Want(t, "kills", r.seats[0].Kills+r.seats[1].Kills, 1)
}

func TestThreeTeamsThatMeetAllCrash(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b    G#")
	r.cars[redSeat].outing = r.cars[greenSeat].outing
	r.cars[blueSeat].Pos = r.cars[greenSeat].Pos
	r.Run(1)
	for _, seat := range []int{blueSeat, redSeat, greenSeat} {
		rig.Want(t, "record", r.seats[seat], engine.SeatStatus{Score: 200, Kills: 1, Deaths: 1, Won: true})
	}
}

func TestWreckReturnsToItsStartFullAndInvincible(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b  R#")
	c := &r.cars[blueSeat]
	r.untilWrecked(blueSeat)
	at := c.Pos
	r.Inputs[blueSeat].Action = true
	r.Press(grid.Left)
	rig.Want(t, "a wreck does nothing", c.Pos == at && len(r.puffs) == 0, true)
	rig.Want(t, "ticks as a wreck", 1+r.Until(func() bool { return !c.wrecked }), 2*engine.Second)
	rig.Want(t, "place", c.Mover, c.start)
	rig.Want(t, "fuel", c.fuel, teamsRules.tank)
	r.cars[redSeat].outing = c.outing
	rig.Want(t, "ticks of safety", r.Until(func() bool { return c.wrecked }), 3*engine.Second)
}

func TestPersonHasThreeLivesAndThenABotTakesOver(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b  R#")
	r.Join(blueSeat)
	r.Until(func() bool { return r.seats[blueSeat].Out })
	rig.Want(t, "record", r.seats[blueSeat], engine.SeatStatus{Deaths: 3, Out: true})
	r.Until(func() bool { return r.seats[blueSeat].Deaths == 5 })
	r.Run(wreckTicks)
	rig.Want(t, "the bot is out", r.seats[blueSeat].Out, false)
}

func TestNewcomerStartsAfreshWithFuelAndAShield(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b *     *              #")
	r.Run(engine.Second)
	r.Join(0)
	r.Run(engine.Second)
	rig.Want(t, "score", r.seats[0].Score, 100)
	rig.Want(t, "fuel", r.cars[0].fuel, teamsRules.tank-engine.Second)
	rig.Want(t, "shield", r.cars[0].shield, 2*engine.Second)
}

func TestSeatOfASpentPersonIsReadyForTheNext(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	r.Join(0)
	r.untilPhase(racing)
	for range teamsRules.lives {
		r.cars[0].wreck()
	}
	r.skipStage()
	rig.Want(t, "out at the next stage", r.seats[0].Out, true)
	r.Join(0)
	r.Run(1)
	rig.Want(t, "wrecked", r.cars[0].wrecked, false)
}

func TestFlagsAndKillsScoreInRunsThatADeathRestarts(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b***   G#")
	r.Until(func() bool { return r.seats[0].Kills == 2 })
	rig.Want(t, "score", r.seats[0].Score, 100+200+300+200+400)
	r.cars[0].wreck()
	r.flags = append(r.flags, flag{cell: grid.Point{X: 2, Y: 1}})
	r.Until(func() bool { return r.seats[0].Kills == 3 && len(r.flags) == 1 })
	rig.Want(t, "score", r.seats[0].Score, 1200+100+200)
	rig.Want(t, "tally", r.cars[0].tally, tally{flags: 4, kills: 3})
}

func TestStageHasSixteenRandomFlagsOnTheRoad(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	rig.Want(t, "flags", r.flagsLeft(), 16)
	r.Until(func() bool { return r.reserve == 0 })
	rig.Want(t, "planted", r.planted, 16)
	for i, f := range r.flags {
		first := slices.IndexFunc(r.flags, func(other flag) bool { return other.cell == f.cell })
		rig.Want(t, "on its own cell of road", r.clear(f.cell) && first == i, true)
	}
	rig.Want(t, "another seed has the same", slices.Equal(onTown(t, teamsMode.Name, 1).flags, onTown(t, teamsMode.Name, 2).flags), false)
}

func TestBotsLeaveMostFlagsAfterEightSeconds(t *testing.T) {
	for seed := range uint64(10) {
		r := onTown(t, teamsMode.Name, seed).seatBots(engine.Hard)
		r.untilPhase(racing)
		r.Run(8 * engine.Second)
		if r.flagsLeft() < 10 {
			t.Errorf("seed %d: %d flags are left", seed, r.flagsLeft())
		}
	}
}

func TestFlagGoesUpAtOnceWhenNoneStands(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	r.untilPhase(racing)
	r.flags = r.flags[:0]
	r.Run(1)
	rig.Want(t, "flags and chimes", [...]int{len(r.flags), r.Heard(soundRaise)}, [...]int{1, 1})
	rig.Want(t, "ticks to the next", r.Until(func() bool { return r.Heard(soundRaise) == 2 }), 3*engine.Second)
}

func TestLastFlagEndsTheStageWithATable(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b* G          *        #")
	r.flags = r.flags[1:]
	r.untilPhase(cleared)
	r.Run(pauseTicks)
	rows := r.Stage(r.View(0)).Table.Rows
	rig.Want(t, "rows", len(rows), teamCount*(1+teamSize))
	rig.Want(t, "first team", rows[0], stage.Row{Name: "BLUE TEAM", Color: stage.Blue, Values: [4]int{2, 1, 500}, Total: true})
	rig.Want(t, "first car", rows[1].Values, rows[0].Values)
	r.untilPhase(ready)
	rig.Want(t, "level", r.Status().Level, 2)
	rig.Want(t, "run and tally", [2]tally{r.cars[0].run, r.cars[0].tally}, [2]tally{})
}

func TestClearWinsOverACrashOnTheSameTick(t *testing.T) {
	for _, mode := range []string{teamsMode.Name, soloMode.Name} {
		r := sketch(t, mode, kerb, "#b*  R#")
		r.flags = r.flags[1:]
		r.Run(6) // a tick short of the flag
		hunter := slices.IndexFunc(r.cars, func(c car) bool { return c.team == red })
		r.cars[hunter].Pos = r.cars[0].Pos
		r.Run(1)
		rig.Want(t, mode+" phase", r.Phase, cleared)
		rig.Want(t, mode+" deaths", r.seats[0].Deaths, 0)
	}
}

func TestTeamsDrawLotsForPitsAndThenTakeTurns(t *testing.T) {
	var drawn []grid.Mover
	for seed := range uint64(12) {
		start := onTown(t, teamsMode.Name, seed).cars[0].start
		if !slices.Contains(drawn, start) {
			drawn = append(drawn, start)
		}
	}
	rig.Want(t, "pits that blue drew", len(drawn), teamCount)

	r := onTown(t, teamsMode.Name, 1)
	before := slices.Clone(r.cars)
	r.skipStage()
	for seat, c := range r.cars {
		rig.Want(t, "start", c.Mover, before[c.team.prey().seat(seat%teamSize)].start)
	}
}

func TestWholeLeadingTeamHasWon(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	r.cars[0].earned, r.cars[3].earned, r.cars[4].earned = 500, 300, 300
	r.Run(1)
	for seat, status := range r.Status().Seats {
		rig.Want(t, "won", status.Won, r.cars[seat].team == red)
	}
}

func TestPersonStartsBehindALongShield(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	r.Join(blueSeat)
	r.untilPhase(racing)
	rig.Want(t, "shields", [...]int{r.cars[blueSeat].shield, r.cars[redSeat].shield}, [...]int{8 * engine.Second, 0})
}

func TestOnlyOnEasyIsAPersonFasterThanTheBots(t *testing.T) {
	for difficulty, want := range [...]int{3600, 4500, 4500} {
		setup := gametest.Setup(t, Spec(), teamsMode.Name, 1)
		setup.Difficulty = engine.Skill(difficulty)
		r := newScene(t, setup)
		r.Join(blueSeat)
		r.Run(1)
		rig.Want(t, "speeds", [...]int{r.cars[blueSeat].speed(), r.cars[redSeat].speed()}, [...]int{4500, want})
	}
}
