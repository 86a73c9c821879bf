package pacman

import (
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestNewcomer(t *testing.T) {
	conform.Newcomer[sharer]{Seeds: 5, See: seeGhostsLate, AgainstClock: []string{rushMode.Name}}.Run(t, Spec())
}

// seeGhostsLate takes each ghost to have gone straight on, as far as a wall.
func seeGhostsLate(view *conform.LateView, present, past sharer, _ int) {
	now, then := present.shared(), past.shared()
	ghosts := then.ghosts
	for who := range ghosts {
		gh := &ghosts[who]
		if gh.errand != roaming {
			continue
		}
		distance := then.distance(then.ghostSpeed(gh), then.difficulty.ghostPace) * conform.SightDelay
		gh.Travel(distance, then.maze.size, func(at grid.Point) grid.Dir {
			if then.maze.leads(at, gh.Dir) {
				return gh.Dir
			}
			return grid.None
		})
	}
	conform.Believe(view, &now.ghosts, ghosts)
}
