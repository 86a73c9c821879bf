package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/sound"
)

const (
	soundReady engine.Sound = iota
	soundEngine
	soundFlag
	soundSpecial
	soundLucky
	soundSmoke
	soundSpin
	soundLowFuel
	soundKill
	soundCrash
	soundClear
	soundRaise
	soundClock
	soundPodium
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

var (
	plucked = sound.Envelope{Decay: 160, Sustain: 35}
	fading  = sound.Envelope{Decay: 400}
)

var sounds = map[engine.Sound]sound.Tune{
	soundReady: {Step: 100, Voices: []sound.Voice{
		{Wave: sound.Pulse50, Volume: 40, Notes: "A4:2 -:3 A4:2 -:3 A4:2 -:3 A5:5"},
		{Wave: sound.Pulse12, Volume: 18, Notes: "A1>A2:3 A2>A1:2 A1>D3:3 D3>A1:2 A1>E3:3 E3>A1:2 A1>A3:5"},
	}},
	soundEngine: {Step: 50, Voices: []sound.Voice{
		{Wave: sound.Pulse12, Volume: 9, Notes: "A1 Bb1"},
		{Wave: sound.Triangle, Volume: 12, Notes: "A2:2"},
	}},
	soundFlag: {Step: 45, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: "D5 A5 F#5 D6:3"},
	}},
	soundSpecial: {Step: 45, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: "D5 F#5 A5 E5 G#5 B5 F#5 A#5 C#6 F#6:4"},
	}},
	soundLucky: {Step: 40, Voices: []sound.Voice{
		{Wave: sound.Pulse50, Volume: 38, Envelope: plucked, Notes: "B5 E6 B5 E6 C#6 F#6 C#6 F#6 A6:5"},
	}},
	soundSmoke: {Step: 70, Voices: []sound.Voice{
		{Wave: sound.Noise, Volume: 38, Envelope: sound.Envelope{Attack: 10, Decay: 130}, Notes: "A6>A5:2 - G6>G5:2 - E6>E5:2"},
	}},
	soundSpin: {Step: 60, Voices: []sound.Voice{
		{Wave: sound.Pulse12, Volume: 30, Notes: "E6>B6 B6>D6:2 D6>A6 A6>B5:2 B5>F6 F6>E5:4"},
		{Wave: sound.Noise, Volume: 14, Envelope: fading, Notes: "C7:11"},
	}},
	soundLowFuel: {Step: 70, Voices: []sound.Voice{
		{Wave: sound.Pulse50, Volume: 32, Notes: "F6 - C6"},
	}},
	soundKill: {Step: 55, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: "-:2 A4 D5 A5 - A5 D6:4"},
	}},
	soundCrash: {Step: 80, Voices: []sound.Voice{
		{Wave: sound.Noise, Volume: 70, Envelope: sound.Envelope{Decay: 800}, Notes: "A5>A2:10"},
		{Wave: sound.Triangle, Volume: 60, Envelope: fading, Notes: "D3>D1:5"},
	}},
	soundRaise: {Step: 50, Voices: []sound.Voice{
		{Wave: sound.Triangle, Volume: 30, Envelope: plucked, Notes: "A5>D6 A6:2"},
	}},
	soundClock: {Step: 60, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 34, Envelope: plucked, Notes: "D6:2"},
	}},
	soundPodium: {Step: 110, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 42, Envelope: plucked, Notes: "A4 D5 F#5 A5:3 F#5 A5:5 | B5:2 G5 B5 D6:4 C#6:2 B5:2 | A5:3 F#5 G5:2 E5:2 C#5:2 E5:2 | D5 F#5 A5 D6:9"},
		{Wave: sound.Pulse50, Volume: 22, Envelope: plucked, Notes: "F#4 A4 D5 F#5:3 D5 F#5:5 | G5:2 D5 G5 B5:4 A5:2 G5:2 | F#5:3 D5 E5:2 C#5:2 A4:2 C#5:2 | A4 D5 F#5 A5:9"},
		{Wave: sound.Triangle, Volume: 52, Notes: "D3:3 A2:3 D3:3 F#3:3 | G2:3 B2:3 D3:3 G3:3 | A2:4 A3:4 A2:4 | D3:3 D2:9"},
		{Wave: sound.Noise, Volume: 16, Envelope: sound.Envelope{Decay: 90}, Notes: "C6 C6 C6 C3:3 C6:3 C3:3"},
	}},
	soundClear: {Step: 100, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: "D5 F#5 A5 D6:2 A5 | Bb5:2 Bb5 C6:2 C6 | D6:6"},
		{Wave: sound.Pulse50, Volume: 24, Envelope: plucked, Notes: "A4 D5 F#5 A5:2 F#5 | F5:2 F5 G5:2 G5 | F#5:6"},
		{Wave: sound.Triangle, Volume: 55, Notes: "D3:3 D2:3 | Bb2:3 C3:3 | D3:6"},
	}},
}

// music is sixteen bars of sixteen steps in D major: a tune, its answer, a
// bridge that climbs, and a run home by way of B flat and C.
var music = sound.Tune{Step: 115, Voices: []sound.Voice{
	{Wave: sound.Pulse25, Volume: 26, Envelope: sound.Envelope{Decay: 220, Sustain: 50}, Notes: "" +
		"A4:2 D5:2 - D5 E5:2 F#5:3 A5:3 F#5:2 | E5:3 C5:3 E5:2 G5:4 F#5:2 E5:2 | " +
		"D5:2 B4:2 - B4 D5:2 G5:3 F#5:3 D5:2 | E5:6 C#5:2 A4:4 -:4 | " +
		"A4:2 D5:2 - D5 E5:2 F#5:3 A5:3 B5:2 | C6:3 G5:3 E5:2 G5:4 A5:2 G5:2 | " +
		"B5:3 G5:3 D5:2 A5:3 E5:3 C#5:2 | D5:8 -:4 D5 E5 F#5 A5 | " +
		"B5:4 F#5:2 B5:2 - A5 F#5:2 D5:4 | G5:4 D5:2 G5:2 - F#5 D5:2 B4:4 | " +
		"E5:2 F#5:2 G5:2 B5:4 G5:2 A5:2 B5:2 | C#6:6 B5:2 A5:4 -:2 A5:2 | " +
		"D6:3 A5:3 F#5:2 A5:2 F#5:2 D5:4 | B5:3 G5:3 D5:2 G5:2 A5:2 B5:4 | " +
		"Bb5:3 F5:3 Bb5:2 C6:3 G5:3 C6:2 | D6:6 -:2 A5 G5 F#5 E5 C#5:2 -:2"},
	{Wave: sound.Pulse12, Volume: 11, Envelope: sound.Envelope{Decay: 140}, Notes: "" +
		chordD + chordC + chordG + chordA + chordD + chordC + "-:2 B3:2 -:2 D4:2 -:2 C#4:2 -:2 E4:2 | " + chordD +
		"-:2 D4:2 -:2 F#4:2 -:2 D4:2 B4:2 F#4:2 | " + chordG + "-:2 E4:2 -:2 G4:2 -:2 E4:2 B4:2 G4:2 | " + chordA +
		chordD + chordG + "-:2 D4:2 -:2 F4:2 -:2 E4:2 -:2 G4:2 | " + chordD},
	{Wave: sound.Triangle, Volume: 42, Envelope: sound.Envelope{Decay: 200, Sustain: 60}, Notes: "" +
		bassD + bassC + bassG + bassA + bassD + bassC + "G2:2 G3:2 G2:2 G3:2 A2:2 A3:2 A2:2 A3:2 | " + bassD +
		"B2:2 B2:2 B3:2 B2:2 B2:2 B3:2 F#3:2 A2:2 | " + bassG + "E2:2 E2:2 E3:2 E2:2 E2:2 E3:2 B2:2 G2:2 | " + bassA +
		bassD + bassG + "Bb2:2 Bb3:2 Bb2:2 Bb3:2 C3:2 C4:2 C3:2 C4:2 | D3:2 D3:2 A2:2 D3:2 A2:2 A2:2 B2:2 C#3:2"},
	{Wave: sound.Noise, Volume: 15, Envelope: sound.Envelope{Decay: 70}, Notes: "" +
		beat + beat + beat + "C3:2 C8:2 C6:2 C8:2 C3 C3 C6:2 C6 C6 A5 F5"},
}}

// The bars that the accompaniment repeats.
const (
	chordD = "-:2 F#4:2 -:2 A4:2 -:2 F#4:2 D4:2 A4:2 | "
	chordC = "-:2 E4:2 -:2 G4:2 -:2 E4:2 C4:2 G4:2 | "
	chordG = "-:2 D4:2 -:2 G4:2 -:2 D4:2 B3:2 G4:2 | "
	chordA = "-:2 E4:2 -:2 A4:2 -:2 E4:2 C#4:2 A4:2 | "
	bassD  = "D2:2 D2:2 D3:2 D2:2 D2:2 D3:2 A2:2 D3:2 | "
	bassC  = "C2:2 C2:2 C3:2 C2:2 C2:2 C3:2 G2:2 C3:2 | "
	bassG  = "G2:2 G2:2 G3:2 G2:2 G2:2 G3:2 D3:2 B2:2 | "
	bassA  = "A2:2 A2:2 A3:2 A2:2 A2:2 G3:2 E3:2 C#3:2 | "
	beat   = "C3:2 C8:2 C6:2 C8:2 C3:2 C3:2 C6:2 C8:2 | "
)
