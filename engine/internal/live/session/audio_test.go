package session

import (
	"testing"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/sound"
)

func TestMusicFollowsAGameThatIsHeard(t *testing.T) {
	spec := toy.Spec()
	spec.Music = sound.Tune{Step: 100, Voices: []sound.Voice{{Volume: 50, Notes: "C4"}}}
	spec.Themes = []sound.Tune{spec.Music}
	game := catalog.New(spec)[0]
	themes := game.Clips().Themes
	audio := &Audio{Open: func() *sound.Speaker { return new(sound.Speaker) }}
	audio.SetVolume(50, 50)
	audio.PlayTheme()
	track := audio.Track(game)
	want := func(what string, music match.Music, clip *sound.Clip) {
		t.Helper()
		if track.Hear(nil, music); audio.music != clip {
			t.Errorf("%s: the wrong music plays", what)
		}
	}
	want("before it is followed", match.Music{}, theme())
	track.Follow(true)
	want("in play", match.Music{}, themes[0].Steady())
	want("in another world", match.Music{Theme: 1}, themes[1].Steady())
	want("in a hurry", match.Music{Theme: 1, Hurry: true}, themes[1].Hurried())
	track.Stop()
	want("after it is left", match.Music{}, nil)
}
