package pacman

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// Bot implements [engine.Game].
func (g *game) Bot(_ int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	b := &bot{game: g, rng: rng}
	switch skill {
	case engine.Easy:
		b.decide = b.greedy
	case engine.Normal:
		b.decide = b.wary
	default:
		b.decide = (&forecaster{bot: b}).decide
	}
	return b
}

// bot picks a direction each time the player enters a cell. The skills differ
// in how: bot_easy.go, bot_normal.go and bot_hard.go.
type bot struct {
	game   *game
	rng    *rand.Rand
	decide func() grid.Dir

	decided bool
	cell    grid.Point                       // the player's, when it last decided
	seen    [reactionTicks][ghostCount]ghost // by tick, round and round

	maze                  *maze // that the fields fit
	toGoal, danger, route *grid.Field
}

// Think implements [engine.Bot].
func (b *bot) Think() engine.Input {
	g := b.game
	if g.phase != playing {
		b.decided = false
		return engine.Input{}
	}
	b.look()
	cell := g.player.pos.Cell()
	if b.decided && cell == b.cell && !g.player.stopped(g.maze) {
		return engine.Input{}
	}
	b.decided, b.cell = true, cell
	return engine.Input{Press: b.decide()}
}

// look notes where the ghosts are, and gets ready for a new maze.
func (b *bot) look() {
	g := b.game
	if b.maze == nil || b.maze.size != g.maze.size {
		b.toGoal, b.danger, b.route = grid.NewField(g.maze.size), grid.NewField(g.maze.size), grid.NewField(g.maze.size)
	}
	b.maze = g.maze
	b.seen[g.tick%reactionTicks] = g.ghosts
	if !b.decided { // a freeze has given it time to take everything in
		for i := range b.seen {
			b.seen[i] = g.ghosts
		}
	}
}

// findGoal measures the way to the nearest dot into b.toGoal, for the cells up
// to some steps from the player. It looks no farther than it must, so that a
// huge maze costs no more than a small one.
func (b *bot) findGoal(around int) {
	z := b.maze
	for limit := 2; ; limit *= 3 {
		b.route.Spread(z.open, limit, b.cell)
		for _, cell := range b.route.Reached() {
			if b.game.food.At(cell) != nothing {
				b.toGoal.Spread(z.open, b.route.At(cell)+around, cell)
				return
			}
		}
	}
}

// findDanger measures the steps from the deadly ones among some ghosts into
// b.danger, up to a limit.
func (b *bot) findDanger(ghosts *[ghostCount]ghost, limit int) {
	g := b.game
	var cells [ghostCount]grid.Point
	deadly := cells[:0]
	for i := range ghosts {
		switch gh := &ghosts[i]; {
		case gh.frightened && g.fright > second/2:
		case gh.errand == roaming:
			deadly = append(deadly, gh.Pos.Cell())
		case gh.errand == leaving:
			deadly = append(deadly, b.maze.porch.Cell())
		}
	}
	b.danger.Spread(b.maze.open, limit, deadly...)
}
