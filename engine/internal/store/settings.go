package store

import (
	"maps"
	"regexp"
	"slices"

	"arcade/engine/internal/rules/catalog"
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

// Keys are one player's keys. Each is the name of one of [Vocabulary.Keys], or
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
		Look: "auto", Walk: "step", Palette: "standard",
		FPS: MaxFPS, Music: 60, Effects: 80, Speed: MaxSpeed, Hints: true, Layout: "qwerty",
		Keys: [...]Keys{
			{"up", "down", "left", "right", "space"},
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

func (s Settings) modesReached() []string { return slices.Sorted(maps.Keys(s.Reached)) }

func (s Settings) games() []string { return slices.Sorted(maps.Keys(s.Choices)) }
