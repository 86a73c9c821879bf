package sound

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"arcade/sound/internal/synth"
)

// maxLength bounds a step and a voice, in milliseconds.
const maxLength = int(time.Hour / time.Millisecond)

var (
	notePattern = regexp.MustCompile(`^(?:-|([A-G][#b]?\d)(?:>([A-G][#b]?\d))?)(?::([1-9]\d{0,5}))?$`)

	// Semitones from the A of the same octave, which begins at C.
	letterPitch = map[byte]int{'C': -9, 'D': -7, 'E': -5, 'F': -4, 'G': -2, 'A': 0, 'B': 2}
	accidentals = map[byte]int{'#': 1, 'b': -1}

	timbres = [...]synth.Voice{
		Pulse50:  {Shape: synth.Pulse, Duty: 0.5},
		Pulse25:  {Shape: synth.Pulse, Duty: 0.25},
		Pulse12:  {Shape: synth.Pulse, Duty: 0.125},
		Triangle: {Shape: synth.Triangle},
		Noise:    {Shape: synth.Noise},
	}
)

// Clip is a [Tune] that is ready to play. It never changes, so any number of
// speakers may share it.
type Clip struct{ score synth.Score }

// Check reports the first thing that is wrong with the tune.
func (t Tune) Check() error {
	_, err := Compile(t)
	return err
}

// Duration returns the length of the longest voice, or 0 if the tune fails [Tune.Check].
func (t Tune) Duration() time.Duration {
	clip, err := Compile(t)
	if err != nil {
		return 0
	}
	return time.Duration(clip.score.Length) * time.Millisecond
}

// Compile reads a tune's notes. It is cheap, since samples are only made
// while a clip plays.
func Compile(t Tune) (*Clip, error) {
	if t.Step < 1 || t.Step > maxLength {
		return nil, fmt.Errorf("a step must last from 1 ms to an hour, not %d ms", t.Step)
	}
	if len(t.Voices) < 1 || len(t.Voices) > synth.MaxVoices {
		return nil, fmt.Errorf("a tune must have 1 to %d voices, not %d", synth.MaxVoices, len(t.Voices))
	}
	var score synth.Score
	for i, v := range t.Voices {
		voice, length, err := v.compile(t.Step)
		if err != nil {
			return nil, fmt.Errorf("voice %d: %w", i+1, err)
		}
		score.Voices, score.Length = append(score.Voices, voice), max(score.Length, length)
	}
	return &Clip{score}, nil
}

func (v Voice) compile(step int) (voice synth.Voice, length int, err error) {
	switch e := v.Envelope; {
	case int(v.Wave) >= len(timbres):
		return voice, 0, fmt.Errorf("there is no wave %d", v.Wave)
	case v.Volume < 1 || v.Volume > 100:
		return voice, 0, fmt.Errorf("the volume must be from 1 to 100, not %d", v.Volume)
	case min(e.Attack, e.Decay) < 0 || max(e.Attack, e.Decay) > maxLength:
		return voice, 0, errors.New("attack and decay must last from 0 ms to an hour")
	case e.Sustain < 0 || e.Sustain > 100:
		return voice, 0, fmt.Errorf("the sustain must be from 0 to 100, not %d", e.Sustain)
	}
	voice = timbres[v.Wave]
	voice.Volume, voice.Sustain = float32(v.Volume)/100, float32(v.Envelope.Sustain)/100
	voice.Attack, voice.Decay = v.Envelope.Attack, v.Envelope.Decay

	for word := range strings.FieldsSeq(strings.ReplaceAll(v.Notes, "|", " ")) {
		note, steps, ok := parseNote(word)
		if !ok {
			return voice, 0, fmt.Errorf("note %d, %.20q, is not like C4, F#4:2, Bb3>C5:8 or -:2", len(voice.Notes)+1, word)
		}
		if steps > (maxLength-length)/step {
			return voice, 0, errors.New("it lasts longer than an hour")
		}
		note.Length = steps * step
		voice.Notes, length = append(voice.Notes, note), length+note.Length
	}
	if length == 0 {
		return voice, 0, errors.New("there are no notes")
	}
	return voice, length, nil
}

func parseNote(word string) (note synth.Note, steps int, ok bool) {
	match := notePattern.FindStringSubmatch(word)
	if match == nil {
		return note, 0, false
	}
	from, to := match[1], match[2]
	steps, err := strconv.Atoi(match[3])
	if err != nil {
		steps = 1 // none is written
	}
	switch {
	case from == "":
		return synth.Note{Rest: true}, steps, true
	case to == "":
		to = from
	}
	return synth.Note{From: pitchOf(from), To: pitchOf(to)}, steps, true
}

// pitchOf returns the semitones from A4 up to a note such as "F#5".
func pitchOf(name string) int {
	octave := int(name[len(name)-1] - '0')
	return 12*(octave-4) + letterPitch[name[0]] + accidentals[name[1]]
}
