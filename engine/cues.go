package engine

// Sound names one of the effects in [Spec.Sounds].
type Sound uint8

// Everyone is the seat of a cue that all viewers hear.
const Everyone = -1

// Cue asks for a sound. Rules only emit cues, so a silent game plays the same.
type Cue struct {
	Sound Sound
	Seat  int  // heard only by those who play or follow this seat, or by Everyone
	Held  bool // loops for as long as it is cued on every tick
	Pitch int  // in semitones above the written notes
}

// Cues collects the cues of one tick.
type Cues []Cue

// Play cues a sound for everyone.
func (c *Cues) Play(sound Sound) { c.PlayFor(Everyone, sound) }

// PlayFor cues a sound for one seat.
func (c *Cues) PlayFor(seat int, sound Sound) { *c = append(*c, Cue{Sound: sound, Seat: seat}) }

// Hold keeps a sound such as an engine or a siren going through this tick.
func (c *Cues) Hold(seat int, sound Sound, pitch int) {
	*c = append(*c, Cue{Sound: sound, Seat: seat, Held: true, Pitch: pitch})
}
