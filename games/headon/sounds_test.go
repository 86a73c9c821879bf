package headon

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func TestTunes(t *testing.T) { conform.Tunes(t, Spec(), championSound) }

func TestEnginePitchFollowsThePace(t *testing.T) {
	r := alone(t, classicMode.Name, at(37, 1))
	var pitches []int
	for _, arrow := range []grid.Dir{grid.Right, grid.None, grid.Left} {
		r.hold(arrow, 2*tapTicks)
		r.Send(engine.Input{Hold: arrow}, 1)
		rig.Want(t, "held", r.Cues[0].Sound == engineSound && r.Cues[0].Held, true)
		pitches = append(pitches, r.Cues[0].Pitch)
	}
	rig.Want(t, "pitches", fmt.Sprint(pitches), "[-5 0 7]")
}
