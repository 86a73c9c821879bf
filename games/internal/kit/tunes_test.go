package kit

import (
	"reflect"
	"testing"

	"arcade/sound"
)

func TestTunesAreReadInOrderWithTheirVoices(t *testing.T) {
	tunes := ReadTunes("// A comment.\ntune beep 40\nnoise 20 = C7\n\ntune air 120\npulse25 30 1 200 50 = C4 |\n    D4\ntriangle 60 = C2:2")
	air := sound.Tune{Step: 120, Voices: []sound.Voice{
		{Wave: sound.Pulse25, Volume: 30, Envelope: sound.Envelope{Attack: 1, Decay: 200, Sustain: 50}, Notes: "C4 |\n    D4\n"},
		{Wave: sound.Triangle, Volume: 60, Notes: "C2:2"},
	}}
	if got := tunes.Sounds()[tunes.Sound("air")]; tunes.Place("air") != 1 || !reflect.DeepEqual(got, air) {
		t.Errorf("tune %d is %+v", tunes.Place("air"), got)
	}
}
