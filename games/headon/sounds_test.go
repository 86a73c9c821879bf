package headon

import (
	"fmt"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
)

func TestSoundsAreWellWritten(t *testing.T) {
	for sound := range clearSound + 1 {
		if err := sounds[sound].Check(); err != nil {
			t.Errorf("sound %d: %v", sound, err)
		}
	}
	if length := music.Duration(); length < 28*time.Second || length > 32*time.Second {
		t.Fatalf("the music lasts %v: %v", length, music.Check())
	}
	for i := range music.Voices {
		part := music
		part.Voices = music.Voices[i : i+1]
		expect(t, fmt.Sprint("what the loop leaves over of voice ", i), music.Duration()%part.Duration(), 0)
	}
}

func TestEnginePitchFollowsThePace(t *testing.T) {
	r := alone(t, classicMode, at(37, 1))
	var pitches []int
	for _, arrow := range []grid.Dir{grid.Right, grid.None, grid.Left} {
		r.hold(arrow, 2*tapTicks)
		r.cues = nil
		r.send(engine.Input{Hold: arrow}, 1)
		expect(t, "held", r.cues[0].Sound == engineSound && r.cues[0].Held, true)
		pitches = append(pitches, r.cues[0].Pitch)
	}
	expect(t, "pitches", fmt.Sprint(pitches), "[-5 0 7]")
}
