// Package sound is a small chip synthesizer, and the speaker that plays it.
//
// Effects and music are both a [Tune]: a few voices of written notes.
//
//	coin := sound.Tune{Step: 60, Voices: []sound.Voice{
//		{Wave: sound.Pulse25, Volume: 50, Envelope: sound.Envelope{Decay: 300}, Notes: "A5 D6:5"},
//	}}
package sound

// Tune is an effect or a piece of music. It lasts as long as its longest
// voice; a shorter voice of a looping tune repeats to fill that time.
type Tune struct {
	Step   int // the length of one step, in milliseconds
	Voices []Voice
}

// Voice is one channel of a tune, which plays one note at a time.
//
// Notes are separated by spaces, and last one step unless ":" gives a number:
//
//	C4 F#4 Bb3   notes; A4 is 440 Hz
//	E5:3         three steps long
//	-:2          a rest
//	C6>C3:8      a slide from one pitch to another
//	|            a bar line, which is only for the reader
type Voice struct {
	Wave     Wave
	Volume   int // 1 to 100
	Envelope Envelope
	Notes    string
}

// Wave is the timbre of a voice.
type Wave uint8

// The waves. The pulses are named for the percentage of a cycle that is high.
const (
	Pulse50 Wave = iota
	Pulse25
	Pulse12
	Triangle
	Noise // a higher note is a brighter hiss
)

// Envelope shapes the loudness of each note. The zero Envelope holds a note
// at full volume.
type Envelope struct {
	Attack  int // milliseconds from silence to full volume
	Decay   int // milliseconds from there to Sustain; zero for no decay
	Sustain int // percent of full volume
}
