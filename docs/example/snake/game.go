package snake

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	readyTicks  = 2 * engine.Second
	applePoints = 10
)

// stepTicks is how long the snake takes over a cell, by difficulty.
var stepTicks = [...]int{engine.Easy: 12, engine.Normal: 8, engine.Hard: 5}

type game struct {
	rng        *rand.Rand
	pace, tick int

	grass       grid.Grid[bool]
	body        []grid.Point // head first
	dir, wanted grid.Dir
	apple       grid.Point

	seats [1]engine.SeatStatus
	over  bool
}

func newGame(setup engine.Setup) engine.Game {
	m := setup.Maps[0]
	g := &game{rng: setup.Rand(), pace: stepTicks[setup.Difficulty], dir: grid.Right, wanted: grid.Right}
	g.grass = grid.New[bool](grid.Point{X: m.Width(), Y: m.Height()})
	for cell := range g.grass.All() {
		char := m.Rows[cell.Y][cell.X]
		if g.grass.Set(cell, char != '#'); char == 'S' {
			g.body = []grid.Point{cell}
		}
	}
	g.dropApple()
	return g
}

func (g *game) free(cell grid.Point) bool { return g.grass.At(cell) && !slices.Contains(g.body, cell) }

func (g *game) ahead(dir grid.Dir) grid.Point { return g.body[0].Step(dir).Wrap(g.grass.Size()) }

// dropApple picks one of the free cells. With none left, the game is won.
func (g *game) dropApple() {
	seen := 0
	for cell := range g.grass.All() {
		if !g.free(cell) {
			continue
		}
		if seen++; g.rng.IntN(seen) == 0 {
			g.apple = cell
		}
	}
	g.over, g.seats[0].Won = seen == 0, seen == 0
}

func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	if press := inputs[0].Press; press != grid.None && press != g.dir.Opposite() {
		g.wanted = press
	}
	if g.tick++; g.over || g.tick < readyTicks || g.tick%g.pace != 0 {
		return
	}
	g.dir = g.wanted
	switch head := g.ahead(g.dir); {
	case !g.free(head):
		g.over, g.seats[0].Deaths = true, 1
	case head == g.apple:
		g.body = slices.Insert(g.body, 0, head)
		g.seats[0].Score += applePoints
		cues.Play(biteSound)
		g.dropApple()
	default:
		g.body = slices.Insert(g.body[:len(g.body)-1], 0, head)
	}
}

func (g *game) Status() engine.Status {
	return engine.Status{Over: g.over, Level: 1, Seats: g.seats[:]}
}

func (g *game) Draw(s *stage.Stage, _ engine.View) {
	s.Size, s.Tiles, s.Focus = g.grass.Size(), g, g.body[0].Center()
	s.Add(stage.Sprite{Picture: "apple", At: g.apple.Center()})
	for _, cell := range g.body[1:] {
		s.Add(stage.Sprite{Picture: "body", At: cell.Center()})
	}
	s.Add(stage.Sprite{Picture: "head", At: s.Focus, Face: g.dir})
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seats[0].Score, Digits: 4})
	if g.tick < readyTicks {
		s.Banner = stage.Banner{Text: "READY!", Color: stage.Yellow}
	}
}

func (g *game) TileAt(cell grid.Point) stage.Tile {
	if g.grass.At(cell) {
		return stage.Tile{}
	}
	return stage.Tile{Picture: "wall"}
}
