package bomber

import (
	"math/rand/v2"
	"slices"

	"arcade/engine/grid"
)

// This file is what a planning bot makes of the quest's monsters: where they
// could get to, and whether a bomb is likely to catch one.

const (
	menaceSlack = 4 // ticks allowed for rounding, and for the order of a tick's events
	guesses     = 8 // walks imagined for each monster
	goodOdds    = 2 // of which so many must end in the flames
)

// menace holds, for each cell, the steps at which a monster could be there.
type menace struct {
	g     *game
	cells grid.Grid[steps]
	field *grid.Field
}

func newMenace(g *game) *menace {
	return &menace{g: g, cells: grid.New[steps](g.room), field: grid.NewField(g.room)}
}

// reckon assumes the worst of every monster for some ticks, among some bombs.
func (m *menace) reckon(f *forecast, bombs []bomb, ticks int) {
	m.cells.Fill(0)
	for monster := range m.g.livingMonsters() {
		m.addMonster(f, monster, bombs, m.g.tick+ticks)
	}
	if m.g.boss.alive() {
		m.addBoss(f, &m.g.boss, m.g.tick+ticks)
	}
}

// add notes that a cell is deadly between two ticks. The walker is alive now,
// so the present step never is.
func (m *menace) add(f *forecast, cell grid.Point, first, last int) {
	if first <= last {
		m.cells.Set(cell, m.cells.At(cell)|f.between(first-menaceSlack, last)&^1)
	}
}

func (m *menace) addMonster(f *forecast, monster *monster, bombs []bomb, until int) {
	g, here := m.g, monster.cell()
	admits := func(cell grid.Point) bool {
		barred := monster.kind != toad && slices.ContainsFunc(bombs, func(b bomb) bool { return b.cell == cell })
		return g.treads(monster, cell) && !barred
	}
	start, speed := max(monster.restUntil, g.tick), g.speedOf(monster)
	if monster.kind == crab && len(bombs) > 0 { // a hit would speed it up
		speed = g.paced(monster.species().rousedSpeed)
	}
	reaches := func(cell grid.Point, distance int) {
		if distance < touchReach {
			m.add(f, cell, g.tick, until)
		} else {
			m.add(f, cell, start+(distance-touchReach)/speed, until)
		}
	}
	if monster.kind == boar && monster.roused { // it can only go straight on
		for cell := here; cell == here || admits(cell); cell = cell.Step(monster.Dir) {
			reaches(cell, grid.Point(monster.Pos).Manhattan(grid.Point(cell.Center())))
		}
		return
	}
	// It may have gone some way toward any neighbour.
	lead := grid.Point(monster.Pos).Manhattan(grid.Point(here.Center()))
	m.field.Spread(admits, (until-start)*speed/grid.Unit+2, here)
	for _, cell := range m.field.Reached() {
		reaches(cell, m.field.At(cell)*grid.Unit-lead)
	}
}

func (m *menace) addBoss(f *forecast, b *boss, until int) {
	g := m.g
	pos, from, speed := b.pos, g.tick, g.paced(bossKinds[b.kind].speed)
	if b.airborne() {
		pos, from = b.target.Center(), b.actUntil
	}
	strikesAt := b.actUntil
	if b.act == striking {
		strikesAt -= strikeTicks
	}
	for cell, marked := range b.marks.All() {
		if marked && b.kind != robot {
			m.add(f, cell, strikesAt, strikesAt+strikeTicks)
		}
		off := grid.Point(cell.Center()).Sub(grid.Point(pos))
		gap := max(off.X, -off.X, off.Y, -off.Y) - bossReach
		if gap < 0 {
			m.add(f, cell, from, max(until, from))
		} else if speed > 0 {
			m.add(f, cell, from+gap/speed, until)
		}
	}
}

// heedMonsters cuts the lifetime of each move to what the monsters could leave of it.
func (b *planner) heedMonsters(moves []move) {
	b.menace.reckon(&b.forecast, b.seen, b.dread)
	b.forecast.menace = b.menace.cells
	for i := range moves {
		m := &moves[i]
		if m.lifetime > 0 {
			b.search.run(&b.forecast, b.me.cell(), m.dir, firstShelter)
			m.lifetime = b.search.lifetime()
		}
	}
	b.forecast.menace = grid.Grid[steps]{}
}

// seeThrows adds to the bombs seen those that the robot is about to throw.
func (b *planner) seeThrows() {
	boss := &b.g.boss
	if boss.kind != robot || boss.act != warning {
		return
	}
	for cell, marked := range boss.marks.All() {
		if marked {
			b.seen = append(b.seen, robotBomb(cell, boss.actUntil))
		}
	}
}

// catchesMonster reports whether a bomb has fair odds of hurting a monster or the boss.
func (b *planner) catchesMonster(mine bomb) bool {
	g := b.g
	boss := &g.boss
	if boss.alive() && boss.pos.Cell().Manhattan(mine.cell) <= mine.reach+2 || boss.airborne() && under(boss.target, mine.cell) {
		return true
	}
	hits := 0
	for m := range g.livingMonsters() {
		if m.cell().Manhattan(mine.cell) > mine.reach+2 {
			continue
		}
		for range guesses {
			if imagineHit(g, *m, mine, b.rng) {
				hits++
			}
		}
	}
	return hits >= goodOdds
}

// imagineHit lets a copy of a monster wander until a bomb has burnt out, and
// reports whether it was in the flames.
func imagineHit(g *game, m monster, mine bomb, rng *rand.Rand) bool {
	cell, heading := m.cell(), m.Dir
	stride := grid.Unit / g.speedOf(&m)
	for leavesAt := max(m.restUntil, g.tick) + stride/2; ; leavesAt += stride {
		if leavesAt >= mine.laidAt+fuseTicks && g.covers(mine.charge, cell) {
			return true
		}
		if leavesAt >= mine.laidAt+fuseTicks+flameTicks {
			return false
		}
		way := wander(rng, heading, func(dir grid.Dir) bool {
			return cell.Step(dir) != mine.cell && g.admits(&m, cell.Step(dir))
		})
		if way != grid.None {
			cell, heading = cell.Step(way), way
		}
	}
}

// surveyStage adds what a stage holds to a bot's quarry: the monsters, then the item,
// then the exit. Of what the bricks hide it knows only which ones glint.
func (o *goals) surveyStage() {
	g := o.g
	if !g.exitOpen {
		for m := range g.livingMonsters() {
			if m.kind != hunter {
				o.quarry = append(o.quarry, m.cell())
			}
		}
		if g.boss.alive() {
			o.quarry = append(o.quarry[:0], g.boss.pos.Cell())
		}
		return
	}
	for _, cell := range [...]grid.Point{g.prize, g.exit} {
		if g.hides(cell) || g.items.At(cell) != noItem {
			o.quarry = append(o.quarry, cell)
		}
	}
	if o.leaving() {
		o.quarry = append(o.quarry[:0], g.exit)
	}
}

// leaving reports whether it is time to walk out of a stage.
func (o *goals) leaving() bool {
	g := o.g
	return g.exitOpen && g.isFloor(g.exit) && (!g.prizeLeft() || g.ticksLeft() < hunterTicks)
}
