package session

import (
	"maps"
	"slices"
	"unicode"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/keys"
)

// Control is what a key does for one of the players at a keyboard.
type Control struct {
	Player int
	Dir    grid.Dir // None for the action key
}

// Keymap gives the keys that players have bound.
type Keymap map[keys.Key]Control

// NewKeymap reads the players' keys from their settings.
func NewKeymap(sets [match.MaxPlayers]store.Keys) Keymap {
	m := Keymap{}
	for player := range sets {
		for dir, name := range Bindings(&sets[player]) {
			m[keys.Named(*name)] = Control{player, grid.Dir(dir)}
		}
	}
	// A key that is named in another alphabet works under the Latin one too.
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if _, taken := m[key.Latin()]; !taken && !slices.Contains(keys.Reserved, key.Latin()) {
			m[key.Latin()] = m[key]
		}
	}
	return m
}

// NewKeyboard tells the keys that players have bound from those left as they were.
func NewKeyboard(settings store.Settings) *keys.Keyboard {
	var places, labels []keys.Key
	defaults := store.DefaultSettings().Keys
	for player := range defaults {
		for dir, name := range Bindings(&settings.Keys[player]) {
			if *name == *Bindings(&defaults[player])[dir] {
				places = append(places, keys.Named(*name))
			} else {
				labels = append(labels, keys.Named(*name))
			}
		}
	}
	for key := range usual {
		if unicode.IsLetter(rune(key)) && !slices.Contains(labels, key) {
			places = append(places, key)
		}
	}
	return keys.NewKeyboard(settings.Layout, places, labels)
}

// Bindings returns a player's keys by direction, with the action under None.
func Bindings(k *store.Keys) [grid.Right + 1]*string {
	return [...]*string{grid.None: &k.Action, grid.Up: &k.Up, grid.Left: &k.Left, grid.Down: &k.Down, grid.Right: &k.Right}
}

// usual holds the keys that steer in menus, and for anyone who plays alone.
var usual = map[keys.Key]grid.Dir{
	keys.Up: grid.Up, keys.Left: grid.Left, keys.Down: grid.Down, keys.Right: grid.Right,
	'w': grid.Up, 'a': grid.Left, 's': grid.Down, 'd': grid.Right,
	'k': grid.Up, 'h': grid.Left, 'j': grid.Down, 'l': grid.Right,
	'8': grid.Up, '4': grid.Left, '2': grid.Down, '6': grid.Right, '5': grid.Down,
}

// Alone returns what a key does for someone who has the keyboard to themselves.
func (m Keymap) Alone(key keys.Key) (Control, bool) {
	c, bound := m[key]
	if dir, known := usual[key]; known && (!bound || c.Player != 0) {
		return Control{0, dir}, true
	}
	return c, bound
}
