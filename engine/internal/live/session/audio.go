package session

import (
	"sync"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/sound"
)

// The cabinet's own sounds.
var (
	MoveSound   = clip(25, sound.Voice{Wave: sound.Pulse25, Volume: 30, Envelope: sound.Envelope{Decay: 60}, Notes: "A5:2"})
	ChooseSound = clip(45, sound.Voice{Wave: sound.Pulse25, Volume: 35, Envelope: sound.Envelope{Decay: 160}, Notes: "E5 A5 E6:3"})
	RefuseSound = clip(70, sound.Voice{Wave: sound.Pulse50, Volume: 30, Notes: "D3 - D3"})

	GameOverSound = clip(140,
		sound.Voice{Wave: sound.Pulse50, Volume: 35, Envelope: sound.Envelope{Decay: 500, Sustain: 30}, Notes: "E5 D5 B4:2 C5 A4 F4:2 G#4:2 A4:4"},
		sound.Voice{Wave: sound.Triangle, Volume: 55, Notes: "G#2:4 F2:4 E2:2 A2:4"})
	VictorySound = clip(90,
		sound.Voice{Wave: sound.Pulse25, Volume: 35, Envelope: sound.Envelope{Decay: 400, Sustain: 45}, Notes: "G4 C5 E5 G5:2 E5 A5:2 F5 A5 C6:2 B5 G5 B5 D6:2 B5 E6:2 D6 C6:9"},
		sound.Voice{Wave: sound.Pulse50, Volume: 20, Envelope: sound.Envelope{Decay: 400, Sustain: 45}, Notes: "E4 G4 C5 E5:2 C5 F5:2 C5 F5 A5:2 G5 D5 G5 B5:2 G5 G5:2 F5 E5:9"},
		sound.Voice{Wave: sound.Triangle, Volume: 55, Notes: "C3:3 G2:3 F2:3 A2:3 G2:3 D3:3 G2:3 C3:9"})
	PlayerOutSound = clip(90, sound.Voice{Wave: sound.Pulse50, Volume: 35, Notes: "B4 G4 E4 C4:3"})
	HighScoreSound = clip(100,
		sound.Voice{Wave: sound.Pulse25, Volume: 35, Envelope: sound.Envelope{Decay: 400, Sustain: 40}, Notes: "D5 F#5 A5 B5:2 A5 G5 B5 D6 E6:2 C#6 D6:6"},
		sound.Voice{Wave: sound.Triangle, Volume: 55, Notes: "D3:3 D2:3 G2:3 A2:3 D3:6"})
)

// theme is the menu's music: sixteen easy bars in A minor, with a lift in the second half.
var theme = clip(150,
	sound.Voice{Wave: sound.Pulse25, Volume: 20, Envelope: sound.Envelope{Attack: 8, Decay: 600, Sustain: 35}, Notes: `
		E5:3 A5:3 G5:2 | E5:2 D5 C5 D5:2 E5:2 | C5:3 F5:3 E5:2 | C5:6 -:2 |
		G4:2 C5 E5 G5:3 E5 | F5:2 E5:2 C5:2 E5:2 | D5:3 B4:3 G4:2 | B4:2 D5:4 -:2 |
		A5:3 F5:3 A5:2 | B5:3 G5:3 B5:2 | C6:2 B5 A5 G5:2 E5:2 | A5:6 -:2 |
		F5:2 A5 F5 D5:2 F5:2 | E5:2 G5 E5 C5:2 E5:2 | D5:3 F5:3 D5:2 | B4:2 G#4:2 B4:2 -:2`},
	sound.Voice{Wave: sound.Triangle, Volume: 45, Envelope: sound.Envelope{Decay: 350, Sustain: 40}, Notes: `
		A2:3 A2 E3:2 A2:2 | A2:3 A2 E3:2 G2:2 | F2:3 F2 C3:2 F2:2 | F2:3 F2 A2:2 B2:2 |
		C3:3 C3 G2:2 C3:2 | C3:3 C3 G2:2 A2:2 | G2:3 G2 D3:2 G2:2 | G2:3 G2 D3:2 E2:2 |
		F2:3 F2 C3:2 F2:2 | G2:3 G2 D3:2 G2:2 | A2:3 A2 E3:2 G2:2 | A2:3 A2 E3:2 C3:2 |
		D3:3 D3 A2:2 D3:2 | C3:3 C3 G2:2 C3:2 | B2:3 B2 F2:2 B2:2 | E2:3 E2 G#2:2 B2:2`},
	sound.Voice{Wave: sound.Noise, Volume: 10, Envelope: sound.Envelope{Decay: 45}, Notes: "C4 - C7 - G5 - C7 C7"})

func clip(step int, voices ...sound.Voice) func() *sound.Clip {
	return catalog.LazyClip(sound.Tune{Step: step, Voices: voices})
}

// Audio is a session's speaker.
type Audio struct {
	Open  func() *sound.Speaker // nil where there can be no sound
	Muted bool

	speaker *sound.Speaker

	// A room's goroutine changes the music too, so the lock guards it and what each Track hears.
	mu    sync.Mutex
	music *sound.Clip
}

// SetVolume puts the volumes and Muted into effect. It also opens the speaker,
// so a muted session never touches a device.
func (a *Audio) SetVolume(music, effects int) {
	if a.Muted || a.Open == nil {
		a.speaker.SetVolume(0, 0)
		return
	}
	if a.speaker == nil {
		a.speaker = a.Open()
	}
	a.speaker.SetVolume(music, effects)
}

// Beep plays one of the cabinet's sounds.
func (a *Audio) Beep(clip func() *sound.Clip) { a.speaker.Play(clip(), 0) }

// PlayTheme loops the menu's music, until a game's track takes its place.
func (a *Audio) PlayTheme() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.speaker != nil {
		a.loop(theme(), false)
	}
}

// loop lets a piece of music play on or rest, and starts it if it is a new one.
func (a *Audio) loop(music *sound.Clip, resting bool) {
	if music != a.music {
		a.music = music
		a.speaker.Music(music)
	}
	a.speaker.PauseMusic(resting)
}

// Close lets go of the device.
func (a *Audio) Close() { a.speaker.Close() }

// Track is the sound of one game.
type Track struct {
	audio   *Audio
	game    *catalog.Game
	audible bool // and there is a speaker
}

// Track returns a game's sound, which is silent until it is followed.
func (a *Audio) Track(game *catalog.Game) *Track { return &Track{audio: a, game: game} }

// Follow says whether the game is to be heard now.
func (t *Track) Follow(audible bool) {
	a := t.audio
	a.mu.Lock()
	defer a.mu.Unlock()
	t.audible = audible && a.speaker != nil
	if !audible {
		a.speaker.PauseMusic(true)
	}
}

// Stop ends the music.
func (t *Track) Stop() {
	t.audio.mu.Lock()
	defer t.audio.mu.Unlock()
	t.audible = false
	t.audio.loop(nil, true)
}

// Hear plays the music and the cues of a tick. It may be called on any goroutine.
func (t *Track) Hear(cues engine.Cues, music match.Music) {
	t.audio.mu.Lock()
	defer t.audio.mu.Unlock()
	if !t.audible {
		return
	}
	clips, speaker := t.game.Clips(), t.audio.speaker
	tune := clips.Themes[music.Theme].Steady
	if music.Hurry {
		tune = clips.Themes[music.Theme].Hurried
	}
	t.audio.loop(tune(), music.Hush)
	for _, cue := range cues {
		if cue.Held {
			speaker.Hold(clips.Effects[cue.Sound], cue.Pitch)
		} else {
			speaker.Play(clips.Effects[cue.Sound], cue.Pitch)
		}
	}
}
