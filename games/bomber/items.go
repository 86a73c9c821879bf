package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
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
	startingGear = gear{bombs: 1, reach: 2, stride: slowestStride} // where there are items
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
	meaning string // in the help
	percent int    // of bricks that hide one
}{
	extraBomb:   {"+BOMB", "item-bomb", "one more bomb", 11},
	longerReach: {"+RANGE", "item-range", "longer flames", 11},
	speedUp:     {"+SPEED", "item-speed", "faster feet", 6},
	kickBoot:    {"KICK", "item-kick", "kick bombs", 3},
	pierceBomb:  {"PIERCE", "item-pierce", "blast through bricks", 2},
	detonator:   {"REMOTE", "item-remote", "detonator", 1},
	shield:      {"SHIELD", "item-shield", "takes one blast", 2},
}

// itemUnder returns what a brick that has crumbled leaves behind.
func (g *game) itemUnder(cell grid.Point) item {
	switch {
	case cell == g.prize:
		return g.prizeItem
	case g.rules.loot:
		return g.rollItem()
	}
	return noItem
}

// itemNear reports whether an item lies within a few cells of one.
func (g *game) itemNear(cell grid.Point) bool {
	const near = 4
	for y := -near; y <= near; y++ {
		for x := -near; x <= near; x++ {
			if g.items.At(cell.Add(grid.Point{X: x, Y: y})) != noItem {
				return true
			}
		}
	}
	return false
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
	for seat := range g.players {
		// A partner who has yet to join gets it too.
		if seat == p.seat || g.rules.cooperative {
			g.players[seat].gear = g.players[seat].gear.with(it)
		}
	}
	p.found, p.foundAt = it, g.tick
	p.tally.items++
	p.Score += itemPoints
	cues.PlayFor(p.seat, soundItem)
}

// hides reports whether a brick, whole or crumbling, has the exit or the item under it.
func (g *game) hides(cell grid.Point) bool {
	return g.isSoft(cell) && !g.isFloor(cell) && (cell == g.exit || cell == g.prize)
}
