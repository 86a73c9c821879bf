package pacman

import (
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
)

func TestEverySoundIsWellWritten(t *testing.T) {
	for sound := range eyesSound + 1 {
		tune := sounds()[sound]
		if err := tune.Check(); err != nil || tune.Duration() == 0 {
			t.Errorf("sound %d lasts %v: %v", sound, tune.Duration(), err)
		}
	}
}

func TestMusicLoopsInStep(t *testing.T) {
	tune := music()
	if err := tune.Check(); err != nil {
		t.Fatal(err)
	}
	whole := tune.Duration()
	want(t, "length", whole.Round(2*time.Second), 30*time.Second)
	for _, voice := range music().Voices {
		tune.Voices = append(tune.Voices[:0], voice)
		want(t, "left over after a voice's last repeat", whole%tune.Duration(), 0)
	}
}

func TestBackgroundSoundFollowsTheChase(t *testing.T) {
	r := play(t, arcadeMode, emptyStreet).alone()
	held := func() engine.Cue {
		r.wait(1)
		return r.heard[len(r.heard)-1]
	}
	want(t, "at first", held(), engine.Cue{Sound: sirenSound, Seat: engine.Everyone, Held: true})
	r.maze.dots = 10
	want(t, "siren with one dot in ten left", held().Pitch, 8)
	r.fright = second
	want(t, "in a fright", held().Sound, frightSound)
	r.loose(red, at(20, 1), grid.Left).beEaten()
	want(t, "with eyes on their way home", held().Sound, eyesSound)
}
