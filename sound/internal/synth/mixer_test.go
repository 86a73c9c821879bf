package synth

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// tone is one voice at full volume.
func tone(shape Shape, notes ...Note) *Score {
	score := &Score{Voices: []Voice{{Shape: shape, Duty: 0.25, Volume: 1, Notes: notes}}}
	for _, note := range notes {
		score.Length += note.Length
	}
	return score
}

func note(pitch, ms int) Note { return Note{From: pitch, To: pitch, Length: ms} }
func rest(ms int) Note        { return Note{Rest: true, Length: ms} }

// recording is samples from -1 to 1.
type recording []float64

func record(m *Mixer, ms int) recording {
	pcm := make([]byte, ms*BytesPerMs)
	m.Fill(pcm)
	samples := make(recording, len(pcm)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / math.MaxInt16
	}
	return samples
}

func once(score *Score, pitch, ms int) recording {
	m := NewMixer()
	m.Play(score, pitch)
	return record(m, ms)
}

func looped(score *Score, ms int) recording {
	m := NewMixer()
	m.Music(score)
	return record(m, ms)
}

func (r recording) during(fromMs, toMs int) recording { return r[fromMs*blockSize : toMs*blockSize] }
func (r recording) peak() float64                     { return max(slices.Max(r), -slices.Min(r)) }

func (r recording) hertz() float64 {
	var rises []int
	for i := 1; i < len(r); i++ {
		if r[i-1] < 0 && r[i] >= 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return Rate * float64(len(rises)-1) / float64(rises[len(rises)-1]-rises[0])
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

// wantNoClick checks low triangles, which are smooth, for jumps between samples.
func wantNoClick(t *testing.T, what string, r recording) {
	t.Helper()
	if r.peak() < 0.1 {
		t.Errorf("%s is silent", what)
	}
	last := 0.0
	for i, sample := range r {
		if math.Abs(sample-last) > 0.025 {
			t.Fatalf("%s jumps from %.3f to %.3f at %d ms", what, last, sample, i/blockSize)
		}
		last = sample
	}
}

func TestNotesAreInTune(t *testing.T) {
	for pitch, want := range map[int]float64{0: 440, -9: 261.63, -36: 55, 39: 4186} {
		for _, shape := range []Shape{Pulse, Triangle} {
			near(t, "a note", once(tone(shape, note(pitch, 300)), 0, 300).during(5, 295).hertz(), want, want/500)
			near(t, "a shifted note", once(tone(shape, note(0, 300)), pitch, 300).during(5, 295).hertz(), want, want/500)
		}
	}
}

func TestSlideIsEvenInPitch(t *testing.T) {
	r := once(tone(Triangle, Note{From: 0, To: 24, Length: 1000}), 0, 1000)
	near(t, "the start", r.during(0, 20).hertz(), 446, 5)
	near(t, "the middle", r.during(490, 510).hertz(), 880, 5)
	near(t, "the end", r.during(980, 1000).hertz(), 1736, 10)
}

func TestPulseHasItsDutyAndNoOffset(t *testing.T) {
	r := once(tone(Pulse, note(0, 1000)), 0, 1000)
	var high, sum float64
	for _, sample := range r {
		if sum += sample; sample > 0 {
			high++
		}
	}
	near(t, "the duty", high/Rate, 0.25, 0.01)
	near(t, "the mean", sum/Rate, 0, 0.002)
}

func TestHigherNoiseIsBrighter(t *testing.T) {
	hiss := tone(Noise, note(0, 300))
	if low, high := once(hiss, -24, 300).hertz(), once(hiss, 12, 300).hertz(); low == 0 || high < 6*low {
		t.Errorf("it crosses zero %.0f and %.0f times a second", low, high)
	}
}

func TestEnvelopeShapesEachNote(t *testing.T) {
	score := tone(Triangle, note(12, 500), note(12, 500))
	v := &score.Voices[0]
	v.Attack, v.Decay, v.Sustain = 100, 200, 0.2
	r := once(score, 0, 1000)
	for ms, want := range map[int]float64{50: 0.5, 100: 1, 200: 0.6, 300: 0.2, 450: 0.2, 550: 0.5, 600: 1} {
		near(t, "the loudness", r.during(ms-1, ms+1).peak()/voiceLevel, want, 0.03)
	}
}

func TestEffectPlaysOnceAndMusicRepeatsShortVoices(t *testing.T) {
	score := tone(Triangle, rest(250))
	score.Voices = append(score.Voices, tone(Triangle, note(12, 50), rest(50)).Voices...)
	pattern := func(r recording) (beats string) {
		for ms := 0; ms < 500; ms += 50 {
			beats += map[bool]string{true: "#", false: "."}[r.during(ms, ms+50).peak() > 0]
		}
		return beats
	}
	if effect, music := pattern(once(score, 0, 500)), pattern(looped(score, 500)); effect != "#........." || music != "#.#.##.#.#" {
		t.Errorf("the effect is %s and the music %s", effect, music)
	}
}

func TestNothingClicks(t *testing.T) {
	melody := tone(Triangle, note(-24, 37), note(-19, 41), rest(13), note(-22, 53))
	wantNoClick(t, "an effect", once(melody, 0, 200))

	// The drone's note is cut short where the tune loops.
	melody.Voices = append(melody.Voices, tone(Triangle, note(-30, 100)).Voices...)
	wantNoClick(t, "a loop", looped(melody, 2000))

	drone, m := tone(Triangle, note(-24, 500)), NewMixer()
	var r recording
	for _, act := range []func(){
		func() { m.Music(drone) }, func() { m.PauseMusic(true) }, func() { m.PauseMusic(false) },
		func() { m.Music(melody) }, func() { m.SetVolume(0, 100) }, func() { m.SetVolume(100, 100) }, func() { m.Music(nil) },
		func() { m.Play(drone, 0) }, func() { m.Play(drone, 0) }, func() { m.SetVolume(0, 0) }, func() { m.SetVolume(100, 100) },
		func() { m.Hold(drone, 0) }, func() { m.Hold(drone, 7) }, func() {}, func() {}, func() {},
	} {
		act()
		r = append(r, record(m, 43)...)
	}
	wantNoClick(t, "a run of changes", r)
}

func TestSirensFlowOnButRepeatedNotesAreStruck(t *testing.T) {
	quietest := func(score *Score) float64 {
		r, least := looped(score, 500), 1.0
		for ms := 5; ms < 499; ms++ {
			least = min(least, r.during(ms, ms+1).peak())
		}
		return least / voiceLevel
	}
	near(t, "a siren", quietest(tone(Triangle, Note{From: 12, To: 19, Length: 90}, Note{From: 19, To: 12, Length: 90})), 1, 0.1)
	near(t, "a drone", quietest(tone(Triangle, note(12, 90))), 1, 0.1)
	near(t, "repeated notes", quietest(tone(Triangle, note(12, 90), note(12, 90))), 0, 0.3)
}

func TestLoudestMixNeverClips(t *testing.T) {
	m := NewMixer()
	for range 2 * maxTracks {
		chord := tone(Pulse, note(0, 100))
		chord.Voices = slices.Repeat(chord.Voices, MaxVoices)
		m.Play(chord, 0)
	}
	r := record(m, 100)
	if peak := r.peak(); peak < 0.9 || peak >= 1 {
		t.Errorf("the peak is %f", peak)
	}
	near(t, "the pitch, which an overflow would spoil,", r.hertz(), 440, 2)
}

func TestCrowdOfEffectsSparesTheMusic(t *testing.T) {
	m, blip := NewMixer(), tone(Noise, note(0, 10))
	m.Music(tone(Triangle, note(0, 100)))
	for pitch := range 3 * maxTracks {
		m.Play(blip, pitch)
	}
	near(t, "the music", record(m, 100).during(20, 100).hertz(), 440, 1)
}

func TestOneEffectTwiceAtOnceIsNoLouder(t *testing.T) {
	m, beep := NewMixer(), tone(Triangle, note(0, 100))
	m.Play(beep, 0)
	m.Play(beep, 0)
	near(t, "the peak", record(m, 100).peak(), voiceLevel, 0.01)
}

func TestHeldSoundFollowsItsPitchAndEndsWhenLetGo(t *testing.T) {
	m, engine := NewMixer(), tone(Triangle, note(0, 50))
	for _, pitch := range []int{0, 12} {
		var r recording
		for range 30 {
			m.Hold(engine, pitch)
			r = append(r, record(m, 17)...)
		}
		near(t, "the pitch", r.during(300, 500).hertz(), float64(440+440*pitch/12), 2)
	}
	r := record(m, 200)
	near(t, "the sound just after", r.during(70, 80).peak(), voiceLevel, 0.02)
	near(t, "the sound later", r.during(110, 200).peak(), 0, 0)
}

func TestPausedMusicGoesOnWhereItWas(t *testing.T) {
	m := NewMixer()
	m.Music(tone(Triangle, note(0, 200), note(12, 200), rest(5000)))
	record(m, 200)
	m.PauseMusic(true)
	near(t, "the pause", record(m, 1000).during(fadeMs+2, 1000).peak(), 0, 0)
	m.PauseMusic(false)
	near(t, "the next note", record(m, 100).hertz(), 880, 4)
}

func TestVolumesAreSeparate(t *testing.T) {
	m, drone := NewMixer(), tone(Triangle, note(0, 100))
	m.SetVolume(50, -3)
	m.Music(drone)
	m.Play(drone, 7)
	near(t, "the music", record(m, 100).peak(), voiceLevel/4, 0.005)
	m.SetVolume(0, 900)
	record(m, 50)
	m.Play(drone, 7)
	near(t, "the effect", record(m, 100).peak(), voiceLevel, 0.01)
}

func TestMixerIdlesWheneverNothingCanBeHeard(t *testing.T) {
	drone := tone(Triangle, note(0, 100))
	for name, hush := range map[string]func(*Mixer){
		"stopped": func(m *Mixer) { m.Music(nil) },
		"paused":  func(m *Mixer) { m.PauseMusic(true); m.Music(drone) },
		"muted":   func(m *Mixer) { m.SetVolume(0, 0); m.Play(drone, 0); m.Hold(drone, 0) },
	} {
		m := NewMixer()
		m.Music(drone)
		m.Hold(drone, 3)
		if record(m, 50); m.Idle() || len(m.Wake()) == 0 {
			t.Fatal("sound did not wake the mixer")
		}
		<-m.Wake()
		hush(m)
		record(m, holdMs+lingerMs)
		if hush(m); !m.Idle() || len(m.Wake()) > 0 {
			t.Errorf("%s, it is still awake", name)
		}
	}
}

func TestSamplesDoNotDependOnTheSizeOfReads(t *testing.T) {
	whole, pieces := make([]byte, 9000), make([]byte, 9000)
	for size, pcm := range map[int][]byte{len(whole): whole, 37: pieces} {
		m := NewMixer()
		m.Play(tone(Noise, note(0, 100)), 0)
		for piece := range slices.Chunk(pcm, size) {
			m.Fill(piece)
		}
	}
	if !slices.Equal(whole, pieces) {
		t.Error("they differ")
	}
}

// busyTick returns a tick of a busy game: four voices of music, an engine and an effect.
func busyTick() func() {
	m, pcm := NewMixer(), make([]byte, Rate/60*2)
	band := tone(Pulse, note(0, 100), note(5, 100))
	for _, shape := range []Shape{Pulse, Triangle, Noise} {
		band.Voices = append(band.Voices, tone(shape, note(-12, 200)).Voices...)
	}
	engine, blip := tone(Pulse, note(-24, 50)), tone(Pulse, note(12, 10))
	m.Music(band)
	return func() {
		m.PauseMusic(false)
		m.Hold(engine, 0)
		m.Play(blip, 0)
		m.Fill(pcm)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	if count := testing.AllocsPerRun(100, busyTick()); count > 0 {
		t.Errorf("%v allocations a tick", count)
	}
}
