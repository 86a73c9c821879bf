package pacman

import (
	"arcade/engine"
	"arcade/sound"
)

const (
	readySound engine.Sound = iota
	biteSound               // dots take turns between this and the next
	chewSound
	pelletSound
	fruitSound
	gulpSound
	extraLifeSound
	caughtSound
	deathSound
	clearSound
	ripeSound // a fruit appears in the rush mode
	refillSound
	fasterSound
	countdownSound
	wakeSound
	crunchSound
	feastSound // the last of a long train
	bombSound
	dangerSound
	intermissionSound
	sirenSound
	frightSound
	eyesSound
)

var (
	plucked = sound.Envelope{Decay: 180, Sustain: 35}
	tapped  = sound.Envelope{Decay: 60}
)

// playRising plays the nth of a run of sounds, each a semitone above the last.
func playRising(effect engine.Sound, nth int, cues *engine.Cues) {
	const threeOctaves = 36
	*cues = append(*cues, engine.Cue{Sound: effect, Seat: engine.Everyone, Pitch: min(nth, threeOctaves)})
}

func sounds() map[engine.Sound]sound.Tune {
	solo := func(step int, wave sound.Wave, volume int, notes string) sound.Tune {
		return sound.Tune{Step: step, Voices: []sound.Voice{{Wave: wave, Volume: volume, Notes: notes}}}
	}
	jingle := func(step int, melody, bass string) sound.Tune {
		return sound.Tune{Step: step, Voices: []sound.Voice{
			{Wave: sound.Pulse25, Volume: 45, Envelope: plucked, Notes: melody},
			{Wave: sound.Triangle, Volume: 60, Notes: bass},
		}}
	}
	return map[engine.Sound]sound.Tune{
		readySound: jingle(110,
			"D5 F5 A5 F5 | E5 G5 Bb5 G5 | A5 G5 E5 C#5 | D5 A5 D6:2",
			"D3:2 A2:2 | G2:2 Bb2:2 | A2:2 C#3:2 | D3:2 D2:2"),
		clearSound: jingle(90,
			"F5 A5 C6 F6:2 C6 | G5 Bb5 D6 G6:2 D6 | A5 C#6 E6 A6:2 E6 | F#6:2 A6 D7:5",
			"F2:3 F3:3 | G2:3 G3:3 | A2:3 A3:3 | D3:3 D2:5"),
		deathSound: jingle(96,
			"A5>D6 D6>G#5 G5>C6 C6>F#5 F5>Bb5 Bb5>E5 Eb5>G#5 G#5>D5 D5>D3:4 -:1 D6>D7",
			"D3:2 C3:2 Bb2:2 A2:2 D2:4"),
		intermissionSound: jingle(135,
			"F5 - A5 - C6 B5 C6 - | D6 C6 - A5 F5:2 G5 - | G5 - Bb5 - D6 C#6 D6 - | E6 D6 - Bb5 G5:2 A5 - | "+
				"A5 C6 F6 - E6 Eb6 D6 - | Bb5 D6 G6 - F6 E6 D6 - | C6 A5 F5 A5 G5 E5 C5 E5 | F5 - C6 - F6:2 -:2",
			"F2 - C3 - F2 - C3 - | F2 - C3 - F2 - F#2 - | G2 - D3 - G2 - D3 - | C3 - G2 - C3 - E2 - | "+
				"F2 - C3 - F2 - A2 - | Bb2 - F3 - Bb2 - B2 - | C3 - A2 - C3 - C2 - | F2 - C3 - F2:2 -:2"),
		caughtSound: {Step: 50, Voices: []sound.Voice{
			{Wave: sound.Noise, Volume: 50, Envelope: sound.Envelope{Decay: 200}, Notes: "C6>C4:4"},
		}},
		bombSound: {Step: 70, Voices: []sound.Voice{
			{Wave: sound.Noise, Volume: 60, Envelope: sound.Envelope{Decay: 600}, Notes: "C7>C3:9"},
			{Wave: sound.Triangle, Volume: 70, Notes: "D4>D2:5"},
		}},
		feastSound:     jingle(55, "D6 F#6 A6 D7 - A6 D7 F#7:4", "D3:4 A3:3 D4:4"),
		wakeSound:      solo(40, sound.Pulse12, 35, "D4>A4 D5"),
		crunchSound:    solo(45, sound.Pulse25, 45, "D3>D4 A4"),
		dangerSound:    solo(70, sound.Triangle, 55, "A2>D2 - A2>D2 -:2"),
		biteSound:      solo(70, sound.Triangle, 60, "D5>D4"),
		chewSound:      solo(70, sound.Triangle, 60, "A3>A4"),
		pelletSound:    solo(60, sound.Pulse50, 40, "D3>D4 A3>A4 D4>D5 A4>A5"),
		fruitSound:     solo(50, sound.Pulse25, 40, "A5 F5 D6 A5 F6:3"),
		gulpSound:      solo(60, sound.Pulse25, 45, "D3>D6:5 A6 D7:2"),
		extraLifeSound: solo(70, sound.Pulse12, 45, "D6 F#6 A6 D7 - A6 D7 - A6 D7:3"),
		ripeSound:      solo(60, sound.Pulse12, 45, "D6 A6 - D6 A6 D7:2"),
		refillSound:    solo(35, sound.Pulse50, 30, "D4 F4 A4 D5 F5 A5 D6 F6 A6:3"),
		fasterSound:    solo(90, sound.Pulse25, 40, "A4>A5 C5>C6 E5>E6:2"),
		countdownSound: solo(80, sound.Pulse50, 40, "A6"),
		sirenSound:     solo(260, sound.Triangle, 16, "D4>A4 A4>D4"),
		frightSound:    solo(65, sound.Pulse50, 12, "D3>D4 F3>F4"),
		eyesSound:      solo(110, sound.Triangle, 22, "A6>D6 F6>A5"),
	}
}

// music is a tiptoeing tune in D minor: sixteen bars of eight steps, with a
// brighter middle that starts in F.
func music() sound.Tune {
	return sound.Tune{Step: 230, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 30, Envelope: plucked, Notes: "" +
			"D5 - F5 G5 G#5 A5:2 F5 | D5 F5 - D5 C5 D5:2 - | G5 - Bb5 A5 G5 D5:2 G5 | A5:2 G5 E5 C#5:2 A4 - | " +
			"D5 - F5 G5 G#5 A5:2 D6 | C6 A5 - F5 G5 A5:2 - | Bb5 A5 G5 F5 E5 G5 C#5 E5 | D5:3 A4 D5 - E5:2 | " +
			"F5:2 A5 C6:3 A5 F5 | E5:2 G5 C6:3 Bb5 G5 | F5:2 Bb5 D6:2 C6 Bb5 F5 | A5:3 G#5 A5 - E5 - | " +
			"G5 Bb5 D6 Bb5 E6:2 D6:2 | F6 E6 D6 A5 F5:2 A5:2 | Bb5 G5 E5 G5 A5 E5 C#5 E5 | D5:2 - A4 D5 -:3"},
		{Wave: sound.Triangle, Volume: 45, Envelope: plucked, Notes: "" +
			"D2 D3 A2 D3 D2 D3 A2 D3 | Bb2 F3 D3 F3 Bb2 F3 A2 F3 | G2 G3 D3 G3 G2 G3 Bb2 G3 | A2 E3 C#3 E3 A2 G2 F2 E2 | " +
			"D2 D3 A2 D3 D2 D3 A2 D3 | F2 F3 C3 F3 F2 F3 C3 F3 | G2 G3 Bb2 G3 A2 E3 A2 C#3 | D3 A2 F2 A2 D2 D3 C3 E2 | " +
			"F2 F3 C3 F3 F2 F3 A2 F3 | C3 G3 E3 G3 C3 G3 E3 C3 | Bb2 F3 D3 F3 Bb2 F3 D3 Bb2 | A2 E3 C#3 E3 A2 E3 C#3 A2 | " +
			"G2 G3 D3 G3 G2 G3 Bb2 G3 | D2 D3 A2 D3 F2 D3 A2 D3 | G2 G3 Bb2 G3 A2 E3 A2 C#3 | D3 A2 F2 A2 D2 A2 B2 C#3"},
		{Wave: sound.Noise, Volume: 14, Envelope: tapped, Notes: "C3 C8 C6 C8 C3 C3 C6 C8 | C3 C8 C6 C8 C3 C6 C6 C6"},
	}}
}
