package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

var arcadeMode = kit.Mode{
	Mode: engine.Mode{
		Name: "arcade", About: "Four ghosts, each with a mind of its own", Seats: 1, Options: []engine.Option{noPellets},
		Medals: [3][3]int{{7900, 15000, 31000}, {4500, 9100, 18000}, {3800, 7600, 15000}},
		Help: []string{
			steeringHelp, pelletHelp,
			"Red follows you, pink heads you off, cyan takes the side away from red, and orange is shy up close. Tunnels slow them all.",
		},
	},
	New: func(setup engine.Setup) engine.Game { return newTour(setup, arcadeRules) },
}

var arcadeRules = rules{steer: (*world).headForTarget, hasTargets: true, redLeads: true, gulpTicks: second}

// In tiles.
const (
	pinkLead     = 4
	cyanLead     = 2
	orangeShyAt  = 8
	cornerInset  = 2 // a scatter target is this far in from the side
	cornerHeight = 4 // and the upper ones this far above the maze
)

func (w *world) headForTarget(gh *ghost, at grid.Point) grid.Dir {
	return w.pursue(gh, at, w.target(gh))
}

// pursue takes the exit that is nearest a target in a straight line, however
// far that is through the maze.
func (w *world) pursue(gh *ghost, at, target grid.Point) grid.Dir {
	ways := w.maze.exits(at, gh.Dir.Opposite())
	dirs := ways.all()
	if len(dirs) == 1 {
		return dirs[0]
	}
	if dirs[0] == grid.Up && w.maze.tiles.At(at) == noUp {
		dirs = dirs[1:]
	}
	return cheapest(dirs, func(d grid.Dir) int { return squaredDistance(at.Step(d), target) })
}

// target returns the tile that a ghost heads for. It may be off the maze.
func (w *world) target(gh *ghost) grid.Point {
	p := w.prey(gh)
	prey := p.pos.Cell()
	if w.scattering() && w.elroy(gh) == 0 {
		return w.maze.corner(gh.who)
	}
	switch gh.who {
	case pink:
		return p.ahead(pinkLead)
	case cyan:
		return p.ahead(cyanLead).Mul(2).Sub(w.ghosts[red].Pos.Cell())
	case orange:
		if squaredDistance(gh.Pos.Cell(), prey) < orangeShyAt*orangeShyAt {
			return w.maze.corner(orange)
		}
	}
	return prey
}

func (w *world) scattering() bool { return w.wave%2 == 0 }

// ahead returns a tile in front of the player. Facing up also shifts it left:
// a slip in the arcade machine that players have learned to rely on.
func (p *player) ahead(tiles int) grid.Point {
	lead := p.dir.Delta()
	if p.dir == grid.Up {
		lead = lead.Step(grid.Left)
	}
	return p.pos.Cell().Add(lead.Mul(tiles))
}

// corner returns a ghost's target during scatter.
func (z *maze) corner(who identity) grid.Point {
	right := z.size.X - 1
	return [ghostCount]grid.Point{
		red:    {X: right - cornerInset, Y: -cornerHeight},
		pink:   {X: cornerInset, Y: -cornerHeight},
		cyan:   {X: right, Y: z.size.Y},
		orange: {X: 0, Y: z.size.Y},
	}[who]
}

// elroy returns 1 or 2 for a red ghost that speeds up as the dots run out,
// and otherwise 0.
func (w *world) elroy(gh *ghost) int {
	if gh.who != red || !w.redLeads || w.house.shared && w.ghosts[orange].errand == waiting {
		return 0
	}
	dots := w.maze.scaled(w.level.elroyDots)
	switch {
	case w.dotsLeft <= dots/2:
		return 2
	case w.dotsLeft <= dots:
		return 1
	}
	return 0
}

func squaredDistance(a, b grid.Point) int {
	d := a.Sub(b)
	return d.X*d.X + d.Y*d.Y
}
