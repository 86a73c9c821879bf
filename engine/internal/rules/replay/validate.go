package replay

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/maps"
)

// These are more than any tour has.
const (
	maxMaps  = 32
	maxCells = 2 * maps.MaxSide * maps.MaxSide
)

// validate makes sure that every number in a file is one that a recorder could
// have written, so that nothing after it needs to.
func (h *header) validate(r *Replay) error {
	const sumBytes = 4
	seats := len(h.Bots)
	isSeat := func(seat int) bool { return seat >= 0 && seat < seats }
	_, badDay := time.Parse(time.DateOnly, h.Day)

	switch {
	case h.End.Ticks < 1 || h.End.Ticks > MaxTicks:
		return errors.New("its length is not between one tick and six hours")
	case h.Seconds < 0 || h.Seconds > MaxTicks/engine.Second:
		return errors.New("its time limit is not within six hours")
	case len(h.End.Scores) != seats || !isSeat(h.End.Seat) || !slices.Contains(catalog.Skills(), h.Difficulty) || h.Day != "" && badDay != nil:
		return errors.New("its setup makes no sense")
	case len(h.Maps) == 0 || len(h.Maps) > maxMaps || !all(h.Maps, storedMap.valid):
		return errors.New("its maps are no grids")
	case h.cells() > maxCells:
		return errors.New("its maps are too large")
	case !all(h.Names, func(n naming) bool { return isSeat(n.Seat) }):
		return errors.New("it names a seat that is not there")
	case !all(h.Seating.Players, func(s Player) bool { return s.valid() && s.Seat < seats }):
		return errors.New("it has a player at a seat that is not there")
	case !all(h.Moves, func(m storedMove) bool { return isSeat(m.Seat) && m.valid() }):
		return errors.New("it has an input that no player can give")
	case !h.changesFit(r.waits, r.changes):
		return errors.New("its inputs don't fit its length")
	case len(r.checks) != (h.End.Ticks/checkEvery+1)*sumBytes:
		return errors.New("its checksums don't fit its length")
	}
	return nil
}

func (h *header) cells() (cells int) {
	for _, m := range h.Maps {
		cells += len(m.Rows) * len(m.Rows[0])
	}
	return cells
}

func all[T any](items []T, valid func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !valid(item) })
}

func (s Player) valid() bool {
	return s.Number >= 0 && s.Number < match.MaxPlayers && s.Seat >= match.NoSeat
}

func (m storedMove) valid() bool {
	holderFits := m.Person == 0 || m.Person > 0 && m.Person <= MaxTicks && !m.Vacant
	return holderFits && m.Gait <= engine.Glide && max(m.Press, m.Hold, m.AlsoHold) <= grid.Right
}

func (m storedMap) valid() bool {
	if len(m.Rows) == 0 || len(m.Rows) > maps.MaxSide {
		return false
	}
	width := len(m.Rows[0])
	notASCII := func(char rune) bool { return char < ' ' || char > '~' }
	fits := func(row string) bool { return len(row) == width && !strings.ContainsFunc(row, notASCII) }
	return width > 0 && width <= maps.MaxSide && all(m.Rows, fits)
}

func (m storedMap) of(game string) *maps.Map {
	return &maps.Map{
		Game: game, Name: base.Printable(m.Name), About: base.Printable(m.About), Rows: m.Rows, Author: short(m.Author),
		Best: maps.Best{Score: m.Best.Score, Mode: short(m.Best.Mode), Difficulty: short(m.Best.Difficulty)},
	}
}

// changesFit reports whether the two lists pair up, and every change is to a
// known move within the game's length.
func (h *header) changesFit(waits, changes []byte) bool {
	ticksLeft := uint64(h.End.Ticks)
	for len(waits) > 0 {
		wait, waitSize := binary.Uvarint(waits)
		place, placeSize := binary.Uvarint(changes)
		if waitSize <= 0 || placeSize <= 0 || wait >= ticksLeft || place >= uint64(len(h.Moves)) {
			return false
		}
		waits, changes, ticksLeft = waits[waitSize:], changes[placeSize:], ticksLeft-wait
	}
	return len(changes) == 0
}
