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
	soundZap
	soundShield
	soundHurry
	soundBlock
	soundRoundWon
	soundDraw
	soundPop
	soundClang
	soundSnort
	soundGulp
	soundExitOpen
	soundRoar
	soundStrike
	soundBossDown
	soundWarp
	soundThrow
	soundCurse
	soundGem
	soundEnding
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
	soundDeath:   effect(70, fading(sound.Pulse25, 45, 260, "B5>F5:2 G5>C#5:2 E5>Bb4:2 C5>C3:4")),
	soundKill:    effect(60, fading(sound.Pulse50, 40, 280, "-:4 A5 D6 F#6 A6:4")),
	soundRespawn: effect(45, fading(sound.Pulse12, 35, 160, "D4 A4 D5 A5 D6:3")),
	soundRegrow:  effect(45, fading(sound.Triangle, 55, 90, "D3 F3 A3 C4 E4 G4:2")),
	soundItem:    effect(45, fading(sound.Pulse25, 45, 200, "G5 D6 B5 G6:4")),
	soundKick:    effect(25, fading(sound.Pulse50, 40, 110, "C3>G4:4"), fading(sound.Noise, 30, 40, "C6:2")),
	soundZap:     effect(35, fading(sound.Pulse12, 40, 60, "E7 - E7")),
	soundShield:  effect(40, fading(sound.Pulse12, 45, 120, "B6 F6 A6 Eb6 G6 C#6:3"), fading(sound.Noise, 30, 200, "C8:5")),
	soundHurry:   effect(110, fading(sound.Pulse50, 40, 500, "A5>E6:3 A5>E6:3 A5>E6:3 A5>E6:3")),
	soundBlock:   effect(25, fading(sound.Triangle, 65, 100, "G2>G1:4"), fading(sound.Noise, 25, 60, "C4:3")),
	soundRoundWon: effect(110,
		fading(sound.Pulse25, 45, 600, "A4 D5 F#5 A5:2 F#5 B5:2 A5 G5 A5 C#6 D6:6"),
		fading(sound.Pulse50, 25, 600, "F#4 A4 D5 F#5:2 D5 G5:2 F#5 E5 E5 G5 F#5:6"),
		fading(sound.Triangle, 60, 700, "D3:3 F#3:3 G3:3 A3:3 D3:6")),
	soundDraw: effect(160,
		fading(sound.Pulse25, 40, 500, "A4:2 G#4:2 G4:2 F#4>D4:4"),
		fading(sound.Triangle, 55, 600, "D3:2 C#3:2 C3:2 B2:4")),
	soundPop:   effect(35, fading(sound.Pulse50, 40, 150, "-:4 C5>C6:2 G6 C7:3")),
	soundClang: effect(40, fading(sound.Pulse12, 45, 300, "-:2 F#6 C6:6"), fading(sound.Pulse50, 30, 300, "-:2 B4 F4:6")),
	soundSnort: effect(50, fading(sound.Noise, 45, 110, "C4>C5:2 - C4>G5:3"), fading(sound.Pulse25, 30, 110, "D2:2 - D2>A2:3")),
	soundGulp:  effect(45, fading(sound.Triangle, 80, 200, "A4>A2:3 - D3>D4:2")),
	soundExitOpen: effect(70,
		fading(sound.Pulse25, 40, 300, "-:6 D5 F#5 A5 D6 A5 D6 F#6:5"),
		fading(sound.Triangle, 50, 500, "-:6 D4:3 A4:3 D5:5")),
	soundRoar:   effect(60, fading(sound.Pulse25, 45, 500, "D2>A3:4 A3>F3:4"), fading(sound.Noise, 25, 500, "C3>C5:8")),
	soundStrike: effect(50, fading(sound.Triangle, 80, 300, "A2>A0:6"), fading(sound.Noise, 50, 250, "G6>C3:5")),
	soundBossDown: effect(110,
		fading(sound.Noise, 65, 300, "A5>C3:2 G5>C3:2 C6>C3:2 A5>C3:2 C6>C2:6"),
		fading(sound.Pulse25, 40, 400, "A5>F5:2 G5>Eb5:2 F5>C#5:2 Eb5>B4:2 C#5>D2:6")),
	soundWarp:  effect(35, fading(sound.Pulse12, 35, 220, "E6>E4:3 B4>B6:4")),
	soundThrow: effect(40, fading(sound.Triangle, 65, 320, "D4>A5:4 A5>E5:3"), fading(sound.Noise, 15, 120, "C7>C8:3")),
	soundCurse: effect(80, fading(sound.Pulse25, 40, 350, "Eb5 A4 Eb4 A3>Eb3:4"), fading(sound.Pulse12, 25, 350, "E5 Bb4 E4 Bb3>E3:4")),
	soundGem:   effect(40, fading(sound.Pulse12, 35, 220, "A6 E7:4")),
	// The music's theme, in the major at last.
	soundEnding: effect(125,
		fading(sound.Pulse25, 45, 900, "D5 - D5 F#5 - A5:2 - G5 F#5 G5:2 A5:4 | B5:2 - A5 - G5 F#5:2 E5:2 F#5 G5 A5:4 | "+
			"G5:3 B5:3 D6:2 C#6:3 A5:3 E6:2 | F#6:2 E6 D6 E6:2 C#6:2 D6:8"),
		fading(sound.Pulse50, 22, 900, "A4:4 D5:4 B4:4 F#5:4 | G5:4 D5:4 C#5:4 E5:4 | D5:4 G5:4 E5:4 A5:4 | A5:4 G5:4 F#5:8"),
		fading(sound.Triangle, 60, 700, "D3:4 A2:4 G2:4 D3:4 | G2:4 B2:4 A2:4 C#3:4 | G2:4 G3:4 A2:4 A3:4 | D3:4 A2:4 D2:8")),
}

// music is sixteen bars in D minor at 128 beats a minute: a tiptoeing theme,
// its answer, a bolder middle in F, and a run that leads back to the start.
var music = sound.Tune{Step: 117, Voices: []sound.Voice{
	{Wave: sound.Pulse25, Volume: 38, Envelope: sound.Envelope{Attack: 3, Decay: 220, Sustain: 45}, Notes: "" +
		"D5 - D5 F5 - A5:2 - G5 F5 G5:2 A5:2 -:2 | C6:2 - A5 - G5 F5:2 D5:2 F5 E5 D5:2 -:2 | " +
		"Bb4 - Bb4 D5 - F5:2 - G5 F5 G5:2 Bb5:2 -:2 | A5:3 G5 E5:2 C#5:2 E5 F5 E5 C#5 A4:2 -:2 | " +
		"D5 - D5 F5 - A5:2 - G5 F5 G5:2 A5:2 C6:2 | D6:2 - C6 - A5 G5:2 A5:2 F5 G5 A5:2 -:2 | " +
		"Bb5:2 A5 G5 - F5 G5:2 A5:2 G5 F5 - E5 C#5:2 | D5:3 A4 D5 E5 F5 E5 D5:4 -:2 D5 E5 | " +
		"F5:3 A5:3 C6:4 A5:2 Bb5:2 C6:2 | E6:3 D6:3 C6:2 G5:6 -:2 | " +
		"D6:3 C6:3 Bb5:2 G5:2 Bb5:2 A5:2 G5:2 | A5:3 F5:3 D5:2 A5:6 -:2 | " +
		"Bb5 - Bb5 A5 Bb5:2 D6:2 F6:3 D6:3 Bb5:2 | C6 - C6 B5 C6:2 E6:2 G6:3 E6:3 C6:2 | " +
		"F6 E6 D6 - E6 D6 C#6 - D6 C6 Bb5 - Bb5 A5 G5 - | A5:2 - A5 - A5 G5 F5 E5:2 C#5:2 A4:2 -:2"},
	{Wave: sound.Pulse12, Volume: 16, Envelope: sound.Envelope{Decay: 130}, Notes: "" +
		stabsDm + stabsDm + stabsBb + stabsA + stabsDm + stabsDm + "-:2 Bb4:4 G4:4 A4:4 E4:2 | " + stabsDm +
		stabsF + stabsC + stabsGm + stabsDm + stabsBb + stabsC + stabsBb + stabsA},
	{Wave: sound.Triangle, Volume: 55, Envelope: sound.Envelope{Decay: 200, Sustain: 40}, Notes: "" +
		bassD + bassD + bassBb + bassA + bassD + bassD + "G2:2 G3 - G2 Bb2:2 G2 A2:2 A3 - A2 C#3:2 A2 | " + bassD +
		bassF + bassC + bassG + bassD + bassBb + bassC + bassBb + bassA},
	{Wave: sound.Noise, Volume: 20, Envelope: sound.Envelope{Decay: 65}, Notes: "" +
		beat + beat + beat + "C3:2 C8:2 C6:2 C8 C3 C3:2 C6 C6 G5 G5 C5 C5"},
}}

// The bars that the accompaniment is made of.
const (
	stabsDm = "-:2 F4:4 A4:4 F4:4 A4:2 | "
	stabsBb = "-:2 F4:4 Bb4:4 F4:4 D4:2 | "
	stabsA  = "-:2 E4:4 A4:4 G4:4 E4:2 | "
	stabsF  = "-:2 A4:4 C5:4 A4:4 F4:2 | "
	stabsC  = "-:2 G4:4 C5:4 G4:4 E4:2 | "
	stabsGm = "-:2 G4:4 Bb4:4 D5:4 Bb4:2 | "

	bassD  = "D2:2 D3 - D2 A2:2 D2 - D3 C3:2 A2:2 F2:2 | "
	bassBb = "Bb1:2 Bb2 - Bb1 F2:2 Bb1 - Bb2 A2:2 F2:2 D2:2 | "
	bassA  = "A1:2 A2 - A1 E2:2 A1 - A2 G2:2 E2:2 C#2:2 | "
	bassF  = "F2:2 F3 - F2 C3:2 F2 - F3 E3:2 C3:2 A2:2 | "
	bassC  = "C2:2 C3 - C2 G2:2 C2 - C3 Bb2:2 G2:2 E2:2 | "
	bassG  = "G2:2 G3 - G2 D3:2 G2 - G3 F3:2 D3:2 Bb2:2 | "

	beat = "C3:2 C8:2 C6:2 C8 C3 C8:2 C3:2 C6:2 C8:2 | "
)
