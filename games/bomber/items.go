package bomber

import (
	"arcade/engine"
	"arcade/engine/stage"
)

const (
	mostBombs = 6
	mostReach = 8

	// A stride is the ticks that it takes to walk a cell. All are odd, so a
	// walker is never exactly between two cells.
	slowestStride = engine.Second / 4
	fastestStride = 9
	strideGain    = 2

	itemPoints = 50
)

// gear is what a player can do.
type gear struct {
	bombs, reach, stride         int
	kick, pierce, remote, shield bool
}

var (
	survivalGear = gear{bombs: 3, reach: 4, stride: slowestStride}
	battleGear   = gear{bombs: 1, reach: 2, stride: slowestStride}
)

type item uint8

const (
	noItem item = iota
	extraBomb
	longerReach
	speedUp
	kickBoot
	pierceBomb
	detonator
	shield
)

var itemKinds = [...]struct {
	name    string
	picture stage.Picture
	percent int // of bricks that hide one
}{
	extraBomb:   {"+BOMB", "item-bomb", 11},
	longerReach: {"+RANGE", "item-range", 11},
	speedUp:     {"+SPEED", "item-speed", 6},
	kickBoot:    {"KICK", "item-kick", 3},
	pierceBomb:  {"PIERCE", "item-pierce", 2},
	detonator:   {"REMOTE", "item-remote", 1},
	shield:      {"SHIELD", "item-shield", 2},
}

// rollItem decides what a brick hid. That happens only once it has crumbled,
// so there is nothing for a bot to peek at.
func (g *game) rollItem() item {
	roll := g.rng.IntN(100)
	for it, kind := range itemKinds {
		roll -= kind.percent
		if roll < 0 {
			return item(it)
		}
	}
	return noItem
}

// with returns the gear after an item is picked up.
func (e gear) with(it item) gear {
	switch it {
	case extraBomb:
		e.bombs = min(e.bombs+1, mostBombs)
	case longerReach:
		e.reach = min(e.reach+1, mostReach)
	case speedUp:
		e.stride = max(e.stride-strideGain, fastestStride)
	case kickBoot:
		e.kick = true
	case pierceBomb:
		e.pierce = true
	case detonator:
		e.remote = true
	case shield:
		e.shield = true
	}
	return e
}

func (g *game) collect(p *player, cues *engine.Cues) {
	it := g.items.At(p.cell())
	if it == noItem {
		return
	}
	g.items.Set(p.cell(), noItem)
	p.gear, p.found, p.foundAt = p.gear.with(it), it, g.tick
	p.Score += itemPoints
	cues.PlayFor(p.seat, soundItem)
}
