package pacman

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	nearCells        = 6 // within which a ghost or a pellet is worth a hint
	turnsToLearn     = 6
	openingTicks     = 8 * second
	turnBacksToLearn = 2
	followersToLearn = 12
)

// addLessons offers the hints that matter now, the most urgent first.
func (t *tour) addLessons(s *stage.Stage) {
	done := &t.tallies[0]
	kit.Teach(s, "skip", "{action} skips the show", t.Phase == intermission, done.skipped)
	if t.teachBasics(s, 0) {
		kit.Teach(s, "fruit", "A fruit! It is a bonus, and won't stay long", t.fruitShows(), done.fruit > 0)
	}
}

func (r *rush) addLessons(s *stage.Stage, seat int) {
	done, followers := &r.tallies[seat], len(r.trains[seat].followers)
	if r.Phase == playing && !r.players[seat].absent {
		kit.Teach(s, "bomb", "Trapped? {action} drops a bomb", r.slowed > 0 && r.bombs > 0, done.bombs > 0)
		kit.Teach(s, "feast", "Turn back and eat your whole train!", r.fright > 0 && followers > 0, done.bestChain >= followersToLearn)
		kit.Teach(s, "train", "Keep moving, and don't cross your train", r.fright == 0 && followers > 0, followers >= followersToLearn)
	}
	if !r.teachBasics(s, seat) {
		return
	}
	kit.Teach(s, "sleepers", "Run over sleeping ghosts: they will follow you", r.pelletTrain > 0 && followers == 0, done.woken > 0)
	kit.Teach(s, "refill", "Eat the fruit to refill the other side", r.fruitShows(), done.fruit > 0)
	kit.Teach(s, "chain", "Reach another big dot to keep your chain", r.chain > 0 && r.chainTicks > 0 && r.fright == 0, done.carriedChain)
	kit.Teach(s, "halves", "Eat up one side of the maze to earn a fruit", !r.fruitShows(), done.fruit > 0)
}

// teachBasics offers the hints of every mode, and reports whether more may follow.
func (g *game) teachBasics(s *stage.Stage, seat int) bool {
	t, p := &g.tallies[seat], &g.players[seat]
	if p.absent || g.Phase != playing && g.Phase != ready {
		return false
	}
	opening := g.tick-t.since < openingTicks && g.challenge != fourChallenge // where the point is to wait
	hunted, hasPrey := false, false
	for i := range g.ghosts {
		gh := &g.ghosts[i]
		hunted = hunted || gh.hunting() && gh.Pos.Near(p.pos, nearCells*grid.Unit, g.maze.size)
		hasPrey = hasPrey || gh.frightened
	}
	kit.Teach(s, "blue-ghosts", "Blue ghosts can't hurt you: eat them!", hasPrey, t.ghosts > 0)
	kit.Teach(s, "steer", "Press a turn early: it waits for the corner", opening, t.turns >= turnsToLearn)
	if g.challenge != "" { // its goal has told the rest
		return false
	}
	kit.Teach(s, "turn-back", "Keep away from ghosts: you can turn back any time", hunted && len(g.trains[seat].followers) == 0, t.turnBacks >= turnBacksToLearn)
	kit.Teach(s, "pellet", "Eat a big dot to turn the ghosts blue", t.pellets == 0 && g.pelletNear(p.pos.Cell()), t.pellets > 0)
	return true
}

func (g *game) pelletNear(cell grid.Point) bool {
	for y := cell.Y - nearCells; y <= cell.Y+nearCells; y++ {
		for x := cell.X - nearCells; x <= cell.X+nearCells; x++ {
			if g.food.At(grid.Point{X: x, Y: y}) == pellet {
				return true
			}
		}
	}
	return false
}
