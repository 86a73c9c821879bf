package store

import (
	"maps"
	"regexp"
	"slices"

	"arcade/engine/internal/keys"
)

// The ranges of the frame-rate cap, and of the game speed in percent.
const (
	MinFPS   = 10
	MaxFPS   = 60
	MinSpeed = 50
	MaxSpeed = 100
)

const maxVolume = 100

// The valid values of settings that are words. The first of each is its default.
var (
	Looks    = []string{"auto", "pixel", "text", "ascii"}
	Walks    = keys.Walks
	Palettes = []string{"standard", "colorblind", "contrast"}
)

var gameID = regexp.MustCompile(`^[a-z0-9_-]+$`)

// Keys are one player's keys. Each is the name of one of [keys.Bindable], or
// one lower-case character.
type Keys struct{ Up, Down, Left, Right, Action string }

// Choice is what was last chosen in the menu for one game. Only the game
// knows which names are valid, so they are not checked here.
type Choice struct {
	Mode, Difficulty string
	Map              string // keeps its letter case, since it may name a file
	Options          []string
	Players          int
}

// Settings are the player's preferences.
type Settings struct {
	Look, Walk, Palette string
	ReducedFlashing     bool
	FPS                 int // the frame-rate cap
	Music, Effects      int // volumes, 0 to 100
	Pad                 bool
	Speed               int // percent
	Keys                [4]Keys
	Choices             map[string]Choice // by game ID
}

// DefaultSettings returns the settings of a player who has changed nothing.
func DefaultSettings() Settings {
	return Settings{
		Look: Looks[0], Walk: Walks[0], Palette: Palettes[0],
		FPS: MaxFPS, Music: 60, Effects: 80, Speed: MaxSpeed,
		Keys: [...]Keys{
			{keys.Up.Name(), keys.Down.Name(), keys.Left.Name(), keys.Right.Name(), keys.Space.Name()},
			{"w", "s", "a", "d", "e"},
			{"i", "k", "j", "l", "o"},
			{"t", "g", "f", "h", "y"},
		},
		Choices: map[string]Choice{},
	}
}

// Clone returns a copy that shares nothing with s. Its Choices is never nil.
func (s Settings) Clone() Settings {
	choices := make(map[string]Choice, len(s.Choices))
	for game, choice := range s.Choices {
		choice.Options = slices.Clone(choice.Options)
		choices[game] = choice
	}
	s.Choices = choices
	return s
}

// Check reports the first value that is not valid, or two uses of one key.
func (s Settings) Check() error {
	for _, game := range s.games() {
		if !gameID.MatchString(game) {
			return mistakeAt([]string{join(gamesTable, game)}, "%.40q is not a game's ID", game)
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

func (s Settings) games() []string { return slices.Sorted(maps.Keys(s.Choices)) }

// withChanges returns s with whatever differs between before and after.
func (s Settings) withChanges(before, after Settings) Settings {
	s = s.Clone()
	was, is := before.fields(), after.fields()
	for i, f := range s.fields() {
		if value := is[i].get(); literal(value) != literal(was[i].get()) {
			f.put(value)
		}
	}
	// A game's choices depend on each other, so they change as one.
	for game := range before.Choices {
		if _, kept := after.Choices[game]; !kept {
			delete(s.Choices, game)
		}
	}
	for game, choice := range after.Choices {
		if old, known := before.Choices[game]; !known || !old.equal(choice) {
			s.Choices[game] = choice
		}
	}
	return s
}

func (c Choice) equal(d Choice) bool {
	return c.Mode == d.Mode && c.Difficulty == d.Difficulty && c.Map == d.Map &&
		c.Players == d.Players && slices.Equal(c.Options, d.Options)
}
