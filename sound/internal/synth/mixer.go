package synth

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	maxTracks = 24

	// holdMs is how long a held sound outlasts the last call for it.
	holdMs = 100

	// lingerMs of silence are played before the mixer is idle. That lets the
	// last sound leave the device's buffer, and bridges short gaps.
	lingerMs = 300

	// maxPitch bounds a shift in semitones; it is wider than hearing.
	maxPitch = 120

	// knee is the level above which the mix is squeezed, so that it never clips.
	knee = 0.6
)

// Mixer plays scores. It is safe for concurrent use, and never allocates.
type Mixer struct {
	wake chan struct{}

	mu             sync.Mutex
	tracks         [maxTracks]track
	music, effects float32 // gains
	paused         bool
	silentFor      int // milliseconds

	pcm    [BytesPerMs]byte
	unread []byte // the end of pcm
}

// NewMixer returns an idle mixer at full volume.
func NewMixer() *Mixer {
	return &Mixer{wake: make(chan struct{}, 1), music: 1, effects: 1, silentFor: lingerMs}
}

// Play starts an effect, which takes over from the same one at the same pitch.
func (m *Mixer) Play(score *Score, pitch int) {
	m.mu.Lock()
	defer m.unlock()
	if m.effects == 0 {
		return
	}
	for i := range m.tracks {
		if t := &m.tracks[i]; t.score == score && t.kind == effect && t.pitch == semitones(pitch) {
			if !t.started {
				return // twice at once would only be louder
			}
			t.ending = true
		}
	}
	m.start(score, effect, pitch)
}

// Hold starts a loop, or keeps it going and bends it to a new pitch.
func (m *Mixer) Hold(score *Score, pitch int) {
	m.mu.Lock()
	defer m.unlock()
	if m.effects == 0 {
		return
	}
	for i := range m.tracks {
		if t := &m.tracks[i]; t.score == score && t.kind == held {
			t.heldFor, t.wantedPitch, t.ending = holdMs, semitones(pitch), false
			return
		}
	}
	m.start(score, held, pitch)
}

// Music fades out the music, and loops score from its start unless it is nil.
func (m *Mixer) Music(score *Score) {
	m.mu.Lock()
	defer m.unlock()
	for i := range m.tracks {
		if t := &m.tracks[i]; t.kind == music {
			t.ending = true
			if t.gain == 0 {
				*t = track{}
			}
		}
	}
	if score != nil {
		m.start(score, music, 0)
	}
}

// PauseMusic stops the music where it is, or lets it go on.
func (m *Mixer) PauseMusic(paused bool) {
	m.mu.Lock()
	defer m.unlock()
	m.paused = paused
}

// SetVolume sets both volumes, from 0 to 100. Music waits while its volume is 0.
func (m *Mixer) SetVolume(music, effects int) {
	m.mu.Lock()
	defer m.unlock()
	m.music, m.effects = gain(music), gain(effects)
}

// DropEffects forgets the effects that were asked for while no device listened.
func (m *Mixer) DropEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.tracks {
		if m.tracks[i].kind != music {
			m.tracks[i] = track{}
		}
	}
}

// Rest notes that no device reads any longer. Only the music is kept, and the
// mixer is idle until that or a new effect can be heard.
func (m *Mixer) Rest() {
	m.mu.Lock()
	defer m.unlock()
	for i := range m.tracks {
		t := &m.tracks[i]
		t.gain = 0
		if t.kind != music || t.ending {
			*t = track{}
		}
	}
	m.silentFor = lingerMs
}

// Idle reports whether the device may stop reading until [Mixer.Wake] signals.
func (m *Mixer) Idle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.silentFor >= lingerMs
}

// Wake signals when the mixer may have stopped being idle.
func (m *Mixer) Wake() <-chan struct{} { return m.wake }

// Fill writes the next samples, as many as pcm holds.
func (m *Mixer) Fill(pcm []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(pcm) > 0 {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(pcm, m.unread)
		pcm, m.unread = pcm[n:], m.unread[n:]
	}
}

func (m *Mixer) mixBlock() {
	if m.audible() {
		m.silentFor = 0
	} else {
		m.silentFor = min(m.silentFor+1, lingerMs)
	}
	var sum block
	for i := range m.tracks {
		if t := &m.tracks[i]; t.score != nil {
			t.mix(&sum, m.volume(t))
		}
	}
	for i, sample := range &sum {
		binary.LittleEndian.PutUint16(m.pcm[2*i:], uint16(int16(limit(sample)*math.MaxInt16)))
	}
	m.unread = m.pcm[:]
}

// unlock ends a change, and wakes the device if there is now something to hear.
func (m *Mixer) unlock() {
	defer m.mu.Unlock()
	if m.silentFor < lingerMs || !m.audible() {
		return
	}
	m.silentFor = 0
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

func (m *Mixer) audible() bool {
	for i := range m.tracks {
		if t := &m.tracks[i]; t.score != nil && (t.gain > 0 || m.volume(t) > 0) {
			return true
		}
	}
	return false
}

func (m *Mixer) volume(t *track) float32 {
	switch {
	case t.kind != music:
		return m.effects
	case m.paused:
		return 0
	}
	return m.music
}

// start takes a free track, or else that of the effect that has played longest.
func (m *Mixer) start(score *Score, kind kind, pitch int) {
	var chosen *track
	for i := range m.tracks {
		t := &m.tracks[i]
		if t.score == nil {
			chosen = t
			break
		}
		if t.kind == effect && (chosen == nil || t.time > chosen.time) {
			chosen = t
		}
	}
	if chosen != nil {
		*chosen = track{score: score, kind: kind, pitch: semitones(pitch), wantedPitch: semitones(pitch), heldFor: holdMs}
	}
}

func semitones(pitch int) float64 { return float64(min(max(pitch, -maxPitch), maxPitch)) }

// gain is the square of the volume, which makes its steps sound even.
func gain(volume int) float32 {
	part := float32(min(max(volume, 0), 100)) / 100
	return part * part
}

// limit leaves quiet samples alone, and bends loud ones smoothly towards full scale.
func limit(sample float32) float32 {
	const room = 1 - knee
	switch {
	case sample > knee:
		return 1 - room*room/(sample-knee+room)
	case sample < -knee:
		return room*room/(-sample-knee+room) - 1
	}
	return sample
}
