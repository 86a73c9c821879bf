package bomber

import (
	"cmp"
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const seats = 4

// mode is the set of rules being played. Each has a file named mode_*.go.
type mode uint8

const (
	survival mode = iota
	battle
	quest
)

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

// game is one match. Its timers hold the tick at which something happens.
type game struct {
	arena
	rng        *rand.Rand
	mode       mode
	difficulty engine.Skill
	challenge  *challenge // or nil

	kit.PhaseTimer[phase]
	tick   int
	round  int
	played int // ticks of play in this round

	players   [seats]player
	bombs     []bomb
	mined     grid.Grid[bool] // where the bombs are
	flames    grid.Grid[flame]
	brokenAt  grid.Grid[int] // when a cell's brick last fell
	crumbling []grid.Point   // the rubble, oldest first
	items     grid.Grid[item]
	field     *grid.Field // for any search of the rules, and valid until the next

	regrowth regrowth // in survival

	// In battle.
	spiral      spiral
	roundsToWin int
	winner      int // the seat that stood last in the round just over, or nobody

	quest questState

	popups  kit.Popups
	records []engine.SeatStatus
}

func newGame(setup engine.Setup) *game {
	g := &game{rng: setup.Rand(), difficulty: setup.Difficulty, records: make([]engine.SeatStatus, seats)}
	g.challenge = challengeNamed(setup.Challenge)
	for seat := range g.players {
		g.players[seat].seat, g.players[seat].team = seat, seat
	}
	switch setup.Mode {
	case modeQuest:
		g.mode = quest
		g.beginQuest(cmp.Or(setup.Stage, 1))
	case modeBattle:
		g.mode = battle
		g.useArena(newArena(setup.Maps[0]))
		g.beginBattle(setup)
	default:
		g.useArena(newArena(setup.Maps[0]))
		g.regrowth = newRegrowth(&g.arena)
	}
	g.startRound()
	return g
}

// useArena makes the grids that lie over an arena.
func (g *game) useArena(a arena) {
	g.arena = a
	g.bombs = make([]bomb, 0, seats*mostBombs)
	g.mined = grid.New[bool](a.size)
	g.flames = grid.New[flame](a.size)
	g.brokenAt = grid.New[int](a.size)
	g.items = grid.New[item](a.size)
	g.field = grid.NewField(a.size)
}

func (g *game) startRound() {
	g.round++
	g.played, g.spiral.fallen = 0, 0
	g.items.Fill(noItem)
	if g.mode == quest {
		g.loadStage()
	} else {
		g.rebuild()
	}
	for p := range g.seated() {
		g.spawn(p)
	}
	g.Enter(ready)
}

// endRound stops play, and clears away the bombs.
func (g *game) endRound() {
	g.Enter(roundOver)
	g.removeBombs(func(*bomb) bool { return true })
}

// Update advances the game by one tick.
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	if g.Phase == matchOver {
		return
	}
	// A newcomer starts afresh, so a round's result must stand before one is let in.
	if g.Phase < roundOver {
		for seat := range g.records {
			g.occupy(&g.players[seat], inputs[seat])
		}
	}
	g.clearRubble()
	switch {
	case g.Phase == ready:
		g.getReady(inputs, cues)
	case g.Phase == playing:
		g.play(inputs, cues)
	case g.Phase == ending:
		g.playEnding(inputs)
	case g.mode == quest:
		g.leaveStage(cues)
	default:
		g.celebrate()
	}
	g.updateRecords()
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

func (g *game) play(inputs []engine.Input, cues *engine.Cues) {
	g.played++
	// All bombs are down before anyone walks, so that no seat has an edge.
	for p := range g.living() {
		p.tally.ticksAlive++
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
	switch g.mode {
	case survival:
		g.respawnPlayers(cues)
		g.regrow(cues)
	case battle:
		g.dropBlocks(cues)
		g.judgeRound(cues)
	case quest:
		g.playStage(cues)
	}
}

// updateRecords brings the seats' records up to date for Status.
func (g *game) updateRecords() {
	if g.mode == survival {
		g.markLeaders()
	}
	for seat := range g.records {
		p := &g.players[seat]
		p.Benched = g.benched(p)
		g.records[seat] = p.SeatStatus
	}
}

// Status reports how the game stands.
func (g *game) Status() engine.Status {
	return engine.Status{
		Over:   g.Phase == matchOver,
		Level:  g.round,
		Closed: g.Phase >= roundOver || g.mode == battle && g.Phase == playing,
		Hush:   g.Phase != playing,
		Seats:  g.records,
	}
}

// Bot returns a player for a seat.
func (g *game) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if skill == engine.Easy && g.mode != quest {
		return &easyBot{g: g, me: &g.players[seat], rng: rng}
	}
	return newPlanner(g, seat, skill, rng)
}
