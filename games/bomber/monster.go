package bomber

import (
	"iter"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	mostMonsters = 16
	touchReach   = grid.Unit * 2 / 3 // a monster hurts a player who is nearer than this
	reelTicks    = engine.Second     // a monster that outlives a hit stands, and takes no other
	puffTicks    = 30                // a dead one shows as smoke
)

// pacePercent is how fast monsters and bosses are in the first world, at each
// difficulty. Each later world adds worldPacePercent.
var pacePercent = [...]int{engine.Easy: 65, engine.Normal: 90, engine.Hard: 120}

const worldPacePercent = 15

type monsterKind uint8

const (
	slime monsterKind = iota
	boar
	ghost
	hare
	crab
	toad
	hunter
)

// species is what all monsters of a kind share. How each finds its way is in
// monster_steer.go.
type species struct {
	char          byte // in a stage's rows
	name          string
	meaning       string // in the help
	picture       stage.Picture
	rousedPicture stage.Picture

	speed, rousedSpeed int // in thousandths of a cell a second
	hits               int
	points             int
	crossesBricks      bool
}

var monsterKinds = [...]species{
	slime: {
		char: 's', name: "A SLIME", meaning: "slime: wanders", picture: "slime",
		speed: 1500, hits: 1, points: 100,
	},
	boar: {
		char: 'b', name: "A BOAR", meaning: "boar: charges", picture: "boar", rousedPicture: "boar/roused",
		speed: 1600, rousedSpeed: 4600, hits: 1, points: 200,
	},
	ghost: {
		char: 'g', name: "A GHOST", meaning: "ghost: crosses bricks", picture: "ghost",
		speed: 1200, hits: 1, points: 400, crossesBricks: true,
	},
	hare: {
		char: 'h', name: "A HARE", meaning: "hare: flees bombs", picture: "hare", rousedPicture: "hare/roused",
		speed: 2000, rousedSpeed: 3200, hits: 1, points: 500,
	},
	crab: {
		char: 'c', name: "A CRAB", meaning: "crab: takes two hits", picture: "crab", rousedPicture: "crab/roused",
		speed: 1400, rousedSpeed: 2500, hits: 2, points: 600,
	},
	toad: {
		char: 't', name: "A TOAD", meaning: "toad: eats a bomb", picture: "toad", rousedPicture: "toad/roused",
		speed: 1800, hits: 1, points: 800,
	},
	hunter: {
		name: "A HUNTER", meaning: "hunter: tracks you", picture: "hunter",
		speed: 2800, hits: 1, crossesBricks: true, // and no points, or waiting would pay
	},
}

func monsterOf(char byte) (monsterKind, bool) {
	kind := slices.IndexFunc(monsterKinds[:], func(s species) bool { return s.char == char })
	return monsterKind(kind), kind >= 0
}

type monster struct {
	grid.Mover
	kind      monsterKind
	hitsLeft  int
	hitAt     int
	roused    bool // a boar charges, a hare bolts, a crab has lost its helmet, a toad is full
	restUntil int  // it stands still before this tick
}

func (m *monster) cell() grid.Point { return m.Pos.Cell() }

func (m *monster) species() *species { return &monsterKinds[m.kind] }

// addMonster lets a monster in. It stands for a moment, so that it can be seen.
func (g *game) addMonster(kind monsterKind, cell grid.Point) {
	g.monsters = append(g.monsters, monster{
		Mover: grid.Mover{Pos: cell.Center(), Dir: grid.Down},
		kind:  kind, hitsLeft: monsterKinds[kind].hits, restUntil: g.tick + engine.Second,
	})
}

func (g *game) livingMonsters() iter.Seq[*monster] {
	return func(yield func(*monster) bool) {
		for i := range g.monsters {
			m := &g.monsters[i]
			if m.hitsLeft > 0 && !yield(m) {
				return
			}
		}
	}
}

func (g *game) hasMonsters() bool { return len(g.monsters) > 0 || g.boss.alive() }

func (g *game) countMonsters(kind monsterKind) (count int) {
	for m := range g.livingMonsters() {
		if m.kind == kind {
			count++
		}
	}
	return count
}

func (g *game) pace() (percent int) {
	return pacePercent[g.difficulty] + (g.round-1)/stagesInWorld*worldPacePercent
}

// paced returns a speed as the difficulty and the world make it.
func (g *game) paced(speed int) int { return speed * g.pace() / 100 }

func (g *game) speedOf(m *monster) int {
	if m.roused {
		return g.paced(max(m.species().rousedSpeed, m.species().speed))
	}
	return g.paced(m.species().speed)
}

// treads reports whether a monster can walk on a cell's terrain.
func (g *game) treads(m *monster, cell grid.Point) bool {
	return g.isFloor(cell) || m.species().crossesBricks && g.isSoft(cell)
}

// admits reports whether a monster can step into a cell. Bombs bar all but a toad.
func (g *game) admits(m *monster, cell grid.Point) bool {
	return g.treads(m, cell) && (!g.mined.At(cell) || m.kind == toad)
}

func (g *game) moveMonsters(cues *engine.Cues) {
	g.monsters = slices.DeleteFunc(g.monsters, func(m monster) bool {
		return m.hitsLeft == 0 && g.tick >= m.hitAt+puffTicks
	})
	for m := range g.livingMonsters() {
		if g.tick >= m.restUntil {
			g.moveMonster(m, cues)
		}
		if g.burning(m.cell()) {
			g.hitMonster(m, g.flames.At(m.cell()).owner, cues)
		}
	}
}

func (g *game) moveMonster(m *monster, cues *engine.Cues) {
	leaving := toward(m.cell().Center(), m.Pos) == m.Dir
	if leaving && !g.admits(m, m.cell().Step(m.Dir)) { // a bomb has come between
		m.Dir = m.Dir.Opposite()
		m.roused = m.roused && m.kind != boar
	}
	m.Travel(g.speedOf(m), g.size, func(grid.Point) grid.Dir { return g.steer(m, cues) })
}

// hitMonster hurts a monster with the bomb of a seat, or of nobody.
func (g *game) hitMonster(m *monster, owner int, cues *engine.Cues) {
	if g.reeling(m) {
		return
	}
	m.hitsLeft--
	m.hitAt = g.tick
	if m.hitsLeft > 0 {
		m.roused, m.restUntil = true, g.tick+reelTicks
		cues.Play(soundClang)
		return
	}
	cues.Play(soundPop)
	if owner != nobody {
		g.players[owner].Kills++
		g.award(&g.players[owner], m.species().points, m.Pos)
	}
}

func (g *game) reeling(m *monster) bool { return m.hitAt > 0 && g.tick < m.hitAt+reelTicks }

// touchPlayers hurts those whom a monster or the boss has reached.
func (g *game) touchPlayers(cues *engine.Cues) {
	for p := range g.living() {
		if name, touched := g.toucher(p); touched {
			g.hurt(p, killer{seat: nobody, name: name}, cues)
		}
	}
}

func (g *game) toucher(p *player) (name string, touched bool) {
	for m := range g.livingMonsters() {
		if grid.Point(m.Pos).Manhattan(grid.Point(p.pos)) < touchReach {
			return m.species().name, true
		}
	}
	b := &g.boss
	return bossKinds[b.kind].name, b.touches(p.pos)
}

// prey returns the player nearest a cell of those who can be hurt, or nil. So
// nothing lies in wait for one who has just come back.
func (g *game) prey(from grid.Point) (nearest *player) {
	for p := range g.living() {
		if !g.invincible(p) && (nearest == nil || p.cell().Manhattan(from) < nearest.cell().Manhattan(from)) {
			nearest = p
		}
	}
	return nearest
}

// foesLeft counts the monsters that keep the exit shut, which hunters don't.
func (g *game) foesLeft() int {
	count := min(g.boss.hitsLeft, 1)
	for kind := range hunter {
		count += g.countMonsters(kind)
	}
	return count
}
