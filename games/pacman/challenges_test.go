package pacman

import (
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), solveChallenge) }

// puzzleRoutes solve the challenges that need a plan, as the cells to head for in turn.
var puzzleRoutes = map[string][]grid.Point{
	aboardChallenge: {
		at(6, 7), at(12, 4), at(13, 1), at(1, 1), at(1, 9), at(10, 12), at(17, 12), at(22, 7),
		at(17, 4), at(16, 1), at(26, 1), at(26, 9), at(13, 9), at(26, 9), at(26, 1), at(16, 1),
	},
	tiptoeChallenge: {
		at(11, 12), at(3, 4), at(1, 1), at(3, 8), at(16, 12), at(24, 4), at(26, 1), at(24, 8), at(14, 8), at(12, 6),
		at(12, 1), at(15, 1), at(15, 6), at(15, 4), at(24, 4), at(24, 8), at(14, 6), at(12, 4), at(8, 4),
	},
	breakoutChallenge: {at(8, 8), at(1, 1), at(14, 4), at(26, 1), at(20, 8), at(14, 8), at(22, 13)},
	knotChallenge: {
		at(25, 11), at(25, 1), at(2, 1), at(2, 8), at(8, 8), at(8, 1), at(19, 1), at(19, 8), at(8, 8), at(2, 8), at(2, 4),
		at(25, 4), at(25, 8), at(19, 8),
	},
}

// solveChallenge does what the hard bot never would by itself: wait by a pellet, or follow a plan.
func solveChallenge(name string, game engine.Game, rng *rand.Rand) engine.Bot {
	switch {
	case name == fourChallenge:
		return waitForRed(game, game.Bot(0, engine.Hard, rng))
	case puzzleRoutes[name] != nil:
		return followRoute(shared(game), puzzleRoutes[name])
	}
	return nil
}

// followRoute takes the shortest way to each cell, and drops a bomb when in danger.
func followRoute(g *game, route []grid.Point) conform.Keys {
	way := grid.NewField(g.maze.size)
	return func() engine.Input {
		cell := g.players[0].pos.Cell()
		if cell == route[0] && len(route) > 1 {
			route = route[1:]
		}
		way.Spread(g.maze.open, grid.Unreached, route[0])
		return engine.Input{Press: way.Downhill(cell), Action: g.slowed > 0}
	}
}

func waitForRed(e engine.Game, then engine.Bot) conform.Keys {
	g := shared(e)
	return func() engine.Input {
		if g.tallies[0].pellets == 0 && g.ghosts[red].Pos.Cell().Manhattan(g.maze.start) > 7 {
			return engine.Input{Press: grid.Left}
		}
		return then.Think()
	}
}
