package ui

import (
	"sync"

	"arcade/sound"
)

// The cabinet's own sounds.
var (
	moveSound   = clip(25, sound.Voice{Wave: sound.Pulse25, Volume: 30, Envelope: sound.Envelope{Decay: 60}, Notes: "A5:2"})
	chooseSound = clip(45, sound.Voice{Wave: sound.Pulse25, Volume: 35, Envelope: sound.Envelope{Decay: 160}, Notes: "E5 A5 E6:3"})
	refuseSound = clip(70, sound.Voice{Wave: sound.Pulse50, Volume: 30, Notes: "D3 - D3"})

	gameOverSound = clip(140,
		sound.Voice{Wave: sound.Pulse50, Volume: 35, Envelope: sound.Envelope{Decay: 500, Sustain: 30}, Notes: "E5 D5 B4:2 C5 A4 F4:2 G#4:2 A4:4"},
		sound.Voice{Wave: sound.Triangle, Volume: 55, Notes: "G#2:4 F2:4 E2:2 A2:4"})
	highScoreSound = clip(100,
		sound.Voice{Wave: sound.Pulse25, Volume: 35, Envelope: sound.Envelope{Decay: 400, Sustain: 40}, Notes: "D5 F#5 A5 B5:2 A5 G5 B5 D6 E6:2 C#6 D6:6"},
		sound.Voice{Wave: sound.Triangle, Volume: 55, Notes: "D3:3 D2:3 G2:3 A2:3 D3:6"})
)

func clip(step int, voices ...sound.Voice) func() *sound.Clip {
	return sync.OnceValue(func() *sound.Clip {
		compiled, err := sound.Compile(sound.Tune{Step: step, Voices: voices})
		if err != nil {
			panic(err)
		}
		return compiled
	})
}

func (s *session) beep(clip func() *sound.Clip) { s.speaker.Play(clip(), 0) }

// setVolume also opens the speaker, so a muted session never touches a device.
func (s *session) setVolume() {
	if s.Muted || s.Speaker == nil {
		s.speaker.SetVolume(0, 0)
		return
	}
	if s.speaker == nil {
		s.speaker = s.Speaker()
	}
	s.speaker.SetVolume(s.Settings.Music, s.Settings.Effects)
}

func (s *session) muteButton() button {
	if s.Muted {
		return hint("M", "unmute", muteKey)
	}
	return hint("M", "mute", muteKey)
}
