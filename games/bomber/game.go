package bomber

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const seats = 4

// phase is the part that a round is in. Survival is one round without an end,
// and each stage of the quest is a round.
type phase uint8

const (
	ready phase = iota
	playing
	roundOver
	ending // of a quest that is won
	matchOver
)

// game is the state that all modes share. It has room for all that an arena
// can hold, and what a mode does not use stays empty. Its timers hold the tick
// at which something happens.
type game struct {
	arena                 // of this round
	arenas     []arena    // of all rounds
	room       grid.Point // the size of the grids below, which any of them fits in
	rules      rules
	rng        *rand.Rand
	difficulty engine.Skill
	challenge  *challenge // or nil

	kit.PhaseTimer[phase]
	tick      int
	round     int
	played    int // ticks of play in this round
	timeLimit int // and how many its clock starts with
	winner    int // the seat that stood last in the round just over, or nobody

	players     [seats]player
	sharedLives int // that any death takes from, while there are some
	lostAt      int // when one of them was last lost

	bombs     []bomb
	flights   []flight        // the oldest first
	mined     grid.Grid[bool] // where the bombs are
	flames    grid.Grid[flame]
	brokenAt  grid.Grid[int]   // when a cell's brick last fell
	crumbling []grid.Point     // the rubble, oldest first
	sprouting grid.Grid[uint8] // how many blinking lines would put a brick in a cell
	items     grid.Grid[item]
	spiral    spiral
	field     *grid.Field // for any search of the rules, and valid until the next

	monsters  []monster
	boss      boss
	exit      grid.Point
	exitOpen  bool       // all that had to be killed is dead
	prize     grid.Point // the brick that hides prizeItem
	prizeItem item

	popups  kit.Popups
	chain   chain
	records []engine.SeatStatus
}

func newGame(setup engine.Setup, r rules, arenas []arena) *game {
	var room grid.Point
	for _, a := range arenas {
		room = grid.Point{X: max(room.X, a.size.X), Y: max(room.Y, a.size.Y)}
	}
	g := &game{
		arena: arenas[0], arenas: arenas, room: room,
		rules: r, rng: setup.Rand(), difficulty: setup.Difficulty, challenge: challengeNamed(setup.Challenge),
		winner: nobody, records: make([]engine.SeatStatus, seats),
		bombs: make([]bomb, 0, seats*mostBombs), mined: grid.New[bool](room), flames: grid.New[flame](room),
		brokenAt: grid.New[int](room), sprouting: grid.New[uint8](room), items: grid.New[item](room),
		flights: make([]flight, 0, mostFlights+seats*mostBombs), field: grid.NewField(room),
	}
	for seat := range g.players {
		g.players[seat] = player{seat: seat, team: seat, color: seatColors[seat], gear: r.gear}
	}
	return g
}

// startRound puts the players in their corners of an arena that is ready.
func (g *game) startRound() {
	g.round++
	g.played = 0
	g.items.Fill(noItem)
	for p := range g.seated() {
		g.spawn(p)
	}
	g.Enter(ready)
}

// endRound stops play, and clears away the bombs.
func (g *game) endRound() {
	g.Enter(roundOver)
	g.flights = g.flights[:0]
	g.removeBombs(func(*bomb) bool { return true })
}

// beginTick moves the clocks on, and lets in whoever has taken a seat.
func (g *game) beginTick(inputs []engine.Input) {
	g.tick++
	g.CountTick()
	// A newcomer starts afresh, so a round's result must stand before one is let in.
	if g.Phase < roundOver {
		for seat := range g.records {
			g.occupy(&g.players[seat], inputs[seat])
		}
	}
	g.clearRubble()
}

func (g *game) getReady(inputs []engine.Input, cues *engine.Cues) {
	for p := range g.living() {
		p.legs.listen(inputs[p.seat])
	}
	readyTicks := kit.ReadyTicks
	if g.challenge != nil {
		readyTicks = challengeReadyTicks
	}
	switch g.PhaseAge {
	case 1:
		cues.Play(soundReady)
	case readyTicks:
		g.Enter(playing)
	}
}

// play moves the players, the bombs and the flames on by a tick.
func (g *game) play(inputs []engine.Input, cues *engine.Cues) {
	g.played++
	// All bombs are down before anyone walks, so that no seat has an edge.
	for p := range g.living() {
		p.tally.countTick(g.surfaces.At(p.cell()))
		if inputs[p.seat].Action {
			g.act(p, cues)
		}
	}
	for p := range g.living() {
		g.walk(p, inputs[p.seat], cues)
		g.collect(p, cues)
	}
	g.workCurses(cues)
	g.landFlights(cues)
	g.slideBombs()
	g.carryBombs()
	g.explodeBombs(cues)
	g.burnPlayers(cues)
}

// ticksLeft returns what is left on the round's clock.
func (g *game) ticksLeft() int { return max(g.timeLimit-g.played, 0) }

// closed reports whether a round is under way that nobody can come into.
func (g *game) closed() bool { return g.rules.oneLife && g.Phase == playing }

// updateRecords brings the seats' records up to date for Status.
func (g *game) updateRecords() {
	for seat := range g.records {
		g.records[seat] = g.players[seat].SeatStatus
	}
}

// Status reports how the game stands.
func (g *game) Status() engine.Status {
	return engine.Status{
		Over:   g.Phase == matchOver,
		Level:  g.round,
		Closed: g.Phase >= roundOver || g.closed(),
		Hush:   g.Phase != playing,
		Seats:  g.records,
	}
}

// Bot returns a player for a seat. The easy bot is a rival, and of no use as a hero.
func (g *game) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if skill == engine.Easy && !g.rules.cooperative {
		return &easyBot{g: g, me: &g.players[seat], rng: rng}
	}
	return newPlanner(g, seat, skill, rng)
}
