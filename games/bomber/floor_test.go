package bomber

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// inEveryGait runs a test on some rows with each way of walking.
func inEveryGait(t *testing.T, rows []string, test func(s *scene)) {
	for gait := range engine.Glide + 1 {
		t.Run(fmt.Sprint("gait ", gait), func(t *testing.T) {
			s := sketch(t, modeBattle, rows...)
			s.Inputs[0].Gait = gait
			test(s)
		})
	}
}

// stepOff has the first player walk one cell, as a person would in their gait.
func (s *scene) stepOff(dir grid.Dir) {
	s.Inputs[0].Press = dir
	if s.Inputs[0].Gait == engine.Stick {
		s.Hold(dir, slowestStride-4)
		return
	}
	s.Run(slowestStride - 4)
	if s.Inputs[0].Gait == engine.Glide {
		s.Press(dir.Opposite())
	}
}

func TestABeltCarriesAFigureRoundCornersAndSetsItDown(t *testing.T) {
	inEveryGait(t, []string{"1>>v", "###v", "...."}, func(s *scene) {
		s.stepOff(grid.Right)
		s.Run(5 * beltTicks)
		s.wantAt(4, 3)
	})
}

func TestWalkingIsFasterAlongABeltAndSlowerAgainstIt(t *testing.T) {
	for row, ticks := range map[string]int{"1....": 15, "1>>>>": 10, "1<<<<": 30} {
		s := sketch(t, modeBattle, row)
		s.players[0].pos = at(3, 1).Center()
		s.Hold(grid.Right, ticks)
		s.wantAt(4, 1)
	}
}

func TestABeltCarriesABombUntilSomethingIsInTheWay(t *testing.T) {
	for row, after := range map[string]string{"1#>>>...": ".#...o..", "1#>>2...": ".#.o....", "1#>+....": ".#o+...."} {
		s := sketch(t, modeBattle, row)
		s.plant(0, at(3, 1), fuseTicks)
		s.Run(fuseTicks - 1)
		s.wantRows(after)
	}
}

func TestIceStopsAFigureOnlyAtAWallOrOnFirmGround(t *testing.T) {
	for row, end := range map[string]int{"1~~~~#": 5, "1~~...": 4} {
		inEveryGait(t, []string{row}, func(s *scene) {
			s.stepOff(grid.Right)
			s.Run(2 * engine.Second)
			s.wantAt(end, 1)
		})
	}
}

func TestATapBetweenTwoCellsOfIceTurnsAtTheNext(t *testing.T) {
	inEveryGait(t, []string{"1~~~~", "##~##", "##~##"}, func(s *scene) {
		s.stepOff(grid.Right)
		s.Run(slowestStride / 2)
		s.Press(grid.Down)
		s.Run(2 * engine.Second)
		s.wantAt(3, 3)
	})
}

func TestAnyoneCanPushABombThatLiesOnIce(t *testing.T) {
	for row, after := range map[string]string{"1~~~.": "....o", "1.~~.": ".o..."} {
		s := sketch(t, modeBattle, row)
		s.plant(1, at(2, 1), fuseTicks)
		s.Hold(grid.Right, 1)
		s.Run(engine.Second)
		s.wantRows(after)
	}
}

func TestAHoleLeadsToItsTwinOnceAndHoldsNoBomb(t *testing.T) {
	s := sketch(t, modeBattle, "1J#K#J#K")
	s.Hold(grid.Right, slowestStride)
	s.Action()
	s.Run(engine.Second)
	s.wantAt(6, 1)
	rig.Want(t, "bombs", len(s.bombs), 0)

	s = sketch(t, modeBattle, "1J#J")
	s.build(at(4, 1), block)
	s.Hold(grid.Right, slowestStride)
	s.wantAt(2, 1)
}

func TestABeltKeepsAMonsterInItsPen(t *testing.T) {
	for row, deaths := range map[string]int{"1..s": 1, "1.>s": 0} {
		s := den(t, noBoss, row)
		s.Run(4 * engine.Second)
		rig.Want(t, row, s.players[0].Deaths, deaths)
	}
}

func TestPlannersEscapeByEveryFloor(t *testing.T) {
	for _, rows := range [][]string{{"1..J#J."}, {"1<<.", "###."}, {"1~~~", "###~"}, {"1>>v", "###v"}} {
		s := sketch(t, modeSurvival, rows...).seatBots(1, engine.Hard)
		s.players[0].gear.bombs = 0
		s.plant(1, at(1, 1), fuseTicks)
		s.Run(fuseTicks + flameTicks)
		rig.Want(t, rows[0]+" deaths", s.players[0].Deaths, 0)
	}
}

func TestTheForecastFollowsABombAlongABelt(t *testing.T) {
	s := sketch(t, modeBattle, "1#>>>>>>..")
	s.plant(1, at(3, 1), fuseTicks)
	f := newForecast(s.game, 0)
	f.predict(&s.players[0], s.tick, s.bombs)
	s.Run(fuseTicks)
	rig.Want(t, "burns", s.burning(at(10, 1)), true)
	rig.Want(t, "foreseen", f.at(at(10, 1)).burns != 0, true)
}

func TestGeneratedFloorsAreSoundAndFair(t *testing.T) {
	var seen [3]bool
	for seed := range uint64(40) {
		setup := engine.Setup{Seed: seed}
		size := at(9+int(seed)%12, 9+int(seed)*5%12)
		plain := rig.Map(t, "bomber", generator.Make(seed, size)...)
		m := withFloors(plain, setup.Rand())
		rig.Want(t, fmt.Sprint("faults of seed ", seed), len(checkMap(m)), 0)
		a := newArena(m)
		for cell, here := range a.surfaces.All() {
			rig.Want(t, fmt.Sprint("seed ", seed, " turned half round"), a.surfaces.At(size.Sub(at(1, 1)).Sub(cell)).ice, here.ice)
		}
		for i, chars := range []string{beltChars, string(iceChar), holeChars} {
			seen[i] = seen[i] || strings.ContainsAny(strings.Join(m.Rows, ""), chars)
		}
	}
	rig.Want(t, "belts, ice and holes", seen, [3]bool{true, true, true})

	setup := gametest.Setup(t, Spec(), modeSurvival, 1)
	setup.Options = []string{floorsOption.Name}
	rig.Want(t, "the option leaves classic plain", newScene(t, setup).scenery == &stadium, false)
}

func TestPlannersDigOutOfEveryArena(t *testing.T) {
	for _, name := range battleMode.Tour {
		s := begin(t, gametest.Setup(t, Spec(), modeBattle, 1, name)).seatBots(1, everySeat(engine.Normal)...)
		s.Run(20 * engine.Second)
		for p := range s.living() {
			rig.Want(t, fmt.Sprint(name, ": seat ", p.seat, " has dropped bombs"), p.tally.bombs > 1, true)
		}
	}
}

func TestBotsDoNotBounceBetweenWarpHoles(t *testing.T) {
	s := begin(t, gametest.Setup(t, Spec(), modeBattle, 1, "warps")).seatBots(1, everySeat(engine.Normal)...)
	warps, bounces, last := 0, 0, [seats]int{}
	for range 60 * engine.Second {
		s.Run(1)
		for p := range s.living() {
			if p.warpedAt != s.tick {
				continue
			}
			warps++
			if s.tick < last[p.seat]+engine.Second {
				bounces++
			}
			last[p.seat] = s.tick
		}
	}
	if warps < 10 || bounces > warps/10 {
		t.Errorf("%d of %d warps came within a second of the last", bounces, warps)
	}
}
