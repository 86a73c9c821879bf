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
	gemPoints  = 200
)

// gear is what a player can do.
type gear struct {
	bombs, reach, stride           int
	kick, thru, zap, shield, glove bool
}

var (
	survivalGear = gear{bombs: 3, reach: 4, stride: slowestStride}
	startingGear = gear{bombs: 1, reach: 2, stride: slowestStride} // where there are items
)

type item uint8

const (
	noItem item = iota
	itemBomb
	itemFire
	itemFast
	itemKick
	itemThru
	itemZap
	itemSafe
	itemGlove
	itemSkull
	itemGem
)

var battleLoot = []item{itemBomb, itemFire, itemFast, itemKick, itemThru, itemZap, itemSafe, itemGlove, itemSkull}

var itemKinds = [...]struct {
	name    string // the only one that a player sees, wherever it is
	picture stage.Picture
	meaning string // in the help
	percent int    // of bricks that hide one, where it is loot
}{
	itemBomb:  {"BOMB", "item-bomb", "one more bomb", 11},
	itemFire:  {"FIRE", "item-range", "longer flames", 11},
	itemFast:  {"FAST", "item-speed", "faster feet", 6},
	itemKick:  {"KICK", "item-kick", "kick bombs", 3},
	itemThru:  {"THRU", "item-pierce", "through bricks", 2},
	itemZap:   {"ZAP", "item-remote", "fire at will", 1},
	itemSafe:  {"SAFE", "item-shield", "takes a blast", 2},
	itemGlove: {"GLOVE", "item-glove", "throw bombs", 4},
	itemSkull: {"SKULL", "item-skull", "a curse", 3},
	itemGem:   {"GEM", "item-gem", "200 points", 20},
}

// itemUnder returns what a brick that has crumbled leaves behind.
func (g *game) itemUnder(cell grid.Point) item {
	switch {
	case cell == g.prize:
		return g.prizeItem
	case len(g.rules.loot) > 0:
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
	for _, it := range g.rules.loot {
		roll -= itemKinds[it].percent
		if roll < 0 {
			return it
		}
	}
	return noItem
}

// with returns the gear after an item is picked up.
func (e gear) with(it item) gear {
	switch it {
	case itemBomb:
		e.bombs = min(e.bombs+1, mostBombs)
	case itemFire:
		e.reach = min(e.reach+1, mostReach)
	case itemFast:
		e.stride = max(e.stride-strideGain, fastestStride)
	case itemKick:
		e.kick = true
	case itemThru:
		e.thru = true
	case itemZap:
		e.zap = true
	case itemSafe:
		e.shield = true
	case itemGlove:
		e.glove = true
	}
	return e
}

func (g *game) collect(p *player, cues *engine.Cues) {
	it := g.items.At(p.cell())
	g.items.Set(p.cell(), noItem)
	switch it {
	case noItem:
	case itemSkull:
		g.curse(p, slow+curse(g.rng.IntN(len(curseNames)-1)), g.tick+curseTicks, cues)
	case itemGem:
		p.tally.gems++
		g.award(p, gemPoints, p.pos)
		cues.PlayFor(p.seat, soundGem)
	default:
		g.equip(p, it, cues)
	}
}

func (g *game) equip(p *player, it item, cues *engine.Cues) {
	for seat := range g.players {
		// A partner who has yet to join gets it too.
		if seat == p.seat || g.rules.cooperative {
			g.players[seat].gear = g.players[seat].gear.with(it)
		}
	}
	p.found, p.foundAt = it, g.tick
	p.held[it]++
	p.tally.items++
	p.Score += itemPoints
	cues.PlayFor(p.seat, soundItem)
}

// hides reports whether a brick, whole or crumbling, has the exit or the item under it.
func (g *game) hides(cell grid.Point) bool {
	return g.isSoft(cell) && !g.isFloor(cell) && (cell == g.exit || cell == g.prize)
}

// prizeLeft reports whether a stage's item has yet to be taken.
func (g *game) prizeLeft() bool { return g.hides(g.prize) || g.items.At(g.prize) != noItem }
