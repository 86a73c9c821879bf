package catalog

import (
	"crypto/sha256"
	"encoding/binary"
	"time"
)

// Day returns the date that a daily game goes by, which is the same all over the world.
func Day(now time.Time) string { return now.UTC().Format(time.DateOnly) }

// PickDaily returns the game of a day: the default one, on a generated map if
// the game makes any. Friends compare scores across releases, so the way from
// a day to its seed must never change.
func (g *Game) PickDaily(day string) (Pick, error) {
	mapSet := g.defaultMapSet()
	if g.Generator != nil {
		mapSet = g.Random()
	}
	p, err := g.Pick(Choice{}, mapSet)
	hash := sha256.Sum256([]byte(g.ID + " " + day))
	p.Kind, p.Day, p.Setup.Seed = Daily, day, uint64(binary.BigEndian.Uint32(hash[:]))
	return p, err
}
