package pacman

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// Bot implements [engine.Game].
func (g *game) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if skill == engine.Easy {
		return &greedyBot{scout: scout{game: g, seat: seat}}
	}
	return newForecastBot(scout{game: g, seat: seat}, foresights[skill], rng)
}

// steadyTicks must pass before a bot turns back again, or it would tremble
// between two ghosts as no hand could.
const steadyTicks = 12

// scout is what all bots do alike: decide once in each cell, and find the way
// to the nearest dot.
type scout struct {
	game *game
	seat int

	decided     bool
	cell        grid.Point // the player's, at the last decision
	trapped     bool       // every way looked fatal then
	steadyUntil int        // the tick from which it may turn back

	maze           *maze // that the fields were measured in
	toGoal, nearby *grid.Field
	goal           grid.Point
	reach          int // how far from the goal toGoal was measured
}

func (s *scout) player() *player { return &s.game.players[s.seat] }

// due reports whether it is time to pick a direction: when play starts, in a
// new cell, or at a wall.
func (s *scout) due() bool {
	g := s.game
	if g.Phase != playing {
		s.decided = false
		return false
	}
	cell := s.player().pos.Cell()
	if s.decided && cell == s.cell && !s.player().stopped(g.maze) {
		return false
	}
	s.decided, s.cell = true, cell
	return true
}

// bombIfTrapped is the input between two decisions.
func (s *scout) bombIfTrapped() engine.Input {
	return engine.Input{Action: s.trapped && s.game.slowed > 0}
}

// choose presses the direction that costs least.
func (s *scout) choose(turnBackCost, fatalCost int, cost func(grid.Dir) int) engine.Input {
	g := s.game
	back, barred := s.player().dir.Opposite(), grid.None
	if g.tick < s.steadyUntil {
		barred = back
	}
	ways := g.maze.exits(s.cell, barred)
	s.trapped = true
	best := cheapest(ways.all(), func(d grid.Dir) int {
		c := cost(d)
		s.trapped = s.trapped && c >= fatalCost
		if d == back {
			return c + turnBackCost
		}
		return c
	})
	if best == back {
		s.steadyUntil = g.tick + steadyTicks
	}
	return engine.Input{Press: best}
}

// A bot keeps a goal that is over farSteps away, until it has strayed by more
// than strayingSteps. Only a huge maze has such goals, and searching it is slow.
const farSteps, strayingSteps = 54, 30

// findGoal measures the way to the nearest dot into toGoal, for the cells up
// to some steps from the player. It looks no farther than it must, so a huge
// maze costs no more than a small one while there is food about.
func (s *scout) findGoal(around int) {
	z := s.game.maze
	if s.maze == nil || s.maze.size != z.size {
		s.toGoal, s.nearby = grid.NewField(z.size), grid.NewField(z.size)
	}
	steps := s.toGoal.At(s.cell)
	keepsGoal := s.maze == z && steps > farSteps && steps+around <= s.reach
	if keepsGoal && s.game.food.At(s.goal) != nothing {
		return
	}
	s.maze, s.goal = z, s.nearestFood()
	s.reach = s.nearby.At(s.goal) + around
	if s.nearby.At(s.goal) > farSteps {
		s.reach += strayingSteps
	}
	s.toGoal.Spread(z.open, s.reach, s.goal)
}

// nearestFood returns the bot's own cell if there is none.
func (s *scout) nearestFood() grid.Point {
	z := s.game.maze
	for limit := 2; limit < 3*z.size.X*z.size.Y; limit *= 3 {
		s.nearby.Spread(z.open, limit, s.cell)
		for _, cell := range s.nearby.Reached() {
			if s.wants(cell) && (limit > farSteps || !s.partnerIsNearer(cell)) {
				return cell
			}
		}
	}
	return s.cell
}

// wants reports whether a cell is worth going to.
func (s *scout) wants(cell grid.Point) bool {
	g, t := s.game, &s.game.trains[s.seat]
	if g.fright > 0 && len(t.followers) > 0 {
		return t.countIn(cell) > 0
	}
	if g.needsFruit && g.fruitShows() && s.cell.Manhattan(cell) > 1 {
		return g.fruitAt(cell)
	}
	return g.food.At(cell) != nothing || g.needsFruit && g.fruitAt(cell)
}

// partnerIsNearer keeps two players from going for the same dot.
func (s *scout) partnerIsNearer(cell grid.Point) bool {
	partner := &s.game.players[mostSeats-1-s.seat]
	return !partner.absent && partner.pos.Cell().Manhattan(cell) < s.cell.Manhattan(cell)
}
