// Package replay records games and plays them again.
//
// Rules are deterministic, so a replay holds no pictures: only the setup and
// each change of a seat's input. A [Recorder] makes one, a [Playback] plays it,
// and Write and [Read] carry it in the file that docs/replays.md describes.
package replay

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
)

const (
	// MaxTicks is the length of the longest replay.
	MaxTicks = 6 * 60 * 60 * engine.Second

	checkEvery = 5 * engine.Second
)

// Replay is a recorded game. Nothing changes one once it is made.
type Replay struct {
	Pick  catalog.Pick // leads to another game like it
	Setup engine.Setup // of this very game
	Date  time.Time    // when it began; zero for a simulation
	End   End

	// Seating is what it takes to continue the game.
	Seating Seating

	names []naming
	moves []move // each one that was ever made

	// For each change of input, as varints: the ticks since the change before,
	// and its place in moves.
	waits, changes []byte
	checks         []byte // the checksum after every checkEvery ticks, and after the last
}

// Named returns the replay with another name for its player, who may have given it
// only after the game. An empty name changes nothing.
func (r *Replay) Named(name string) *Replay {
	old, renamed := r.Summary().Name, *r
	renamed.names = slices.Clone(r.names)
	for i, was := range r.names {
		if was.Seat == r.End.Seat && was.Name == old {
			renamed.names[i].Name = cmp.Or(name, old)
		}
	}
	return &renamed
}

// End is how a game stood when its recording ended.
type End struct {
	Ticks  int   `json:"ticks"`
	Level  int   `json:"level"`
	Over   bool  `json:"over"`
	Scores []int `json:"scores"`
	Seat   int   `json:"seat"` // whose game it is: the last seat that a person held, or of several, the first
}

// Seating is the players who were at the keyboard when a recording ended.
type Seating struct {
	Players []Player `json:"players,omitempty"`
	Slowed  bool     `json:"slowed,omitempty"`
	// Borrowed is set if the game was taken over from another replay.
	Borrowed bool `json:"borrowed,omitempty"`
}

// Player is the number of a player at the keyboard, and their seat or match.NoSeat.
type Player struct {
	Number int `json:"player"`
	Seat   int `json:"seat"`
}

// naming gives a seat's player a name from a tick on.
type naming struct {
	Tick int    `json:"tick"`
	Seat int    `json:"seat"`
	Name string `json:"name"`
}

// move is an input at a seat.
type move struct {
	seat  int
	input engine.Input
}

// lasting returns what is left of an input in the next tick if nothing changes.
// So a press is one change, and not two.
func lasting(in engine.Input) engine.Input {
	in.Press, in.Action = grid.None, false
	return in
}

// checksum sums up what a player can observe of a game: every change of level,
// score, kills and deaths, with its tick. It leaves out how rules keep their
// state and how things are drawn, since any release may change those.
type checksum struct {
	sum       uint32
	seen, now []byte
}

func (c *checksum) add(tick int, status engine.Status) {
	c.now = appendNumbers(c.now[:0], status.Level, bit(status.Over))
	for _, seat := range status.Seats {
		c.now = appendNumbers(c.now, seat.Score, seat.Kills, seat.Deaths, bit(seat.Won), bit(seat.Out))
	}
	if string(c.now) != string(c.seen) {
		c.seen = append(c.seen[:0], c.now...)
		c.now = appendNumbers(c.now, tick)
		c.sum = crc32.Update(c.sum, crc32.IEEETable, c.now)
	}
}

func appendNumbers(bytes []byte, numbers ...int) []byte {
	for _, n := range numbers {
		bytes = binary.AppendVarint(bytes, int64(n))
	}
	return bytes
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
