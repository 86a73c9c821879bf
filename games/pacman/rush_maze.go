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
	dots   int // left, with the pellet and the sleepers
	ripeAt int // dots left when its fruit appears
}

// rushDesigns returns each half in a file of them, joined to its mirror image.
func rushDesigns(file string) (designs []*maps.Map) {
	oneOfEach := strings.NewReplacer(string(startChar), string(floorChar), string(fruitChar), string(floorChar))
	for _, block := range strings.Split(file, "\n\n")[1:] { // the first is a comment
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

// buildFirstHalves starts the maze with one design on both sides.
func (r *rush) buildFirstHalves() {
	all := rushDesigns(r.designs)
	for _, m := range all {
		r.layouts = append(r.layouts, readLayout(m))
	}
	r.maze = newMaze(all[0], fourInside)
	r.food = grid.New[food](r.maze.size)
	first := r.rng.IntN(len(r.layouts))
	for side := range r.halves {
		r.build(side, first, side == rightSide || r.pelletTrain == 0)
	}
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
func (r *rush) build(side, design int, withPellet bool) {
	from := &r.layouts[design]
	for cell, f := range from.food.All() {
		if f == pellet && !withPellet {
			f = dot
		}
		if r.maze.sideOf(cell) == side {
			r.maze.tiles.Set(cell, from.tiles.At(cell))
			r.food.Set(cell, f)
		}
	}
	r.dotsLeft += from.dots/2 - r.halves[side].dots
	r.halves[side] = half{design: design, dots: from.dots / 2, ripeAt: from.dots / 2 * r.ripePercent / 100}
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

// countDot notes a dot eaten. A half that runs low puts a fruit in the other, and
// a maze that runs low does not wait for that fruit to be eaten.
func (r *rush) countDot(cell grid.Point, cues *engine.Cues) {
	side := r.maze.sideOf(cell)
	h := &r.halves[side]
	h.dots--
	if h.dots == h.ripeAt {
		r.fruits[side] = bonus{r.level.fruit, r.maze.onSide(otherSide(side), r.maze.fruit), forGood}
		cues.Play(ripeSound)
	}
	if r.dotsLeft < r.fewestDots {
		r.refill(otherSide(side), cues)
	}
}

// refill gives a half new corridors, of a design that neither half has now.
func (r *rush) refill(side int, cues *engine.Cues) {
	design := r.halves[side].design
	for design == r.halves[leftSide].design || design == r.halves[rightSide].design {
		design = r.rng.IntN(len(r.layouts))
	}
	r.fruits[side] = bonus{}
	r.build(side, design, len(r.trains[0].followers)+len(r.trains[1].followers) >= r.pelletTrain)
	r.moveOutOfWalls(side)
	r.glowsUntil[side] = r.tick + glowTicks
	r.refills++
	cues.Play(refillSound)
}
