package synth

const (
	// A note's edges are sloped, so that it starts and ends without a click.
	riseMs, fallMs = 2, 4

	// fadeMs is how long a track takes from full volume to silence.
	fadeMs = 20

	// bendRate is the part of the way to a new pitch that is covered in a millisecond.
	bendRate = 0.04

	// voiceLevel is the peak of one voice at full volume. It leaves room for several.
	voiceLevel = 0.4
)

// track is a score being played. The zero track is a free one.
type track struct {
	score   *Score
	kind    kind
	time    int // milliseconds into the score
	players [MaxVoices]player

	pitch, wantedPitch float64 // semitones added to every note
	gain               float32
	started            bool
	heldFor            int  // milliseconds until a held track is let go
	ending             bool // it is fading out, and is then freed
}

type kind uint8

const (
	effect kind = iota // plays once
	held               // loops until it is let go
	music              // loops, and can pause
)

// player is the state of one voice.
type player struct {
	oscillator
	note, time int     // the current note, and milliseconds into it
	level      float32 // the loudness at the end of the last block
	flowedIn   bool    // the note carries on from the last
}

// mix adds the next millisecond to out, while the gain moves towards volume.
func (t *track) mix(out *block, volume float32) {
	if t.kind == held {
		t.heldFor--
		t.ending = t.ending || t.heldFor < 0
	}
	if t.ending {
		volume = 0
	}
	if t.gain == 0 && volume == 0 {
		if t.kind != music || t.ending {
			*t = track{}
		}
		return
	}
	if !t.started {
		t.started, t.gain = true, volume // a fade-in would blunt the first note
	}
	t.gain = min(max(volume, t.gain-1.0/fadeMs), t.gain+1.0/fadeMs)
	t.pitch += (t.wantedPitch - t.pitch) * bendRate

	for i := range t.score.Voices {
		t.mixVoice(out, &t.score.Voices[i], &t.players[i])
	}
	if t.time++; t.time < t.score.Length {
		return
	}
	t.time = 0
	if t.kind == effect {
		*t = track{}
	}
}

func (t *track) mixVoice(out *block, v *Voice, p *player) {
	if p.note == len(v.Notes) {
		return // it has ended before the effect's other voices
	}
	note := v.Notes[p.note]
	left := min(note.Length-p.time, t.score.Length-t.time) - 1 // after this block
	flowsOn := t.flowsOn(v, p)

	var level float32
	if !note.Rest {
		level = voiceLevel * t.gain * v.Volume * v.envelope(p.time+1)
		if !p.flowedIn {
			level *= min(float32(p.time+1)/riseMs, 1)
		}
		if !flowsOn {
			level *= min(float32(left)/fallMs, 1)
		}
	}
	slide := float64(note.To-note.From) * (float64(p.time) + 0.5) / float64(note.Length)
	p.sound(out, v, float64(note.From)+slide+t.pitch, level)

	if p.time++; left > 0 {
		return
	}
	p.note, p.time, p.flowedIn = p.note+1, 0, flowsOn
	if t.kind != effect && (p.note == len(v.Notes) || t.time+1 == t.score.Length) {
		p.note = 0
	}
}

// flowsOn reports whether the player's note runs into whatever is played next.
func (t *track) flowsOn(v *Voice, p *player) bool {
	end := t.time - p.time + v.Notes[p.note].Length
	if p.note == len(v.Notes)-1 {
		return t.kind != effect && end <= t.score.Length && v.flowsOn(p.note)
	}
	return end < t.score.Length && v.flowsOn(p.note)
}

// sound adds a millisecond of the wave to out, sloping its loudness to level.
func (p *player) sound(out *block, v *Voice, pitch float64, level float32) {
	if level == 0 && p.level == 0 {
		return
	}
	var wave block
	p.fill(&wave, v, pitch)
	slope := (level - p.level) / blockSize
	for i, sample := range &wave {
		out[i] += sample * (p.level + slope*float32(i+1))
	}
	p.level = level
}
