package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

var wanderMode = kit.Mode{
	Mode: engine.Mode{
		Name: "wander", About: "The gentle game: ghosts roam at random", Seats: 1, Options: []engine.Option{noPellets},
		Medals: [3][3]int{{23000, 36000, 57000}, {9200, 18000, 36000}, {5400, 10000, 21000}},
		Help: []string{
			steeringHelp, pelletHelp,
			"The ghosts don't hunt you. Each picks its way at random, and turns back only in a dead end. Tunnels slow them all.",
		},
	},
	New: func(setup engine.Setup) engine.Game { return newTour(setup, wanderRules) },
}

var wanderRules = rules{steer: (*world).wander, gulpTicks: longGulpTicks}

// wander is how a ghost steers in the wander mode, and in any mode while it is
// frightened: at random, and back only out of a dead end.
func (w *world) wander(gh *ghost, at grid.Point) grid.Dir {
	ways := w.maze.exits(at, gh.Dir.Opposite())
	if ways.count == 1 {
		return ways.dirs[0]
	}
	return ways.dirs[w.rng.IntN(ways.count)]
}
