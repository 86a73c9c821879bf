package store

import (
	"maps"
	"regexp"
	"slices"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
)

// The ranges of the frame-rate cap, and of the game speed in percent.
const (
	MinFPS   = 10
	MaxFPS   = 60
	MinSpeed = 50
	MaxSpeed = 100
)

const (
	maxVolume = 100
	maxCount  = 9999 // of rounds and stages, whose true limits only a game knows
)

var (
	gameID = regexp.MustCompile(`^[a-z0-9_-]+$`)
	modeID = regexp.MustCompile(`^[a-z0-9_-]+/[^\pC\p{Lu}]+$`)
)

// Keys are one player's keys. Each is the name of one of [keys.Bindable], or
// one lower-case character.
type Keys struct{ Up, Down, Left, Right, Action string }

// Settings are the player's preferences.
type Settings struct {
	Look, Walk, Palette string
	ReducedFlashing     bool
	FPS                 int // the frame-rate cap
	Music, Effects      int // volumes, 0 to 100
	Pad                 bool
	Speed               int // percent
	Muted, Hints        bool
	Layout              string // of the keyboard
	Keys                [4]Keys
	Choices             map[string]catalog.Choice // by game ID

	Learned []string       // the lessons that need no more hints, such as "headon/lanes"
	Reached map[string]int // the furthest stage of each mode, such as "bomber/quest"

	// The terminals in which the player has kept true pixels, and those in which they were offered in vain.
	PixelsKept, PixelsDeclined []string
}

// DefaultSettings returns the settings of a player who has changed nothing.
func DefaultSettings() Settings {
	return Settings{
		Look: look.Names[0], Walk: keys.Walks[0], Palette: canvas.Palettes[0],
		FPS: MaxFPS, Music: 60, Effects: 80, Speed: MaxSpeed, Hints: true, Layout: keys.Layouts()[0],
		Keys: [...]Keys{
			{keys.Up.Name(), keys.Down.Name(), keys.Left.Name(), keys.Right.Name(), keys.Space.Name()},
			{"w", "s", "a", "d", "e"},
			{"i", "k", "j", "l", "o"},
			{"t", "g", "f", "h", "y"},
		},
		Choices: map[string]catalog.Choice{}, Reached: map[string]int{},
	}
}

// Clone returns a copy that shares nothing with s. Its maps are never nil.
func (s Settings) Clone() Settings {
	choices := make(map[string]catalog.Choice, len(s.Choices))
	for game, choice := range s.Choices {
		choice.Options = slices.Clone(choice.Options)
		choice.Seats, choice.Teams = slices.Clone(choice.Seats), slices.Clone(choice.Teams)
		choices[game] = choice
	}
	reached := make(map[string]int, len(s.Reached))
	maps.Copy(reached, s.Reached)
	s.Choices, s.Reached, s.Learned = choices, reached, slices.Clone(s.Learned)
	s.PixelsKept, s.PixelsDeclined = slices.Clone(s.PixelsKept), slices.Clone(s.PixelsDeclined)
	return s
}

// Check reports the first value that is not valid, or two uses of one key.
func (s Settings) Check() error {
	for _, game := range s.games() {
		if !gameID.MatchString(game) {
			return mistakeAt([]string{join(gamesTable, game)}, "%.40q is not a game's ID", game)
		}
	}
	for _, mode := range s.modesReached() {
		if !modeID.MatchString(mode) {
			return mistakeAt([]string{join(reachedTable, mode)}, `%.40q is not a game's ID and a mode, such as "bomber/quest"`, mode)
		}
	}
	for _, f := range s.allFields() {
		if value := f.get(); !f.accepts(value) {
			return f.refuse(value)
		}
	}
	users := map[string]string{}
	for _, f := range s.keyFields() {
		key := literal(f.get())
		if user, taken := users[key]; taken {
			return mistakeAt([]string{f.name(), user}, "%s and %s are both %s; a key can do only one thing", user, f.name(), key)
		}
		users[key] = f.name()
	}
	return nil
}

// CheckAlphabets reports a key such as "й", which is the reserved Q in another
// alphabet. Version 1 allowed those, so Check does too.
func (s Settings) CheckAlphabets() error {
	for _, f := range s.keyFields() {
		name := f.get().(string)
		if key := keys.Named(name).Latin(); slices.Contains(keys.Reserved, key) {
			return mistakeAt([]string{f.name()}, "%s can't be %q: that is the key of %s, which is reserved", f.name(), name, key.Name())
		}
	}
	return nil
}

// version returns the newest version of the format that can hold the settings.
func (s Settings) version() int {
	if s.CheckAlphabets() != nil {
		return 1
	}
	return settingsVersion
}

func (s Settings) modesReached() []string { return slices.Sorted(maps.Keys(s.Reached)) }

func (s Settings) games() []string { return slices.Sorted(maps.Keys(s.Choices)) }
