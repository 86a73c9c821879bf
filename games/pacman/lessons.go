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

func teach(s *stage.Stage, name, text string, matters, learned bool) {
	if matters || learned {
		s.AddLesson(stage.Lesson{Name: name, Text: text, Learned: learned})
	}
}

// addLessons offers the hints that matter now, the most urgent first.
func (t *tour) addLessons(s *stage.Stage) {
	done := &t.tallies[0]
	teach(s, "skip", "{action} skips the show", t.Phase == intermission, done.skipped)
	if t.teachBasics(s, 0) {
		teach(s, "fruit", "A fruit! It is a bonus, and won't stay long", t.fruits[0].ticks > 0, done.fruit > 0)
	}
}

func (r *rush) addLessons(s *stage.Stage, seat int) {
	if !r.teachBasics(s, seat) {
		return
	}
	done, fruitShows := &r.tallies[seat], r.fruits[leftSide].ticks > 0 || r.fruits[rightSide].ticks > 0
	teach(s, "refill", "Eat the fruit to refill the empty half", fruitShows, done.fruit > 0)
	teach(s, "chain", "Reach another big dot to keep your chain", r.chain > 0 && r.chainTicks > 0 && r.fright == 0, done.carriedChain)
	teach(s, "halves", "Clear one half of the maze to earn a fruit", !fruitShows, done.fruit > 0)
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
	teach(s, "blue-ghosts", "Blue ghosts can't hurt you: eat them!", hasPrey, t.ghosts > 0)
	teach(s, "steer", "Press a turn early: it waits for the corner", opening, t.turns >= turnsToLearn)
	if g.challenge != "" { // its goal has told the rest
		return false
	}
	teach(s, "turn-back", "Keep away from ghosts: you can turn back any time", hunted, t.turnBacks >= turnBacksToLearn)
	teach(s, "pellet", "Eat a big dot to turn the ghosts blue", t.pellets == 0 && g.pelletNear(p.pos.Cell()), t.pellets > 0)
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
