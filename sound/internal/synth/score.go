// Package synth turns notes into samples, and mixes music and effects.
//
// It works a millisecond at a time. Notes, envelopes, slides and fades are all
// worked out once for each such block, and only the waves for each sample.
package synth

// Rate is the number of samples in a second. They are mono, signed, 16 bits
// wide and little-endian.
const Rate = 48000

// BytesPerMs is the size of one millisecond of sound.
const BytesPerMs = 2 * blockSize

// MaxVoices is the number of voices that a score may have.
const MaxVoices = 8

const blockSize = Rate / 1000

// block is one millisecond of sound, where 1 is full scale.
type block [blockSize]float32

// Score is a tune in the form that is played. Its times are in milliseconds.
type Score struct {
	Length int // that of the longest voice
	Voices []Voice
}

// Voice is a line of notes with one timbre.
type Voice struct {
	Shape         Shape
	Duty          float32 // the part of a pulse's cycle that is high
	Volume        float32 // 0 to 1
	Attack, Decay int
	Sustain       float32 // 0 to 1
	Notes         []Note  // at least one
}

// Shape is a kind of wave.
type Shape uint8

// The shapes.
const (
	Pulse Shape = iota
	Triangle
	Noise
)

// Note is a note, a slide or a rest.
type Note struct {
	From, To int // in semitones above A4
	Length   int // at least 1
	Rest     bool
}

// envelope returns the loudness, from 0 to 1, at a time into a note.
func (v *Voice) envelope(ms int) float32 {
	switch {
	case ms < v.Attack:
		return float32(ms) / float32(v.Attack)
	case v.Decay == 0:
		return 1
	case ms < v.Attack+v.Decay:
		return 1 - (1-v.Sustain)*float32(ms-v.Attack)/float32(v.Decay)
	}
	return v.Sustain
}

// flowsOn reports whether note i runs into the next without a break, so that
// a siren or a drone does not pulse. Repeated plain notes are struck anew.
func (v *Voice) flowsOn(i int) bool {
	a, b := v.Notes[i], v.Notes[(i+1)%len(v.Notes)]
	if a.Rest || b.Rest || a.To != b.From || v.Attack > 0 || v.Decay > 0 {
		return false
	}
	return a.From != a.To || b.From != b.To || len(v.Notes) == 1
}
