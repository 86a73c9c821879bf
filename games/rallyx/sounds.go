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
	soundClear: {Step: 100, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: "D5 F#5 A5 D6:2 A5 | Bb5:2 Bb5 C6:2 C6 | D6:6"},
		{Wave: sound.Pulse50, Volume: 24, Envelope: plucked, Notes: "A4 D5 F#5 A5:2 F#5 | F5:2 F5 G5:2 G5 | F#5:6"},
		{Wave: sound.Triangle, Volume: 55, Notes: "D3:3 D2:3 | Bb2:3 C3:3 | D3:6"},
	}},
}
