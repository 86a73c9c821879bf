package sound

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/sound/internal/synth"
)

func solo(step int, notes string) Tune {
	return Tune{Step: step, Voices: []Voice{{Volume: 100, Notes: notes}}}
}

func mustCompile(t testing.TB, tune Tune) *Clip {
	t.Helper()
	clip, err := Compile(tune)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

func TestNotesAreRead(t *testing.T) {
	got := mustCompile(t, solo(10, "A4 C4:3 | F#4\tBb3|\n-:2 - C6>Cb3:12")).score.Voices[0].Notes
	want := []synth.Note{
		{Length: 10}, {From: -9, To: -9, Length: 30}, {From: -3, To: -3, Length: 10}, {From: -11, To: -11, Length: 10},
		{Rest: true, Length: 20}, {Rest: true, Length: 10}, {From: 15, To: -22, Length: 120},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestDurationIsThatOfTheLongestVoice(t *testing.T) {
	tune := solo(50, "C4 D4")
	tune.Voices = append(tune.Voices, Voice{Wave: Noise, Volume: 1, Notes: "C4:3 -:2"})
	if got, broken := tune.Duration(), solo(50, "X").Duration(); got != 250*time.Millisecond || broken != 0 {
		t.Errorf("got %v, and %v for a broken tune", got, broken)
	}
}

func TestCheckSaysWhatIsWrong(t *testing.T) {
	with := func(v Voice) Tune { return Tune{Step: 1, Voices: append(solo(1, "C4").Voices, v)} }
	tunes := map[string]Tune{
		"a step":              solo(0, "C4"),
		"1 to 8 voices":       {Step: 1},
		"not 9":               {Step: 1, Voices: make([]Voice, 9)},
		"no notes":            solo(1, " | "),
		"longer than an hour": solo(maxLength, "C4:999999"),
		"voice 2: the volume": with(Voice{Notes: "C4"}),
		"no wave 5":           with(Voice{Wave: Noise + 1}),
		"attack and decay":    with(Voice{Volume: 1, Envelope: Envelope{Decay: -1}}),
		"sustain":             with(Voice{Volume: 1, Envelope: Envelope{Sustain: 101}}),
	}
	for _, word := range []string{"H4", "c4", "C", "C10", "C4:0", "C4:", "C4:-1", "C4>", "->C4", "C##4"} {
		tunes[`note 2, "`+word+`"`] = solo(1, "C4 "+word)
	}
	for want, tune := range tunes {
		if err := tune.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzTune holds that whatever compiles can be played in every way.
func FuzzTune(f *testing.F) {
	f.Add(1, "B9>C0:3 - C4", "C4 C4>D4", uint8(Noise), 0, math.MaxInt)
	f.Add(7, "C0", "G#9:2", uint8(Pulse12), 3, -40)
	f.Fuzz(func(t *testing.T, step int, first, second string, wave uint8, decay, pitch int) {
		tune := solo(step, first)
		tune.Voices = append(tune.Voices, Voice{Wave(wave), 100, Envelope{Decay: decay}, second})
		clip, err := Compile(tune)
		if err != nil {
			return
		}
		mixer, pcm := synth.NewMixer(), make([]byte, 100*synth.BytesPerMs)
		mixer.Play(&clip.score, pitch)
		mixer.Hold(&clip.score, pitch)
		mixer.Music(&clip.score)
		mixer.Fill(pcm)
		mixer.SetVolume(0, 0)
		for range 4 {
			mixer.Fill(pcm)
		}
		if !mixer.Idle() || peak(pcm) != 0 {
			t.Error("it can't be silenced")
		}
	})
}
