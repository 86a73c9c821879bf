package headon

import (
	_ "embed"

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
	readySound    = effects.Sound("ready")
	engineSound   = effects.Sound("engine")
	dotSound      = effects.Sound("dot")
	diamondSound  = effects.Sound("diamond")
	signalSound   = effects.Sound("signal")
	swerveSound   = effects.Sound("swerve")
	crashSound    = effects.Sound("crash")
	clearSound    = effects.Sound("clear")
	hornSound     = effects.Sound("horn")
	flagSound     = effects.Sound("flag")
	roundSound    = effects.Sound("round")
	boostSound    = effects.Sound("boost")
	ramSound      = effects.Sound("ram")
	skidSound     = effects.Sound("skid")
	championSound = effects.Sound("champion")
)

// enginePitch returns the note of the player's engine, in semitones above A.
// Each is in the key of the music.
func enginePitch(r *race) int {
	if r.boost > 0 {
		return 12
	}
	return [...]int{braking: -5, cruising: 0, speeding: 7}[r.controls.pace()]
}
