package rallyx

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func TestConformance(t *testing.T) { conform.Run(t, Spec(), invariants) }

// invariants holds that no car leaves its lane, jumps or sticks, and that no
// prey survives a hunter's touch.
func invariants(game engine.Game) func() error {
	r := raceOf(game)
	before, wasRacing := slices.Clone(r.cars), false
	return func() error {
		for i := range r.cars {
			if err := checkPlace(r, &r.cars[i]); err != nil {
				return fmt.Errorf("car %d %w", i, err)
			}
			if !wasRacing || r.Phase != racing {
				continue
			}
			if err := checkMove(r, &before[i], &r.cars[i]); err != nil {
				return fmt.Errorf("car %d %w", i, err)
			}
		}
		before, wasRacing = append(before[:0], r.cars...), r.Phase == racing
		return nil
	}
}

func checkPlace(r *race, c *car) error {
	const almostHalf = grid.Unit/2 - 1
	if c.Pos.X%grid.Unit != 0 && c.Pos.Y%grid.Unit != 0 {
		return fmt.Errorf("is between lanes at %v", c.Pos)
	}
	for _, d := range grid.Dirs() {
		if !r.open(c.Pos.Move(d, almostHalf).Cell()) {
			return fmt.Errorf("is in a wall at %v", c.Pos)
		}
	}
	if c.fuel < 0 || c.fuel > c.tank {
		return fmt.Errorf("has %d fuel", c.fuel)
	}
	return nil
}

func checkMove(r *race, was, c *car) error {
	if was.wrecked || c.wrecked {
		return nil
	}
	if !c.Pos.Near(was.Pos, c.topSpeed+1, r.size) {
		return fmt.Errorf("jumped from %v to %v", was.Pos, c.Pos)
	}
	// A car may bounce off a dead end to just where it was, but not facing the same way.
	if c.Mover == was.Mover && was.spin == 0 && was.wait == 0 {
		return fmt.Errorf("is stuck at %v", c.Pos)
	}
	for i := range r.cars {
		hunter := &r.cars[i]
		if hunter.team == c.team.hunter() && c.shield == 0 && hunter.touches(c, r.size) {
			return fmt.Errorf("survived the touch of car %d", i)
		}
	}
	return nil
}

func TestBuiltInCoursesAreNamedAndFullSize(t *testing.T) {
	for _, m := range gametest.Setup(t, Spec(), teamsMode.Name, 1, Spec().MapNames...).Maps {
		rig.Want(t, m.Name+" size", grid.Point{X: m.Width(), Y: m.Height()}, grid.Point{X: 32, Y: 56})
		rig.Want(t, "has a name and a line about it", m.Name != "" && m.About != "", true)
	}
}

func TestGoldenScreens(t *testing.T) {
	for _, mode := range []string{teamsMode.Name, soloMode.Name} {
		r := onTown(t, mode, 1)
		r.Join(0)
		r.Run(3 * engine.Second)
		r.Action()
		r.Run(engine.Second / 2)
		conform.Golden(t, mode+"-pixel", r.Screen("auto", 80, 24).Colors)
		conform.Golden(t, mode+"-mono", r.Screen("mono", 80, 24).Text)
		conform.Golden(t, mode+"-ascii", r.Screen("ascii", 80, 24).Text)
	}
}

func TestGoldenStageTable(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1).seatBots(engine.Normal)
	r.untilPhase(cleared)
	r.Run(pauseTicks)
	conform.Golden(t, "table", r.Screen("ascii", 80, 24).Text)
}

func TestAutoLookIsPixelsFromTheSmallestFullWindowUp(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	for _, size := range []grid.Point{{X: 80, Y: 24}, {X: 120, Y: 30}, {X: 160, Y: 50}, {X: 200, Y: 60}} {
		screen := func(look string) string { return r.Screen(look, size.X, size.Y).Text }
		rig.Want(t, fmt.Sprint(size), screen("auto") == screen("pixel") && screen("auto") != screen("text"), true)
	}
}

func TestThreePeopleShareASmallWindow(t *testing.T) {
	view := engine.View{Own: []bool{blueSeat: true, redSeat: true, greenSeat: true, 8: false}}
	text := gametest.Screen(t, Spec(), onTown(t, teamsMode.Name, 1).Game, view, "auto", 80, 24).Text
	rig.Want(t, "fuel gauges", strings.Count(text, "FUEL"), 3)
}

func TestEverySheetHasTheRarePictures(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{"shield", "smoke", "haze", "blast", "wreck", "spark", "life"})
}

func TestHUDAndShapesSayWhoHuntsWhom(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1)
	s := r.Stage(r.View(redSeat))
	var words []string
	for _, stat := range s.HUD.Stats {
		words = append(words, stat.Label+" "+stat.Text)
	}
	rig.Want(t, "orders", slices.Contains(words, "HUNT BLUE") && slices.Contains(words, "FLEE GREEN"), true)
	for want, count := range map[stage.Tile]int{
		{Picture: ownCar, Tint: stage.Red}: 1, {Picture: mateCar, Tint: stage.Red}: 2,
		{Picture: preyCar, Tint: stage.Blue}: 3, {Picture: hunterCar, Tint: stage.Green}: 3,
	} {
		others := slices.DeleteFunc(slices.Clone(s.Sprites), func(sp stage.Sprite) bool { return sp.Picture == want.Picture && sp.Tint == want.Tint })
		rig.Want(t, string(want.Picture), len(s.Sprites)-len(others), count)
	}
}

func TestRadarShowsEveryCarAndFlagAndNoRock(t *testing.T) {
	for _, mode := range []string{teamsMode.Name, soloMode.Name} {
		r := onTown(t, mode, 1)
		blips := r.Stage(r.View(0)).HUD.Blips
		shown := func(at grid.Pos) bool {
			return slices.ContainsFunc(blips, func(b stage.Blip) bool { return b.At == at })
		}
		for _, c := range r.cars {
			rig.Want(t, "car", shown(c.Pos), true)
		}
		for _, f := range r.flags {
			rig.Want(t, "flag", shown(f.cell.Center()), true)
		}
		for _, cell := range r.rocks {
			rig.Want(t, "rock", shown(cell.Center()), false)
		}
	}
}

func TestEngineDropsItsPitchWhenTheTankIsDry(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, loneLane)
	r.Run(1)
	rig.Want(t, "cruising", r.Cues[0], engine.Cue{Sound: soundEngine, Held: true})
	r.cars[0].fuel = 0
	r.Run(1)
	rig.Want(t, "lower", r.Cues[0].Pitch < 0, true)
}

func TestTunes(t *testing.T) { conform.Tunes(t, Spec(), soundPodium) }
