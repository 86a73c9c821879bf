package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	bossReach     = grid.Unit * 5 / 4 // it hurts a player who is nearer than this on both axes
	bossMargin    = 2                 // cells from the edge to its centre, at the least
	bossReelTicks = 2 * engine.Second // after a hit, in which it takes no other
	bossDeadTicks = 2 * engine.Second
	strikeTicks   = flameTicks

	icicleReach    = 4 // cells each way from the player
	robotBombs     = 3 // and one more once the robot is half dead
	thrownReach    = 3
	thrownScatter  = 3 // steps from the player
	robotFuseTicks = 2 * engine.Second

	bossHitPoints = 500
	bossPoints    = 5000
)

type bossKind uint8

const (
	noBoss bossKind = iota
	king            // leaps onto a player, and sheds a slime at every other hit
	owl             // raises icicles along a player's row and column
	robot           // throws bombs
)

var bossKinds = [...]struct {
	name, advice string
	picture      stage.Picture
	hits         int
	speed        int // in thousandths of a cell a second

	prowlTicks, warnTicks int // at a pace of 100 %
}{
	king:  {name: "THE SLIME KING", advice: "It leaps to where you stand", picture: "king", hits: 6, prowlTicks: 160, warnTicks: 80},
	owl:   {name: "THE FROST OWL", advice: "Its icicles seek your row and column", picture: "owl", hits: 9, speed: 1200, prowlTicks: 170, warnTicks: 90},
	robot: {name: "THE ROBOT", advice: "It has bombs of its own", picture: "robot", hits: 12, speed: 1300, prowlTicks: 190, warnTicks: 70},
}

// bossAct is where a boss is in its cycle.
type bossAct uint8

const (
	prowling bossAct = iota
	warning          // the cells that it will strike are marked
	striking
)

// boss is a monster three cells wide, which goes over pillars and bricks.
type boss struct {
	kind     bossKind
	pos      grid.Pos
	hitsLeft int
	hitAt    int

	act      bossAct
	actUntil int
	marks    grid.Grid[bool]
	home     grid.Point
	target   grid.Point // of its strike
}

func (b *boss) alive() bool { return b.hitsLeft > 0 }

// airborne reports whether the king is in mid-leap, where nothing touches it.
func (b *boss) airborne() bool { return b.kind == king && b.act == warning }

// under reports whether a cell is one of the nine under a boss centred on another.
func under(center, cell grid.Point) bool {
	off := cell.Sub(center)
	return max(off.X, -off.X, off.Y, -off.Y) <= 1
}

func (b *boss) touches(pos grid.Pos) bool {
	if !b.alive() || b.airborne() {
		return false
	}
	off := grid.Point(pos).Sub(grid.Point(b.pos))
	struck := b.act == striking && b.kind != robot && b.marks.At(pos.Cell())
	return struck || max(off.X, -off.X, off.Y, -off.Y) < bossReach
}

func (g *game) addBoss(kind bossKind, cell grid.Point) {
	b := &g.boss
	b.kind, b.hitsLeft, b.home, b.pos = kind, bossKinds[kind].hits, cell, cell.Center()
	b.actUntil = g.tick + 5*engine.Second
}

// slowed returns a delay as the difficulty and the world make it.
func (g *game) slowed(ticks int) int { return ticks * 100 / g.pace() }

func (g *game) moveBoss(cues *engine.Cues) {
	b := &g.boss
	if !b.alive() {
		return
	}
	switch {
	case g.tick >= b.actUntil:
		g.nextAct(b, cues)
	case b.airborne():
		b.pos = b.pos.Move(grid.Right, (b.target.Center().X-b.pos.X)/(b.actUntil-g.tick))
		b.pos = b.pos.Move(grid.Down, (b.target.Center().Y-b.pos.Y)/(b.actUntil-g.tick))
	case b.act == prowling && !g.bossStunned():
		goal, speed := g.withinMargin(g.bossAim(b)).Center(), g.paced(bossKinds[b.kind].speed)
		b.pos.X += min(max(goal.X-b.pos.X, -speed), speed)
		b.pos.Y += min(max(goal.Y-b.pos.Y, -speed), speed)
	}
	g.burnBoss(b, cues)
}

// bossAim returns the cell of the nearest player, or with none the boss's home.
func (g *game) bossAim(b *boss) grid.Point {
	if p := g.prey(b.pos.Cell()); p != nil {
		return p.cell()
	}
	return b.home
}

// withinMargin returns the nearest cell in which a boss fits.
func (g *game) withinMargin(cell grid.Point) grid.Point {
	return grid.Point{
		X: min(max(cell.X, bossMargin), g.size.X-1-bossMargin),
		Y: min(max(cell.Y, bossMargin), g.size.Y-1-bossMargin),
	}
}

func (g *game) nextAct(b *boss, cues *engine.Cues) {
	switch b.act {
	case prowling:
		b.act, b.actUntil = warning, g.tick+g.slowed(bossKinds[b.kind].warnTicks)
		g.markStrike(b)
		cues.Play(soundRoar)
	case warning:
		b.act, b.actUntil = striking, g.tick+strikeTicks
		g.strike(b)
		cues.Play(soundStrike)
	case striking:
		b.act, b.actUntil = prowling, g.tick+g.slowed(bossKinds[b.kind].prowlTicks)
		b.marks.Fill(false)
	}
}

func (g *game) markStrike(b *boss) {
	b.target = g.bossAim(b)
	switch b.kind {
	case king:
		b.target = g.withinMargin(b.target)
		for cell := range b.marks.All() {
			b.marks.Set(cell, under(b.target, cell) && g.isSoft(cell))
		}
	case owl:
		for cell := range b.marks.All() {
			b.marks.Set(cell, g.isFloor(cell) && g.covers(charge{cell: b.target, reach: icicleReach}, cell))
		}
	default:
		count := robotBombs
		if 2*b.hitsLeft <= bossKinds[robot].hits {
			count++
		}
		g.field.Spread(g.isFloor, thrownScatter, b.target)
		near := g.field.Reached()
		for range count {
			b.marks.Set(near[g.rng.IntN(len(near))], true)
		}
	}
}

func (g *game) strike(b *boss) {
	switch b.kind {
	case king:
		b.pos = b.target.Center()
		for i := range g.bombs {
			if under(b.target, g.bombs[i].cell) {
				g.bombs[i].cutFuse(g.tick)
			}
		}
	case robot:
		for cell, marked := range b.marks.All() {
			if marked && g.open(cell) {
				g.lay(robotBomb(cell, g.tick))
			}
		}
	default: // the owl's icicles stand on its marks
	}
}

func robotBomb(cell grid.Point, now int) bomb {
	return bomb{charge: charge{cell: cell, reach: thrownReach}, owner: nobody, laidAt: now, due: now + robotFuseTicks}
}

// bossStunned holds for the first part of reeling, in which the boss stands still.
func (g *game) bossStunned() bool { return g.bossReeling() && g.tick < g.boss.hitAt+strikeTicks }

func (g *game) bossReeling() bool {
	return g.boss.hitAt > 0 && g.tick < g.boss.hitAt+bossReelTicks
}

// burnBoss hurts the boss if a player's flame is under it.
func (g *game) burnBoss(b *boss, cues *engine.Cues) {
	if b.airborne() || g.bossReeling() {
		return
	}
	for i := range 9 {
		cell := b.pos.Cell().Add(grid.Point{X: i%3 - 1, Y: i/3 - 1})
		owner := g.flames.At(cell).owner
		if g.burning(cell) && owner != nobody {
			g.hitBoss(b, &g.players[owner], cues)
			return
		}
	}
}

func (g *game) hitBoss(b *boss, by *player, cues *engine.Cues) {
	b.hitsLeft--
	b.hitAt = g.tick
	by.tally.bossHits++
	if b.alive() {
		g.award(by, bossHitPoints, b.pos)
		cues.Play(soundClang)
		if b.kind == king && b.hitsLeft%2 == 1 {
			g.shedSlime(b)
		}
		return
	}
	by.Kills++
	g.award(by, bossPoints, b.pos)
	b.marks.Fill(false)
	for m := range g.livingMonsters() {
		m.hitsLeft, m.hitAt = 0, g.tick
	}
	if g.sharedLives > 0 {
		g.sharedLives++
	}
	cues.Play(soundBossDown)
}

// shedSlime lets a slime out on the nearest floor that is not in flames.
func (g *game) shedSlime(b *boss) {
	g.field.Spread(func(cell grid.Point) bool { return !g.onEdge(cell) }, bossMargin, b.pos.Cell())
	for _, cell := range g.field.Reached() {
		if g.open(cell) && !g.burning(cell) && !g.occupied(cell) {
			g.addMonster(slime, cell)
			return
		}
	}
}
