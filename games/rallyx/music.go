package rallyx

import "arcade/sound"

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
