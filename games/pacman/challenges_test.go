package pacman

import (
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), solveChallenge) }

// solveChallenge has the hard bot wait by the pellet, which it never would by itself.
func solveChallenge(name string, game engine.Game, rng *rand.Rand) engine.Bot {
	if name != fourChallenge {
		return nil
	}
	return waitForRed(game, game.Bot(0, engine.Hard, rng))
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
