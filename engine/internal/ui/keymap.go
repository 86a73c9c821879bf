package ui

import (
	"arcade/engine/grid"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/store"
)

// keySets is how many players have keys of their own.
const keySets = len(store.Settings{}.Keys)

// The keys that no player can bind.
const (
	pauseKey keys.Key = 'p'
	quitKey  keys.Key = 'q'
	muteKey  keys.Key = 'm'
)

// control is what a key does for one of the players at a keyboard.
type control struct {
	set int
	dir grid.Dir // None for the action key
}

type keymap map[keys.Key]control

func newKeymap(sets [keySets]store.Keys) keymap {
	m := keymap{}
	for set := range sets {
		for dir, name := range bindings(&sets[set]) {
			m[keys.Named(*name)] = control{set, grid.Dir(dir)}
		}
	}
	return m
}

// bindings returns a player's keys by direction, with the action under None.
func bindings(k *store.Keys) [grid.Right + 1]*string {
	return [...]*string{grid.None: &k.Action, grid.Up: &k.Up, grid.Left: &k.Left, grid.Down: &k.Down, grid.Right: &k.Right}
}

// usual holds the keys that steer in menus, and for anyone who plays alone.
var usual = map[keys.Key]grid.Dir{
	keys.Up: grid.Up, keys.Left: grid.Left, keys.Down: grid.Down, keys.Right: grid.Right,
	'w': grid.Up, 'a': grid.Left, 's': grid.Down, 'd': grid.Right,
	'k': grid.Up, 'h': grid.Left, 'j': grid.Down, 'l': grid.Right,
}

// alone returns what a key does for someone who has the keyboard to themselves.
func (m keymap) alone(key keys.Key) (control, bool) {
	c, bound := m[key]
	if dir, known := usual[key]; known && (!bound || c.set != 0) {
		return control{0, dir}, true
	}
	return c, bound
}

// pointing returns the way that an event moves through a menu.
func (m keymap) pointing(event keys.Event) grid.Dir {
	c, bound := m.alone(event.Key)
	if !bound || c.set != 0 || chooses(event) {
		return grid.None
	}
	return c.dir
}

func chooses(event keys.Event) bool  { return event.Is(keys.Enter, keys.Space) }
func goesBack(event keys.Event) bool { return event.Is(quitKey, keys.Escape) }
