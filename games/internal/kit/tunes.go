package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/engine"
	"arcade/sound"
)

// Tunes are the effects or the music of a game, in the order of their file.
type Tunes struct {
	names []string
	All   []sound.Tune
}

var waves = map[string]sound.Wave{
	"pulse50": sound.Pulse50, "pulse25": sound.Pulse25, "pulse12": sound.Pulse12, "triangle": sound.Triangle, "noise": sound.Noise,
}

// ReadTunes reads a file in the format of docs/sound.md. It is built in, so a
// fault in it is its author's bug, and panics. The notes are left to [sound.Compile].
func ReadTunes(file string) (t Tunes) {
	for line := range strings.Lines(file) {
		head, notes, _ := strings.Cut(line, " = ")
		words := strings.Fields(head)
		switch {
		case len(words) == 0 || words[0] == "//":
		case words[0] == "tune":
			t.names, t.All = append(t.names, words[1]), append(t.All, sound.Tune{Step: number(words[2])})
		case line[0] == ' ':
			voices := t.All[len(t.All)-1].Voices
			voices[len(voices)-1].Notes += line
		default:
			tune := &t.All[len(t.All)-1]
			tune.Voices = append(tune.Voices, readVoice(words, notes))
		}
	}
	return t
}

func readVoice(words []string, notes string) sound.Voice {
	wave, known := waves[words[0]]
	if !known {
		panic(fmt.Sprintf("kit: there is no wave %q", words[0]))
	}
	voice := sound.Voice{Wave: wave, Volume: number(words[1]), Notes: notes}
	if len(words) > 2 {
		voice.Envelope = sound.Envelope{Attack: number(words[2]), Decay: number(words[3]), Sustain: number(words[4])}
	}
	return voice
}

func number(word string) int {
	value, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return value
}

// Place returns the place of a tune in the file, from zero. In a file of music, that is its [engine.Status.Theme].
func (t Tunes) Place(name string) int {
	place := slices.Index(t.names, name)
	if place < 0 {
		panic(fmt.Sprintf("kit: there is no tune %q", name))
	}
	return place
}

// Sound returns the cue for a tune in a file of effects.
func (t Tunes) Sound(name string) engine.Sound { return engine.Sound(t.Place(name)) }

// Sounds returns a file of effects as [engine.Spec.Sounds].
func (t Tunes) Sounds() map[engine.Sound]sound.Tune {
	sounds := map[engine.Sound]sound.Tune{}
	for place, tune := range t.All {
		sounds[engine.Sound(place)] = tune
	}
	return sounds
}
