// Package catalog knows the games on offer, and turns what a player asks for
// by name into a checked setup, or an error that lists the valid names.
package catalog

import (
	"fmt"
	"strings"
	"sync"

	"arcade/engine"
	"arcade/sound"
)

// Game is a spec with its sounds, which are prepared when first needed.
type Game struct {
	engine.Spec
	Clips func() Clips

	days *judgedDays
}

// Clips are a game's tunes, ready to play.
type Clips struct {
	Themes  []Theme // the Spec's Music, and then its Themes
	Effects map[engine.Sound]*sound.Clip
}

// Theme is a piece of music at its two speeds. Each is prepared when it is first played.
type Theme struct{ Steady, Hurried func() *sound.Clip }

// hurriedStep is the length of a step when time runs out, in percent.
const hurriedStep = 75

// Catalog is the games, in the menu's order.
type Catalog []*Game

// New returns the catalog of some games.
func New(specs ...engine.Spec) (c Catalog) {
	for _, spec := range specs {
		c = append(c, &Game{
			Spec:  spec,
			Clips: sync.OnceValue(func() Clips { return compile(spec) }),
			days:  new(judgedDays),
		})
	}
	return c
}

func compile(spec engine.Spec) Clips {
	clips := Clips{Effects: map[engine.Sound]*sound.Clip{}}
	for _, tune := range append([]sound.Tune{spec.Music}, spec.Themes...) {
		hurried := sound.Tune{Step: max(tune.Step*hurriedStep/100, 1), Voices: tune.Voices}
		clips.Themes = append(clips.Themes, Theme{Steady: LazyClip(tune), Hurried: LazyClip(hurried)})
	}
	for name, tune := range spec.Sounds {
		clips.Effects[name] = must(sound.Compile(tune))
	}
	return clips
}

// LazyClip compiles a built-in tune when it is first asked for. A tune with no voices gives nil.
func LazyClip(tune sound.Tune) func() *sound.Clip {
	return sync.OnceValue(func() *sound.Clip {
		if len(tune.Voices) == 0 {
			return nil
		}
		return must(sound.Compile(tune))
	})
}

// must is for data that is built in: a fault in it is its author's bug.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// IDs returns the games' IDs.
func (c Catalog) IDs() []string { return namesOf(c, func(g *Game) string { return g.ID }) }

// Find returns the game with a name.
func (c Catalog) Find(name string) (*Game, error) {
	i, err := Choose("game", name, c.IDs())
	if err != nil {
		return nil, err
	}
	return c[i], nil
}

var punctuation = strings.NewReplacer("-", "", "_", "", " ", "")

// sameName ignores letter case and hyphens, so that Pac-Man is pacman.
func sameName(a, b string) bool {
	return strings.EqualFold(punctuation.Replace(a), punctuation.Replace(b))
}

// Choose returns the place of a name among the valid ones, or an error that
// says what kind of name it is and lists them.
func Choose(kind, name string, valid []string) (int, error) {
	for i, candidate := range valid {
		if sameName(name, candidate) {
			return i, nil
		}
	}
	if len(valid) == 0 {
		return 0, fmt.Errorf("unknown %s %q: there are none to choose from here", kind, name)
	}
	return 0, fmt.Errorf("unknown %s %q: choose from %s", kind, name, strings.Join(valid, ", "))
}

// Skills returns the names of the skills, in order.
func Skills() []string {
	return namesOf([]engine.Skill{engine.Easy, engine.Normal, engine.Hard}, engine.Skill.String)
}

// ModeNames returns the names of the game's modes.
func (g *Game) ModeNames() []string {
	return namesOf(g.Modes, func(m engine.Mode) string { return m.Name })
}

// OptionNames returns the names of a mode's options.
func OptionNames(mode engine.Mode) []string {
	return namesOf(mode.Options, func(o engine.Option) string { return o.Name })
}

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}
