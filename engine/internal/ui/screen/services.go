package screen

import (
	"fmt"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/audio"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/profile"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/deck"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/archive"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/internal/video/term"
	"arcade/engine/stage"
	"arcade/sound"
)

// Host is what a session has to work with.
type Host struct {
	Games    catalog.Catalog
	Lobby    *lobby.Lobby
	Scores   *store.Scores
	Settings store.Settings
	MaxFPS   int

	// Visitor is the name of someone who plays from afar. A visitor never
	// touches the host's settings or maps.
	Visitor string

	Archive  *archive.Archive // nil where games are not recorded
	Progress *store.Progress  // nil for one that lasts as long as the session

	Editing  *workshop.Opened // takes the menu's place, if given
	Watching *deck.Deck       // a replay to begin with, if given

	Speaker func() *sound.Speaker // opens it when first wanted; nil for none
	Muted   bool
	Job     *term.Job // nil where Ctrl-Z has no shell to go to
}

// Services is what the screens of one session share.
type Services struct {
	Host
	screens []Screen

	Now   time.Time
	Stale bool  // the picture needs drawing again
	Err   error // ends the session

	Caps     term.Caps
	Surface  widget.Surface
	Palette  *canvas.Palette
	Renderer render.Renderer
	Notices  widget.Notices
	remark   remark
	trial    trial

	Keyboard *keys.Keyboard
	Profile  *profile.Profile
	Desk     seating.Desk
	Audio    audio.Audio

	LastPlayed *catalog.Game
	Dailies    []catalog.Pick // that have been played

	// The two ways from a screen to one in a package that imports its own.
	Play           func(seating.Plan)  // for a replay that is taken over
	ListChallenges func(*catalog.Game) // for a challenge that is left
}

// NewServices returns services with no screen yet. Apply must follow, once Caps is known.
func NewServices(host Host) *Services {
	s := &Services{Host: host, Now: time.Now(), Audio: audio.Audio{Open: host.Speaker, Muted: host.Muted || host.Settings.Muted}}
	name := host.Visitor
	if s.Local() {
		name = host.Scores.LastName()
	}
	s.Profile = profile.New(host.Settings, name, !s.Local())
	if s.Progress == nil {
		s.Progress = new(store.Progress)
	}
	s.Desk = seating.Desk{
		Lobby: host.Lobby, Scores: host.Scores, Progress: s.Progress, Archive: host.Archive,
		Profile: s.Profile, Wake: make(chan struct{}, 1),
	}
	return s
}

// Local reports whether the player sits at the host, and is no visitor.
func (s *Services) Local() bool { return s.Visitor == "" }

// Apply puts the settings into effect.
func (s *Services) Apply() {
	settings := &s.Profile.Settings
	s.applyLook()
	s.Palette = canvas.NewPalette(s.Caps.Colors, settings.Palette)
	s.Desk.Keymap, s.Desk.FPS = seating.NewKeymap(settings.Keys), min(settings.FPS, s.MaxFPS)
	s.Keyboard = seating.NewKeyboard(*settings)
	s.Audio.SetVolume(settings.Music, settings.Effects)
}

// Save stores the settings, or says why it cannot.
func (s *Services) Save() {
	if err := s.Profile.Save(); err != nil {
		s.Notices.AddOnce("Settings can't be saved: " + err.Error())
	}
}

// Refuse tells the player why something cannot be done.
func (s *Services) Refuse(err error) {
	s.Audio.Beep(audio.Refuse)
	s.Notices.Add("Sorry, " + err.Error() + ".")
}

// DrawTooSmall says how large a window is needed.
func (s *Services) DrawTooSmall(area canvas.Rect, need grid.Point) {
	s.Surface.Fill(area, stage.Black)
	lines := []string{"too small", fmt.Sprintf("need %dx%d", need.X, need.Y)}
	if area.H == 1 {
		lines = []string{lines[0] + ": " + lines[1]}
	}
	s.Surface.CenterLines(area.Centered(area.W, len(lines)), lines, stage.Yellow)
}
