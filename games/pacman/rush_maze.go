package pacman

import (
	_ "embed"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/maps"
)

//go:embed rush_halves.txt
var rushHalves string

// The sides of the maze.
const leftSide, rightSide = 0, 1

func otherSide(side int) int { return leftSide + rightSide - side }

// half is one side of the maze in the rush mode.
type half struct {
	design int
	dots   int // left
}

// rushDesigns returns each half of rush_halves.txt joined to its mirror image.
func rushDesigns() (designs []*maps.Map) {
	oneOfEach := strings.NewReplacer(string(startChar), string(floorChar), string(fruitChar), string(floorChar))
	for _, block := range strings.Split(rushHalves, "\n\n")[1:] { // the first is a comment
		first := len(designs)
		for y, line := range strings.Split(strings.TrimSuffix(block, "\n"), "\n") {
			for i, row := range strings.Split(line, "|") {
				if y == 0 {
					designs = append(designs, &maps.Map{Game: id})
				}
				mirrored := []byte(oneOfEach.Replace(row))
				slices.Reverse(mirrored)
				designs[first+i].Rows = append(designs[first+i].Rows, row+string(mirrored))
			}
		}
	}
	return designs
}

// newRushMaze returns a maze to rebuild, and the designs to rebuild it from.
func newRushMaze() (z *maze, designs []layout) {
	all := rushDesigns()
	for _, m := range all {
		designs = append(designs, readLayout(m))
	}
	return newMaze(all[0], fourInside), designs
}

func (z *maze) sideOf(cell grid.Point) int { return cell.X * 2 / z.size.X }

// onSide returns a cell of the left side, or its twin on the right.
func (z *maze) onSide(side int, cell grid.Point) grid.Point {
	if side == rightSide {
		cell.X = z.size.X - 1 - cell.X
	}
	return cell
}

// build lays the corridors and the food of a design on one side.
func (r *rush) build(side, design int) {
	from, h := &r.designs[design], half{design: design}
	for cell, tile := range from.tiles.All() {
		if r.maze.sideOf(cell) == side {
			r.maze.tiles.Set(cell, tile)
			r.food.Set(cell, from.food.At(cell))
		}
	}
	h.dots = from.dots / 2
	r.dotsLeft += h.dots
	r.halves[side] = h
	r.maze.measureWaysHome()
}

// moveOutOfWalls puts whoever the new walls of a side have caught in the nearest
// corridor. A player on that side can't know what is where, and gets a shield.
func (g *game) moveOutOfWalls(side int) {
	z := g.maze
	for seat := range g.players {
		p := &g.players[seat]
		if z.sideOf(p.pos.Cell()) == side {
			p.shield = shieldTicks
		}
		if !z.open(p.pos.Cell()) {
			p.pos = z.nearestCorridor(p.pos.Cell()).Center()
		}
	}
	for who := range g.ghosts {
		gh := &g.ghosts[who]
		cell, ahead := gh.Pos.Cell(), gh.Pos.Move(gh.Dir, gh.ToCenter()).Wrap(z.size).Cell()
		inMaze := gh.errand == roaming || gh.errand == returning
		if inMaze && (!z.open(cell) || !z.open(ahead) && !gh.Pos.Centered()) {
			gh.Pos = z.nearestCorridor(cell).Center()
		}
	}
}

func (z *maze) nearestCorridor(to grid.Point) grid.Point {
	nearest := z.start
	for cell := range z.tiles.All() {
		if z.open(cell) && squaredDistance(cell, to) < squaredDistance(nearest, to) {
			nearest = cell
		}
	}
	return nearest
}

// countDot notes a dot eaten. The last of a half puts a fruit in the other.
func (r *rush) countDot(cell grid.Point, cues *engine.Cues) {
	side := r.maze.sideOf(cell)
	h := &r.halves[side]
	h.dots--
	if h.dots == 0 {
		r.fruits[side] = bonus{r.level.fruit, r.maze.onSide(otherSide(side), r.maze.fruit), forGood}
		cues.Play(ripeSound)
	}
}

// refill gives a half new corridors, of a design that neither half has now.
func (r *rush) refill(side int, cues *engine.Cues) {
	design := r.halves[side].design
	for design == r.halves[leftSide].design || design == r.halves[rightSide].design {
		design = r.rng.IntN(len(r.designs))
	}
	r.build(side, design)
	r.moveOutOfWalls(side)
	r.glowsUntil[side] = r.tick + glowTicks
	r.refills++
	cues.Play(refillSound)
}
