package seating

import (
	"arcade/engine/grid"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/profile"
	"arcade/engine/internal/store"
)

// Control is what a key does for one of the players at a keyboard.
type Control struct {
	Player int
	Dir    grid.Dir // None for the action key
}

// Keymap gives the keys that players have bound.
type Keymap map[keys.Key]Control

// NewKeymap reads the players' keys from their settings.
func NewKeymap(sets [profile.Players]store.Keys) Keymap {
	m := Keymap{}
	for player := range sets {
		for dir, name := range Bindings(&sets[player]) {
			m[keys.Named(*name)] = Control{player, grid.Dir(dir)}
		}
	}
	return m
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
}

// Alone returns what a key does for someone who has the keyboard to themselves.
func (m Keymap) Alone(key keys.Key) (Control, bool) {
	c, bound := m[key]
	if dir, known := usual[key]; known && (!bound || c.Player != 0) {
		return Control{0, dir}, true
	}
	return c, bound
}
