package bomber

import (
	"strings"

	"arcade/sound"
)

// The quest's music, as Status.Theme counts it.
const (
	themeWoods = iota + 1
	themeGlacier
	themeFoundry
	themeBoss
	themeOpening
	themeMap
	themeEntrance
)

var themes = []sound.Tune{woodsTheme, glacierTheme, foundryTheme, bossTheme, openingTheme, mapTheme, entranceTheme}

// singing returns a voice whose notes fade to half, and hold there.
func singing(wave sound.Wave, volume, decay int, notes string) sound.Voice {
	return sound.Voice{Wave: wave, Volume: volume, Envelope: sound.Envelope{Attack: 3, Decay: decay, Sustain: 50}, Notes: notes}
}

// bars repeats a figure on each of some chords. A chord lists its notes, as in
// "G2,D3", and in the figure x, y and z stand for the first, second and third.
func bars(figure, chords string) (notes string) {
	for chord := range strings.FieldsSeq(chords) {
		bar := figure
		for i, note := range strings.Split(chord, ",") {
			bar = strings.ReplaceAll(bar, "xyz"[i:i+1], note)
		}
		notes += bar + " | "
	}
	return notes
}

// woodsTheme is a jig in G, in sixteen bars of twelve steps.
var woodsTheme = effect(155,
	singing(sound.Pulse25, 36, 260, `
		G4:2 B4 D5:2 B4 E5:2 D5 B4:3 | C5:2 E5 G5:2 E5 A5:2 G5 E5:3 | D5:2 G5 B5:2 A5 G5:2 E5 D5:2 B4 | A4:2 B4 C5:2 B4 A4:5 - |
		G4:2 B4 D5:2 B4 E5:2 D5 B4:3 | C5:2 E5 G5:2 A5 C6:2 B5 A5:2 G5 | F#5:2 A5 D6:2 C6 A5:2 F#5 D5 E5 F#5 | G5:3 D5:2 B4 G5:4 -:2 |
		E5:3 G5:3 B5:2 A5 G5:2 A5 | B5:3 F#5:3 D5:5 - | C5 D5 E5 G5:3 E5 F#5 G5 C6:3 | B5:2 A5 G5:2 E5 D5:5 - |
		E5:2 - E5:2 F#5 G5:2 - G5:2 A5 | C6:2 B5 A5:2 G5 E5:5 - | A5:2 G5 F#5:2 E5 D5:2 E5 F#5:2 A5 | D6:3 C6:2 A5 F#5:2 D5 A4:2 -`),
	fading(sound.Triangle, 58, 420, bars("x:2 - y:2 z x:2 - y:2 y", `G2,D3,B3 C3,G3,E3 G2,D3,B3 D2,A2,F#3 G2,D3,B3 C3,G3,E3 D2,A2,F#3 G2,D3,B3
		E2,B2,G3 B1,F#2,D3 C2,G2,E3 G2,D3,B3 E2,B2,G3 A2,E3,C3 D2,A2,F#3 D2,A2,C3`)),
	fading(sound.Noise, 14, 50, "C4:2 C8 G6:2 C8"))

// glacierTheme is a slow air in B minor over falling bells, in eight bars of sixteen steps.
var glacierTheme = effect(230,
	singing(sound.Triangle, 52, 900, `
		F#5:6 B5:2 C#6:2 D6:4 C#6:2 | B5:6 G5:2 F#5:4 D5:4 | A5:6 F#5:2 A5:2 D6:4 E6:2 | C#6:10 A5:2 E5:2 -:2 |
		G5:6 B5:2 E6:4 F#6:2 G6:2 | F#6:6 D6:2 B5:6 -:2 | D6:4 B5:2 G5:2 E6:4 D6:2 B5:2 | C#6:6 A#5:2 F#5:6 -:2`),
	fading(sound.Pulse12, 18, 380, bars("z y x y z y x - z y x y z x y -",
		"B4,D5,F#5 G4,B4,D5 A4,D5,F#5 A4,C#5,E5 G4,B4,E5 F#4,B4,D5 G4,B4,D5 F#4,A#4,C#5")),
	singing(sound.Triangle, 48, 700, bars("x:6 x:2 y:6 x:2", "B2,F#2 G2,D3 D3,A2 A2,E2 E2,B2 B2,F#2 G2,D3 F#2,C#3")),
	fading(sound.Noise, 8, 160, "-:4 G7:3 G7"))

// foundryTheme is a machine in C minor, with a hammer on the back beat, in sixteen bars of sixteen steps.
var foundryTheme = effect(115,
	singing(sound.Pulse50, 28, 180, `
		C5:2 - C5 Eb5:2 - C5 F#5:2 G5:4 -:2 | Bb5:2 G5 - F#5 F5 Eb5:2 F5:2 Eb5 C5:3 -:2 |
		C5:2 - C5 Eb5:2 - C5 Ab5:2 G5:4 Eb5:2 | F5:2 - F5 D5:2 Bb4:2 D5:2 F5:2 F5>G5:2 -:2 |
		C5:2 - C5 Eb5:2 - C5 F#5:2 G5:4 Bb5:2 | C6:2 G5 - Bb5 G5 F5:2 G5:2 Eb5 C5:3 -:2 |
		Ab5:3 G5:3 Eb5:2 C5:3 Eb5:3 Ab5:2 | G5:2 - G5 - G5 F5:2 D5:2 B4:4 -:2 |
		F5:6 Ab5:2 C6:6 Bb5 Ab5 | G5:6 Eb5:2 C5:6 -:2 | F5:6 Ab5:2 C6:4 D6:2 Eb6:2 | D6:6 B5:2 G5:6 -:2 |
		Eb6 - Eb6 - C6:2 Ab5:2 Eb6 - Eb6 - C6:4 | D6 - D6 - Bb5:2 F5:2 D6 - D6 - Bb5:4 |
		C6:2 Ab5:2 Eb5:2 Ab5:2 C6:2 Eb6:2 D6:2 C6:2 | B5:4 G5:4 G5>G4:6 -:2`),
	fading(sound.Pulse25, 30, 130, bars("x x y x - x y x x - y x z x y z", `C2,C3,Bb2 C2,C3,Bb2 Ab1,Ab2,Eb2 Bb1,Bb2,F2
		C2,C3,Bb2 C2,C3,Bb2 Ab1,Ab2,Eb2 G1,G2,D2 F2,F3,C3 C2,C3,G2 F2,F3,C3 G1,G2,D2 Ab1,Ab2,Eb2 Bb1,Bb2,F2 Ab1,Ab2,Eb2 G1,G2,B1`)),
	fading(sound.Pulse12, 14, 110, "-:4 G6:8 G6:3 C7"),
	fading(sound.Noise, 24, 70, "C3:2 C8:2 G5:2 C8 C3 C3:2 C8:2 G5:2 C8 C8"))

// bossTheme circles E and the half step above it, in eight bars of sixteen steps.
var bossTheme = effect(100,
	singing(sound.Pulse25, 38, 200, `
		E5:3 E5:3 F5:2 E5:2 B5:4 Bb5:2 | A5 G5 F5:2 A5:4 C6:2 B5:2 A5:2 F5:2 |
		E5:3 E5:3 F5:2 E5:2 B5:4 D6:2 | C6 B5 A5:2 F6:4 E6:2 C6:2 A5:2 -:2 |
		G5 - G5 C6:3 E6:2 G6:4 E6:2 C6:2 | A5 - A5 D6:3 F6:2 A6:4 F6:2 D6:2 |
		F6 E6 C6 A5 F6 E6 C6 A5 F6:2 E6:2 C6:2 A5:2 | B5:2 - B5 D#6:2 - D#6 F#6:4 B6>B5:4`),
	fading(sound.Triangle, 68, 160, bars("x x y x x y x x y x x y x z y z", "E2,E3,B2 F2,F3,C3 E2,E3,B2 F2,F3,C3 C2,C3,G2 D2,D3,A2 F2,F3,C3 B1,B2,F#2")),
	fading(sound.Noise, 24, 60, "C3 C8 C6 C8 C3 C3 C6 C8"))

// openingTheme has a bar for each line of the opening: a lullaby, the robot's fall, sneaking, and a call to arms.
var openingTheme = effect(125,
	singing(sound.Pulse25, 36, 400, `
		G4:2 B4:2 D5:4 E5:2 D5:2 B4:4 | G6>G3:5 Eb4:3 D4:2 C#4:6 |
		C5 - Eb5 - F#5 - G5 - C6 - G5 F#5 G5 - -:2 | D5 D5 D5 G5:3 D5 G5 B5:2 A5 B5 D6:3 -`),
	singing(sound.Triangle, 58, 400, "G2:8 D3:8 | -:5 Eb2:5 A1:6 | C2:2 G2:2 C2:2 G2:2 C2:2 G2:2 C2:2 C#2:2 | D2:3 G2:5 B2:4 D3:3 -"),
	fading(sound.Noise, 55, 500, "-:21 G5>C2:5 -:38"))

// mapTheme is a march that lasts as long as the map shows.
var mapTheme = effect(100,
	singing(sound.Pulse25, 34, 200, "D5:2 - D5 G5:2 A5:2 B5:2 - G5 E5:2 G5:2 | A5:2 - F#5 D5:2 F#5:2 G5:5 -:3"),
	fading(sound.Triangle, 58, 260, "G2:4 D3:4 E2:4 C3:4 | D2:4 A2:4 G2:5 -:3"),
	fading(sound.Noise, 16, 60, "C6:2 C6 C6 C3:4"))

// entranceTheme is a siren, a fall, a thud and a growl.
var entranceTheme = effect(100,
	singing(sound.Pulse50, 34, 600, "E5>Bb5:3 -:2 E5>Bb5:3 -:2 E7>E4:6 -:5 E4:3 F4:3 E4:2 Bb4:9 -:2"),
	singing(sound.Triangle, 75, 600, "-:16 A2>A0:5 E2:3 F2:3 E2:2 Bb1:9 -:2"),
	fading(sound.Noise, 65, 700, "-:16 A5>C2:8 -:16"))
