package pacman

import (
	_ "embed"

	"arcade/engine"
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
	readySound        = effects.Sound("ready")
	biteSound         = effects.Sound("bite") // dots take turns between this and the next
	chewSound         = effects.Sound("chew")
	pelletSound       = effects.Sound("pellet")
	fruitSound        = effects.Sound("fruit")
	gulpSound         = effects.Sound("gulp")
	extraLifeSound    = effects.Sound("extra-life")
	caughtSound       = effects.Sound("caught")
	deathSound        = effects.Sound("death")
	clearSound        = effects.Sound("clear")
	ripeSound         = effects.Sound("ripe") // a fruit appears in the rush mode
	refillSound       = effects.Sound("refill")
	fasterSound       = effects.Sound("faster")
	countdownSound    = effects.Sound("countdown")
	wakeSound         = effects.Sound("wake")
	crunchSound       = effects.Sound("crunch")
	feastSound        = effects.Sound("feast") // the last of a long train
	bombSound         = effects.Sound("bomb")
	dangerSound       = effects.Sound("danger")
	intermissionSound = effects.Sound("intermission")
	sirenSound        = effects.Sound("siren")
	frightSound       = effects.Sound("fright")
	eyesSound         = effects.Sound("eyes")
)

// playRising plays the nth of a run of sounds, each a semitone above the last.
func playRising(effect engine.Sound, nth int, cues *engine.Cues) {
	const threeOctaves = 36
	*cues = append(*cues, engine.Cue{Sound: effect, Seat: engine.Everyone, Pitch: min(nth, threeOctaves)})
}
