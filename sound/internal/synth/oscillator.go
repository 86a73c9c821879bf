package synth

import "math"

const (
	concertA = 440 // Hz

	// maxStep keeps a wave below half of the sample rate, in cycles a sample.
	maxStep = 0.45

	// noiseClock is how many random levels noise takes in one cycle of its note.
	noiseClock = 16
)

// oscillator makes one wave. Its phase runs on through changes of pitch, which
// therefore make no click.
type oscillator struct {
	phase float32 // 0 to 1
	noise uint16  // a shift register
}

// fill writes the next millisecond of a voice's wave, at a pitch in semitones above A4.
func (o *oscillator) fill(out *block, v *Voice, pitch float64) {
	step := float32(min(concertA*math.Exp2(pitch/12)/Rate, maxStep))
	switch v.Shape {
	case Pulse:
		// A narrow pulse is low most of the time; the offset centres it on zero.
		offset := 1 - 2*v.Duty
		for i := range out {
			level, sinceFall := float32(-1), o.phase-v.Duty
			if sinceFall < 0 {
				level, sinceFall = 1, sinceFall+1
			}
			out[i] = level + offset + roundEdge(o.phase, step) - roundEdge(sinceFall, step)
			o.advance(step)
		}
	case Triangle:
		for i := range out {
			out[i] = 4*max(o.phase-0.5, 0.5-o.phase) - 1
			o.advance(step)
		}
	case Noise:
		step = min(step*noiseClock, 1)
		for i := range out {
			if o.advance(step) {
				o.shiftNoise()
			}
			out[i] = float32(o.noise&1)*2 - 1
		}
	}
}

// advance moves on by a sample, and reports whether a new cycle began.
func (o *oscillator) advance(step float32) bool {
	if o.phase += step; o.phase < 1 {
		return false
	}
	o.phase--
	return true
}

// shiftNoise steps a 16-bit xorshift, which takes every value but zero.
func (o *oscillator) shiftNoise() {
	o.noise = max(o.noise, 1)
	o.noise ^= o.noise << 7
	o.noise ^= o.noise >> 9
	o.noise ^= o.noise << 8
}

// roundEdge is the correction for a rising edge at phase zero (PolyBLEP).
// Edges that snap to whole samples would add out-of-tune tones to high notes.
func roundEdge(phase, step float32) float32 {
	switch {
	case phase < step:
		t := 1 - phase/step
		return -t * t
	case phase > 1-step:
		t := 1 - (1-phase)/step
		return t * t
	}
	return 0
}
