package engine

import "arcade/engine/grid"

// Input is what one seat's player does in one tick, whether at a keyboard,
// across a network or as a bot.
type Input struct {
	// Person is zero for a bot. Otherwise it is a number that changes when
	// the seat passes to someone else. The cabinet fills it in, so joining
	// and leaving are part of the simulation.
	Person int

	// Vacant is set while nobody holds the seat, not even a bot. Only a mode
	// that declares [Mode.FewestSeats] or [Mode.Together] ever sees it.
	Vacant bool

	// Press is a direction pressed since the last tick. Presses that come
	// together are handed over one a tick, in order. Key repeat is no press.
	Press grid.Dir

	// Hold is the newest direction being held down, and AlsoHold the one
	// before it if two are. On a terminal that reports no key releases, Hold
	// is set only while a key is seen to repeat, and AlsoHold never.
	Hold, AlsoHold grid.Dir

	// MayRepeat is set from a Press that could be a held key starting to
	// repeat, until that is known: if it was, Hold is then set. It lasts about
	// a tenth of a second, and is never set where releases are reported.
	MayRepeat bool

	// Action is true for the one tick after the action key is pressed.
	Action bool

	// Gait matters to games whose figures can stand still.
	Gait Gait
}

// Gait is how a player's keys should turn into walking.
type Gait uint8

const (
	// Stick is for controls that report releases: walk while a direction is
	// held, and stop when it is let go.
	Stick Gait = iota
	// Steps is for controls that don't: a press walks exactly one cell, and
	// a hold walks on and ends on the next cell centre.
	Steps
	// Glide walks on from a press until a wall, another direction or the
	// opposite key.
	Glide
)
