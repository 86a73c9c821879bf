package headon

import (
	"arcade/engine"
	"arcade/sound"
)

const (
	readySound engine.Sound = iota
	engineSound
	dotSound
	diamondSound
	signalSound
	swerveSound
	crashSound
	clearSound
	hornSound
	flagSound
	roundSound
	boostSound
	ramSound
	skidSound
	championSound
)

// enginePitch returns the note of the player's engine, in semitones above A.
// Each is in the key of the music.
func enginePitch(r *race) int {
	if r.boost > 0 {
		return 12
	}
	return [...]int{braking: -5, cruising: 0, speeding: 7}[r.controls.pace()]
}

func fading(milliseconds int) sound.Envelope { return sound.Envelope{Decay: milliseconds} }

var sounds = map[engine.Sound]sound.Tune{
	// The starting lights, over an engine being revved. It is as long as READY.
	readySound: {Step: 125, Voices: []sound.Voice{
		{Wave: sound.Pulse50, Volume: 35, Notes: "A4:2 -:2 A4:2 -:2 A4:2 -:2 A5:4"},
		{Wave: sound.Pulse12, Volume: 20, Notes: "A1>E2:2 E2>A1:2 A1>A2:2 A2>A1:2 A1>E3:4 E3>A2:4"},
	}},
	engineSound: {Step: 36, Voices: []sound.Voice{
		{Wave: sound.Pulse12, Volume: 14, Envelope: sound.Envelope{Decay: 30, Sustain: 40}, Notes: "A2 A2 A2 A2"},
	}},
	dotSound: {Step: 22, Voices: []sound.Voice{
		{Wave: sound.Pulse50, Volume: 20, Envelope: fading(60), Notes: "E6 A6"},
	}},
	diamondSound: {Step: 30, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 32, Envelope: fading(140), Notes: "A6 C7 E7 A7:3"},
	}},
	signalSound: {Step: 20, Voices: []sound.Voice{
		{Wave: sound.Triangle, Volume: 50, Envelope: fading(40), Notes: "E5 - B5"},
	}},
	swerveSound: {Step: 40, Voices: []sound.Voice{
		{Wave: sound.Pulse12, Volume: 18, Notes: "B6>D7 D7>A6 B6>F6:2"},
		{Wave: sound.Noise, Volume: 18, Envelope: fading(160), Notes: "C7>C6:4"},
	}},
	crashSound: {Step: 70, Voices: []sound.Voice{
		{Wave: sound.Noise, Volume: 85, Envelope: fading(1100), Notes: "C7>C5:2 C6>C2:15"},
		{Wave: sound.Triangle, Volume: 80, Envelope: fading(500), Notes: "A3>A1:7"},
		// A hubcap rolls away.
		{Wave: sound.Pulse25, Volume: 16, Envelope: fading(70), Notes: "-:8 F#6 -:2 F6 -:2 E6 - Eb6 - D6 D6"},
	}},
	// Two notes at once, twice: a chaser is in the player's lane.
	hornSound: {Step: 45, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 16, Notes: "F4:2 - F4:3"},
		{Wave: sound.Pulse25, Volume: 16, Notes: "A4:2 - A4:3"},
	}},
	// A marshal's whistle.
	flagSound: {Step: 30, Voices: []sound.Voice{
		{Wave: sound.Triangle, Volume: 50, Notes: "E7 D7 E7 D7 -:2 E7 D7 E7 D7 E7 D7 E7 D7 E7>A6:3"},
	}},
	roundSound: {Step: 90, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 40, Notes: "A4 C5 E5 A5:2 G5 A5:2 C6:2 B5 G5 A5:5"},
		{Wave: sound.Triangle, Volume: 55, Notes: "A2:3 A3:3 F3:4 G3:2 A3:5"},
	}},
	boostSound: {Step: 50, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 30, Envelope: fading(450), Notes: "A3>A5:4 E5>A6:4"},
		{Wave: sound.Noise, Volume: 25, Envelope: fading(450), Notes: "C5>C8:8"},
	}},
	// A thump, and the chaser's engine dying away.
	ramSound: {Step: 45, Voices: []sound.Voice{
		{Wave: sound.Noise, Volume: 70, Envelope: fading(160), Notes: "C6>C3:4"},
		{Wave: sound.Pulse50, Volume: 30, Envelope: fading(120), Notes: "-:2 E6>A5:2 C6>E5:2 A5>C5:2 E5>A3:3"},
	}},
	skidSound: {Step: 45, Voices: []sound.Voice{
		{Wave: sound.Pulse12, Volume: 24, Notes: "E6>B6:2 B6>D6:2 D6>A6:2 A6>A5:3"},
	}},
	championSound: {Step: 110, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 40, Notes: "E5 E5 E5 A5:3 E5 A5 C#6 E6:3 D6 C#6 B5 D6:3 C#6 B5 G#5 B5:3 A5 C#6 E6 A6:7"},
		{Wave: sound.Triangle, Volume: 55, Notes: "-:3 A2:3 E3:3 A3:3 F#3:3 D3:3 B2:3 E3:3 E2:3 A2:7"},
	}},
	clearSound: {Step: 70, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 40, Notes: "E5 A5 C#6 E6:2 D6 E6 F#6:2 A6:5"},
		{Wave: sound.Triangle, Volume: 55, Notes: "A2:3 C#3:2 D3:2 E3:2 A3:5"},
	}},
}

// music is twenty bars in A minor at 158 beats a minute: a verse twice, a
// chorus, and four bars that climb back to the start. A step is a sixteenth.
var music = sound.Tune{Step: 95, Voices: []sound.Voice{
	{Wave: sound.Pulse25, Volume: 30, Envelope: sound.Envelope{Attack: 4, Decay: 220, Sustain: 55}, Notes: `
		A4:2 -:1 A4 E5:3 D5:3 C5:2 D5:2 E5:2 | G5:3 E5:3 D5:2 E5:6 -:2 |
		F4:2 -:1 F4 C5:3 B4:3 A4:2 B4:2 C5:2 | D5:3 B4:3 G4:2 B4:4 C5:2 B4:2 |
		A4:2 -:1 A4 E5:3 D5:3 C5:2 D5:2 E5:2 | A5:3 G5:3 E5:2 G5:6 E5:2 |
		F5:3 E5:3 C5:2 D5:3 C5:3 A4:2 | B4:3 G#4:3 B4:2 E5:6 -:2 |
		A5:6 G5:2 F5:2 C5:2 F5:2 A5:2 | B5:6 A5:2 G5:2 D5:2 G5:2 B5:2 |
		C6:3 B5:3 G5:2 E5:3 G5:3 B5:2 | A5:8 -:2 E5:2 G5:2 A5:2 |
		C6:6 A5:2 F5:2 A5:2 C6:2 E6:2 | D6:6 B5:2 G5:2 A5:2 B5:2 D6:2 |
		E6:3 D6:3 B5:2 G#5:3 B5:3 D6:2 | C6:2 B5:2 A5:8 -:4 |
		D5 D5 -:1 F5:3 A5:2 D5 D5 -:1 F5:3 A5:2 | E5 E5 -:1 G5:3 B5:2 E5 E5 -:1 G5:3 B5:2 |
		F5 F5 -:1 A5:3 C6:2 F5 F5 -:1 A5:3 C6:2 | B5:2 G#5:2 E5:2 D5:2 B4:2 G#4:2 E4>E5:4`},
	{Wave: sound.Triangle, Volume: 48, Envelope: sound.Envelope{Decay: 170, Sustain: 45}, Notes: bassA + bassA + bassF + bassG +
		bassA + bassA + bassF + bassE +
		bassF + bassG + bassC + bassA +
		bassF + bassG + bassE + bassA +
		bassD + bassE + bassF + bassE},
	{Wave: sound.Noise, Volume: 20, Envelope: fading(55), Notes: beat + beat + beat +
		"C3:2 C8:2 C6:2 C8:2 C3:2 C6:2 C6 C6 G5 D5"},
}}

// One bar of bass on each chord, and one of drums.
const (
	bassA = "A2:2 A2:2 A3:2 A2 A2 A2:2 A2:2 A3:2 E3:2 | "
	bassC = "C3:2 C3:2 C4:2 C3 C3 C3:2 C3:2 C4:2 G3:2 | "
	bassD = "D3:2 D3:2 D4:2 D3 D3 D3:2 D3:2 D4:2 A3:2 | "
	bassE = "E2:2 E2:2 E3:2 E2 E2 E2:2 E2:2 E3:2 B2:2 | "
	bassF = "F2:2 F2:2 F3:2 F2 F2 F2:2 F2:2 F3:2 C3:2 | "
	bassG = "G2:2 G2:2 G3:2 G2 G2 G2:2 G2:2 G3:2 D3:2 | "
	beat  = "C3:2 C8:2 C6:2 C8 C3 C3:2 C8:2 C6:2 C8:2 | "
)
