package bomber

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const seats = 4

// phase is the stage that a round is in. Survival is one round without an end.
type phase uint8

const (
	ready phase = iota
	playing
	roundOver
	matchOver
)

// game is one match. Its timers hold the tick at which something happens.
type game struct {
	arena
	rng    *rand.Rand
	battle bool

	kit.PhaseTimer[phase]
	tick  int
	round int

	players   [seats]player
	bombs     []bomb
	mined     grid.Grid[bool] // where the bombs are
	flames    grid.Grid[flame]
	brokenAt  grid.Grid[int] // when a cell's brick last fell
	crumbling []grid.Point   // the rubble, oldest first
	items     grid.Grid[item]

	regrowth regrowth // in survival
	spiral   spiral   // in battle
	winner   int      // of the round just over, or nobody
	played   int      // ticks of play in this round

	popups  kit.Popups
	records [seats]engine.SeatStatus
}

func newGame(setup engine.Setup) *game {
	a := newArena(setup.Maps[0])
	g := &game{
		arena:    a,
		rng:      setup.Rand(),
		battle:   setup.Mode == modeBattle,
		bombs:    make([]bomb, 0, seats*mostBombs),
		mined:    grid.New[bool](a.size),
		flames:   grid.New[flame](a.size),
		brokenAt: grid.New[int](a.size),
		items:    grid.New[item](a.size),
	}
	if g.battle {
		g.spiral = newSpiral(&g.arena)
	} else {
		g.regrowth = newRegrowth(&g.arena)
	}
	for seat := range g.players {
		g.players[seat].seat = seat
	}
	g.startRound()
	return g
}

func (g *game) startRound() {
	g.round++
	g.played, g.spiral.fallen = 0, 0
	g.rebuild()
	g.items.Fill(noItem)
	for seat := range g.players {
		g.spawn(&g.players[seat])
	}
	g.Enter(ready)
}

// Update advances the game by one tick.
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	if g.Phase == matchOver {
		return
	}
	// A newcomer starts afresh, so a round's result must stand before one is let in.
	if g.Phase != roundOver {
		for seat := range g.players {
			g.occupy(&g.players[seat], inputs[seat])
		}
	}
	g.clearRubble()
	switch g.Phase {
	case ready:
		g.getReady(inputs, cues)
	case playing:
		g.play(inputs, cues)
	default:
		g.celebrate()
	}
	g.report()
}

func (g *game) getReady(inputs []engine.Input, cues *engine.Cues) {
	for seat := range g.players {
		g.players[seat].legs.listen(inputs[seat])
	}
	switch g.PhaseAge {
	case 1:
		cues.Play(soundReady)
	case kit.ReadyTicks:
		g.Enter(playing)
	}
}

func (g *game) play(inputs []engine.Input, cues *engine.Cues) {
	g.played++
	// All bombs are down before anyone walks, so that no seat has an edge.
	for p := range g.living() {
		if inputs[p.seat].Action {
			g.act(p, cues)
		}
	}
	for p := range g.living() {
		g.walk(p, inputs[p.seat], cues)
		g.collect(p, cues)
	}
	g.slideBombs()
	g.explodeBombs(cues)
	g.burnPlayers(cues)
	if g.battle {
		g.dropBlocks(cues)
		g.judgeRound(cues)
	} else {
		g.respawnPlayers(cues)
		g.regrow(cues)
	}
}

// report brings the seats' records up to date for Status.
func (g *game) report() {
	if !g.battle {
		g.markLeaders()
	}
	for seat := range g.players {
		g.records[seat] = g.players[seat].SeatStatus
	}
}

// Status reports how the game stands.
func (g *game) Status() engine.Status {
	return engine.Status{
		Over:   g.Phase == matchOver,
		Level:  g.round,
		Closed: g.battle && g.Phase != ready,
		Hush:   g.Phase != playing,
		Seats:  g.records[:],
	}
}

// Bot returns a player for a seat.
func (g *game) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if skill == engine.Easy {
		return &easyBot{g: g, me: &g.players[seat], rng: rng}
	}
	return newPlanner(g, seat, skill, rng)
}
