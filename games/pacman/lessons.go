package pacman

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	nearCells        = 6 // within which a ghost or a pellet is worth a hint
	turnsToLearn     = 6
	openingTicks     = 8 * second
	turnBacksToLearn = 2
)

// addLessons offers the hints that matter now to a seat, the most urgent first.
func (g *game) addLessons(s *stage.Stage, seat int) {
	teach := func(name, text string, matters, learned bool) {
		if matters || learned {
			s.AddLesson(stage.Lesson{Name: name, Text: text, Learned: learned})
		}
	}
	t, p := &g.tallies[seat], &g.players[seat]
	teach("skip", "{action} skips the show", g.Phase == intermission, t.skipped)
	if p.absent || g.Phase != playing && g.Phase != ready {
		return
	}
	opening := g.tick-t.since < openingTicks && g.challenge != fourChallenge // where the point is to wait
	hunted, hasPrey := false, false
	for i := range g.ghosts {
		gh := &g.ghosts[i]
		hunted = hunted || gh.hunting() && gh.Pos.Near(p.pos, nearCells*grid.Unit, g.maze.size)
		hasPrey = hasPrey || gh.frightened
	}
	teach("blue-ghosts", "Blue ghosts can't hurt you: eat them!", hasPrey, t.ghosts > 0)
	teach("steer", "Press a turn early: it waits for the corner", opening, t.turns >= turnsToLearn)
	if g.challenge != "" { // its goal has told the rest
		return
	}
	teach("turn-back", "Keep away from ghosts: you can turn back any time", hunted, t.turnBacks >= turnBacksToLearn)
	teach("pellet", "Eat a big dot to turn the ghosts blue", t.pellets == 0 && g.pelletNear(p.pos.Cell()), t.pellets > 0)
	fruitShows := g.fruits[leftSide].ticks > 0 || g.fruits[rightSide].ticks > 0
	if g.rush == nil {
		teach("fruit", "A fruit! It is a bonus, and won't stay long", fruitShows, t.fruit > 0)
		return
	}
	teach("refill", "Eat the fruit to refill the empty half", fruitShows, t.fruit > 0)
	teach("chain", "Reach another big dot to keep your chain", g.chain > 0 && g.chainTicks > 0 && !hasPrey, t.carriedChain)
	teach("halves", "Clear one half of the maze to earn a fruit", !fruitShows, t.fruit > 0)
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
