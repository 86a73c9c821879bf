package bomber

import (
	"iter"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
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
	seat   int
	team   int // its own seat, unless it has joined another's
	color  stage.Color
	vacant bool
	wins   int // rounds
	tally  tally

	pos      grid.Pos
	face     grid.Dir
	walking  bool
	sliding  bool // on ice
	carried  bool // by a belt
	warpedAt int
	warpedTo grid.Point
	legs     legs
	gear     gear
	found    item // the last one picked up
	foundAt  int
	held     [len(itemKinds)]int // how many of each item it has

	curse                 curse
	cursedAt, cursedUntil int

	alive       bool
	riding      bool // on the rim, while dead
	arrivedAt   int  // when the figure, or its person, came into play
	safeUntil   int  // nothing but a falling block does harm before this tick
	sparedUntil int  // the end of the flames of a bomb that left it nowhere to hide
	diedAt      int
	killer      killer
}

// tally is what is counted of a player's turn, for the results and the lessons.
type tally struct {
	ticksAlive, ticksOnBelts, ticksOnIce int
	bombs                                int
	bricks                               int
	items                                int
	dodges                               int // bombs of their own outlived since the last death
	firings                              int // of ZAP
	bossHits                             int
	gems, kicks, throws                  int
	lobs                                 int // from the rim
	cursesPassed                         int
}

// countTick counts a tick of life on a surface.
func (t *tally) countTick(on surface) {
	t.ticksAlive++
	if on.ice {
		t.ticksOnIce++
	}
	if on.belt != grid.None {
		t.ticksOnBelts++
	}
}

func (t *tally) aliveStat() stage.Stat {
	return stage.Stat{Label: "TIME ALIVE", Kind: stage.Clock, Value: t.ticksAlive / engine.Second}
}

// killer is who or what a player last died of.
type killer struct {
	seat int    // whose bomb it was, or nobody
	name string // if it was nobody's
}

func (p *player) cell() grid.Point { return p.pos.Cell() }

// occupy hands a seat to whoever sent its input. A newcomer takes over the
// figure where it stands, and unless the round is closed gets a moment to find it.
func (g *game) occupy(p *player, in engine.Input) {
	changed := p.Occupy(in, survivalLives) || p.vacant != in.Vacant
	if !changed {
		return
	}
	wasVacant := p.vacant
	p.vacant, p.wins, p.tally = in.Vacant, 0, tally{}
	p.legs, p.arrivedAt = legs{}, g.tick
	switch {
	case p.vacant:
		p.alive, p.riding, p.diedAt = false, false, 0
	case wasVacant && !g.closed():
		g.spawn(p)
	}
	if g.Phase == playing && !g.closed() && p.Person != 0 {
		p.safeUntil = g.tick + invincibleTicks
	}
}

// place stands a player's figure in a cell, with nothing left of where it was.
func (g *game) place(p *player, cell grid.Point) {
	p.pos, p.face, p.legs, p.arrivedAt = cell.Center(), grid.Down, legs{}, g.tick
	p.walking, p.sliding, p.carried, p.riding = false, false, false, false
	p.curse, p.held = noCurse, [len(itemKinds)]int{}
}

// spawn puts a player in their corner.
func (g *game) spawn(p *player) {
	g.place(p, g.starts[p.seat])
	p.alive, p.safeUntil, p.sparedUntil = true, 0, 0
	if !g.rules.keepsGear {
		p.gear = g.rules.gear
	}
	p.gear.shield = p.gear.shield || g.rules.shielded
}

func (g *game) invincible(p *player) bool { return g.tick < max(p.safeUntil, p.sparedUntil) }

// seated yields the players whose seats are not vacant, in order.
func (g *game) seated() iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for seat := range g.players {
			if !g.players[seat].vacant && !yield(&g.players[seat]) {
				return
			}
		}
	}
}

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

// occupied reports whether anyone alive, or a monster, stands in a cell.
func (g *game) occupied(cell grid.Point) bool {
	for p := range g.living() {
		if p.cell() == cell {
			return true
		}
	}
	for m := range g.livingMonsters() {
		if m.cell() == cell {
			return true
		}
	}
	return false
}

func (g *game) burnPlayers(cues *engine.Cues) {
	for p := range g.living() {
		if g.burning(p.cell()) {
			g.hurt(p, killer{seat: g.flames.At(p.cell()).owner, name: "A STRAY BOMB"}, cues)
		}
	}
}

// hurt kills a player who is neither invincible nor shielded.
func (g *game) hurt(p *player, by killer, cues *engine.Cues) {
	switch {
	case g.invincible(p):
	case p.gear.shield:
		p.gear.shield, p.held[itemSafe], p.safeUntil = false, 0, g.tick+invincibleTicks
		cues.Play(soundShield)
	default:
		g.kill(p, by, cues)
	}
}

func (g *game) kill(p *player, by killer, cues *engine.Cues) {
	p.alive, p.diedAt, p.killer = false, g.tick, by
	p.Die()
	p.tally.dodges = 0
	cues.Play(soundDeath)
	if g.sharedLives > 0 {
		g.sharedLives--
		g.lostAt = g.tick
	}
	if g.rules.drops {
		g.dropItems(p)
	}
	if by.seat == p.seat {
		p.Suicides++
	}
	if by.seat != nobody {
		g.scoreDeath(p, by.seat, cues)
	}
}

// scoreDeath pays a victim's rivals for a death by the bomb of a seat.
func (g *game) scoreDeath(victim *player, owner int, cues *engine.Cues) {
	for p := range g.seated() {
		switch {
		case p.team == victim.team:
		case p.seat == owner:
			p.Kills++
			g.award(p, killPoints, victim.pos)
			cues.PlayFor(p.seat, soundKill)
		default:
			p.Score += bystanderPoints
		}
	}
}

// award gives a player points, and shows them above where they were won.
func (g *game) award(p *player, points int, at grid.Pos) {
	p.Score += points
	g.popups.Add(g.tick, at.Move(grid.Up, grid.Unit), points, p.color)
}

// hasMate reports whether a player's team has another member.
func (g *game) hasMate(p *player) bool {
	for other := range g.seated() {
		if other != p && other.team == p.team {
			return true
		}
	}
	return false
}
