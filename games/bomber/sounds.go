package bomber

import (
	"arcade/engine"
	"arcade/sound"
)

const (
	soundReady engine.Sound = iota
	soundBomb
	soundBlast
	soundDeath
	soundKill
	soundRespawn
	soundRegrow
	soundItem
	soundKick
	soundDetonator
	soundShield
	soundHurry
	soundBlock
	soundRoundWon
	soundDraw
)

// fading returns a voice whose notes die away over some milliseconds.
func fading(wave sound.Wave, volume, decay int, notes string) sound.Voice {
	return sound.Voice{Wave: wave, Volume: volume, Envelope: sound.Envelope{Decay: decay}, Notes: notes}
}

func effect(step int, voices ...sound.Voice) sound.Tune {
	return sound.Tune{Step: step, Voices: voices}
}

var effects = map[engine.Sound]sound.Tune{
	soundReady: effect(110,
		fading(sound.Pulse25, 45, 400, "D5 D5 - F5 A5:2 G5 F5 G5 G5 - C6 D6:4"),
		fading(sound.Triangle, 60, 500, "D3:2 A2:2 D3:2 F3:2 C3:2 G2:2 D3:4")),
	soundBomb: effect(30, fading(sound.Triangle, 75, 140, "A4>A2:4"), fading(sound.Pulse25, 20, 40, "E5")),
	soundBlast: effect(60,
		fading(sound.Noise, 70, 540, "A5>C2:9"),
		fading(sound.Triangle, 80, 320, "D3>D1:6")),
	soundDeath:     effect(70, fading(sound.Pulse25, 45, 260, "B5>F5:2 G5>C#5:2 E5>Bb4:2 C5>C3:4")),
	soundKill:      effect(60, fading(sound.Pulse50, 40, 280, "-:4 A5 D6 F#6 A6:4")),
	soundRespawn:   effect(45, fading(sound.Pulse12, 35, 160, "D4 A4 D5 A5 D6:3")),
	soundRegrow:    effect(45, fading(sound.Triangle, 55, 90, "D3 F3 A3 C4 E4 G4:2")),
	soundItem:      effect(45, fading(sound.Pulse25, 45, 200, "G5 D6 B5 G6:4")),
	soundKick:      effect(25, fading(sound.Pulse50, 40, 110, "C3>G4:4"), fading(sound.Noise, 30, 40, "C6:2")),
	soundDetonator: effect(35, fading(sound.Pulse12, 40, 60, "E7 - E7")),
	soundShield:    effect(40, fading(sound.Pulse12, 45, 120, "B6 F6 A6 Eb6 G6 C#6:3"), fading(sound.Noise, 30, 200, "C8:5")),
	soundHurry:     effect(110, fading(sound.Pulse50, 40, 500, "A5>E6:3 A5>E6:3 A5>E6:3 A5>E6:3")),
	soundBlock:     effect(25, fading(sound.Triangle, 65, 100, "G2>G1:4"), fading(sound.Noise, 25, 60, "C4:3")),
	soundRoundWon: effect(110,
		fading(sound.Pulse25, 45, 600, "A4 D5 F#5 A5:2 F#5 B5:2 A5 G5 A5 C#6 D6:6"),
		fading(sound.Pulse50, 25, 600, "F#4 A4 D5 F#5:2 D5 G5:2 F#5 E5 E5 G5 F#5:6"),
		fading(sound.Triangle, 60, 700, "D3:3 F#3:3 G3:3 A3:3 D3:6")),
	soundDraw: effect(160,
		fading(sound.Pulse25, 40, 500, "A4:2 G#4:2 G4:2 F#4>D4:4"),
		fading(sound.Triangle, 55, 600, "D3:2 C#3:2 C3:2 B2:4")),
}
