package rallyx

import (
	_ "embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

var (
	//go:embed sounds/effects.txt
	effectsFile string
	//go:embed sounds/music.txt
	musicFile string

	effects, music = kit.ReadTunes(effectsFile), kit.ReadTunes(musicFile)
)

var (
	soundReady   = effects.Sound("ready")
	soundEngine  = effects.Sound("engine")
	soundFlag    = effects.Sound("flag")
	soundSpecial = effects.Sound("special")
	soundLucky   = effects.Sound("lucky")
	soundSmoke   = effects.Sound("smoke")
	soundSpin    = effects.Sound("spin")
	soundLowFuel = effects.Sound("low-fuel")
	soundKill    = effects.Sound("kill")
	soundCrash   = effects.Sound("crash")
	soundClear   = effects.Sound("clear")
	soundRaise   = effects.Sound("raise")
	soundClock   = effects.Sound("clock")
	soundPodium  = effects.Sound("podium")
)

// playNear cues a sound for the seats that can see where it happens.
func (r *race) playNear(at grid.Pos, effect engine.Sound, cues *engine.Cues) {
	for seat := range r.seats {
		if inSight(r.cars[seat].Pos.Cell(), at.Cell()) {
			cues.PlayFor(seat, effect)
		}
	}
}

// playFlag cues the nth flag of a run, a semitone above the one before.
func playFlag(seat, nth int, cues *engine.Cues) {
	const octave = 12
	*cues = append(*cues, engine.Cue{Sound: soundFlag, Seat: seat, Pitch: min(nth-1, octave)})
}
