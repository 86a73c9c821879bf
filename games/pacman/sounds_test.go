package pacman

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func TestTunes(t *testing.T) { conform.Tunes(t, Spec(), eyesSound) }

func TestBackgroundSoundFollowsTheChase(t *testing.T) {
	r := play(t, arcadeMode, emptyStreet).alone()
	held := func() engine.Cue {
		r.Run(1)
		return r.Cues[len(r.Cues)-1]
	}
	rig.Want(t, "at first", held(), engine.Cue{Sound: sirenSound, Seat: engine.Everyone, Held: true})
	r.maze.dots = 10
	rig.Want(t, "siren with one dot in ten left", held().Pitch, 8)
	r.fright = second
	rig.Want(t, "in a fright", held().Sound, frightSound)
	r.loose(red, at(20, 1), grid.Left).beEaten()
	rig.Want(t, "with eyes on their way home", held().Sound, eyesSound)
}
