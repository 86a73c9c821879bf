package bomber

import (
	"iter"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	killPoints      = 1000
	bystanderPoints = 10
	invincibleTicks = 2 * engine.Second
	nobody          = -1 // in place of a seat
)

// player is a seat and the figure that it steers.
type player struct {
	kit.Seat
	seat int
	wins int // rounds

	pos     grid.Pos
	face    grid.Dir
	walking bool
	legs    legs
	gear    gear
	found   item // the last one picked up
	foundAt int

	alive     bool
	arrivedAt int // when the figure, or its person, came into play
	safeUntil int // flames do no harm before this tick
	diedAt    int
}

func (p *player) cell() grid.Point { return p.pos.Cell() }

// occupy hands a seat to whoever sent its input. A newcomer takes over the
// figure where it stands, and in survival gets a moment to find it.
func (g *game) occupy(p *player, in engine.Input) {
	if !p.Occupy(in, survivalLives) {
		return
	}
	p.wins, p.legs, p.arrivedAt = 0, legs{}, g.tick
	if !g.battle && g.Phase == playing && p.Person != 0 {
		p.safeUntil = g.tick + invincibleTicks
	}
}

// spawn puts a player in their corner.
func (g *game) spawn(p *player) {
	p.pos, p.face, p.walking, p.legs = g.starts[p.seat].Center(), grid.Down, false, legs{}
	p.alive, p.arrivedAt, p.safeUntil = true, g.tick, 0
	p.gear = survivalGear
	if g.battle {
		p.gear = battleGear
	}
}

func (g *game) invincible(p *player) bool { return g.tick < p.safeUntil }

// living yields the players who are alive, in the order of their seats.
func (g *game) living() iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for seat := range g.players {
			if g.players[seat].alive && !yield(&g.players[seat]) {
				return
			}
		}
	}
}

// occupied reports whether anyone alive stands in a cell.
func (g *game) occupied(cell grid.Point) bool {
	for p := range g.living() {
		if p.cell() == cell {
			return true
		}
	}
	return false
}

func (g *game) burnPlayers(cues *engine.Cues) {
	for p := range g.living() {
		switch {
		case !g.burning(p.cell()) || g.invincible(p):
		case p.gear.shield:
			p.gear.shield, p.safeUntil = false, g.tick+invincibleTicks
			cues.Play(soundShield)
		default:
			g.kill(p, cues)
			g.scoreDeath(p, g.flames.At(p.cell()).owner, cues)
		}
	}
}

func (g *game) kill(p *player, cues *engine.Cues) {
	p.alive, p.diedAt = false, g.tick
	p.Die()
	cues.Play(soundDeath)
}

// scoreDeath pays for a death by the bomb of a seat.
func (g *game) scoreDeath(victim *player, owner int, cues *engine.Cues) {
	for seat := range g.players {
		p := &g.players[seat]
		switch {
		case p == victim && seat == owner:
			p.Suicides++
		case seat == owner:
			p.Kills++
			p.Score += killPoints
			g.popups.Add(g.tick, victim.pos.Move(grid.Up, grid.Unit), killPoints, seatColors[seat])
			cues.PlayFor(seat, soundKill)
		case p != victim:
			p.Score += bystanderPoints
		}
	}
}
