package rallyx

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

func TestSoloHasTenFlagsWithOneSAndOneL(t *testing.T) {
	var kinds [3]int
	for _, f := range onTown(t, soloMode.Name, 1).flags {
		kinds[f.kind]++
	}
	rig.Want(t, "plain, S and L flags", kinds, [3]int{8, 1, 1})
}

func TestFlagsScoreUpToAThousandAndFuelPaysAtTheClear(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#b**********#")
	r.flags = r.flags[1:]
	r.untilPhase(cleared)
	rig.Want(t, "score", r.seats[0].Score, 5500+67*fuelPoints)
}

func TestSFlagDoublesTheLaterOnesUntilADeath(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#b***o#")
	r.flags[2].kind = specialFlag
	r.untilPhase(crashed)
	rig.Want(t, "score", r.seats[0].Score, 100+200+600)
	r.flags = append(r.flags, flag{cell: grid.Point{X: 2, Y: 1}})
	r.untilPhase(racing)
	r.Run(cellTicks)
	rig.Want(t, "score after a death", r.seats[0].Score, 900+100)
}

func TestLFlagPaysForTheFuelLeft(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#b*  #")
	r.flags[1].kind, r.cars[0].fuel = luckyFlag, 41*engine.Second
	r.Run(cellTicks)
	rig.Want(t, "score", r.seats[0].Score, 100+40*fuelPoints)
}

func TestRocksKillAndThreeDeathsEndTheGame(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#b o #")
	r.untilPhase(over)
	rig.Want(t, "record", r.seats[0], engine.SeatStatus{Deaths: 3, Suicides: 3})
	rig.Want(t, "over", r.Status().Over, true)
}

func TestRocksNeverCutTheCourse(t *testing.T) {
	for _, name := range Spec().MapNames {
		r := newScene(t, gametest.Setup(t, Spec(), soloMode.Name, 1, name))
		field := grid.NewField(r.size)
		field.Spread(r.open, grid.Unreached, r.cars[0].Pos.Cell())
		roads := len(field.Reached())
		for range 12 {
			field.Spread(r.clear, grid.Unreached, r.cars[0].Pos.Cell())
			rig.Want(t, name+" has rocks", len(r.rocks) > 0, true)
			rig.Want(t, name+" cells within reach", len(field.Reached()), roads-len(r.rocks))
			r.skipStage()
		}
	}
}

func TestChaserIsALittleFasterAndKills(t *testing.T) {
	for _, skill := range chaserSkills {
		rig.Want(t, "a little faster", skill.percent > 100 && skill.percent < 115, true)
	}
	r := sketch(t, soloMode.Name, kerb, "#r b                    #")
	r.untilPhase(crashed)
	rig.Want(t, "caught from behind", r.cars[0].Dir, grid.Right)
	rig.Want(t, "record", r.seats[0], engine.SeatStatus{Deaths: 1})
}

func TestChaserDrivesRoundARock(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#r o b#", "## # ##", "##   ##")
	r.cars[0].topSpeed = 0
	r.untilPhase(crashed)
	rig.Want(t, "ticks of the way round", r.tick > 6*cellTicks, true)
}

func TestSmokeStunsAChaser(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "#r  b                   #")
	r.Action()
	r.Until(func() bool { return r.cars[1].spin > 0 })
	at := r.cars[1].Pos
	r.Run(spinTicks)
	rig.Want(t, "place", r.cars[1].Mover, grid.Mover{Pos: at, Dir: grid.Left})
}

func TestChasersGrowFromOneToEightAndEveryFourthStageIsAChallenge(t *testing.T) {
	r := onTown(t, soloMode.Name, 1)
	for level := 1; level <= 12; level++ {
		rig.Want(t, "chasers", len(r.cars)-1, min(level, 8))
		rig.Want(t, "challenge", r.Stage(r.View(0)).Banner.Detail == "CHALLENGE STAGE", slices.Contains([]int{3, 7, 11}, level))
		r.skipStage()
	}
}

func TestChallengeKeepsChasersParkedUntilTheTankIsDry(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, loneLane, kerb, "#r      #")
	r.level = 3
	moved := r.Until(func() bool { return r.cars[1].Mover != r.cars[1].start })
	rig.Want(t, "ticks parked", moved, soloRules.tank)
}

func TestTourMovesToTheNextCourseEachStage(t *testing.T) {
	r := newScene(t, gametest.Setup(t, Spec(), soloMode.Name, 1, courseNames()...))
	for _, want := range []string{"TOWN", "SPEEDWAY", "HARBOR", "ORCHARD", "WARREN", "TOWN"} {
		rig.Want(t, "course", r.name, want)
		rig.Want(t, "start", r.cars[0].Pos.Cell(), r.soloStart[0])
		for cell, kind := range r.ground.All() {
			rig.Want(t, "only this stage's rocks", kind == rock, slices.Contains(r.rocks, cell))
		}
		r.skipStage()
	}
}

func TestPackGrowsFasterAtEachDifficulty(t *testing.T) {
	for skill, want := range [...][4]int{{1, 1, 3, 8}, {1, 2, 5, 8}, {1, 3, 8, 8}} {
		pack := chaserSkills[skill]
		rig.Want(t, "stages 1, 2, 5 and 15", [...]int{pack.size(1), pack.size(2), pack.size(5), pack.size(15)}, want)
	}
}
