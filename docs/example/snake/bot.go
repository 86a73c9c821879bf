package snake

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// bot takes the shortest path to the apple, whatever its skill.
type bot struct {
	game    *game
	toApple *grid.Field
}

func (g *game) Bot(int, engine.Skill, *rand.Rand) engine.Bot {
	return &bot{g, grid.NewField(g.grass.Size())}
}

func (b *bot) Think() engine.Input {
	g := b.game
	b.toApple.Spread(g.free, grid.Unreached, g.apple)
	best, nearest := grid.None, grid.Unreached+1
	for _, dir := range [...]grid.Dir{g.dir, g.dir.TurnLeft(), g.dir.TurnRight()} {
		if cell := g.ahead(dir); g.free(cell) && b.toApple.At(cell) < nearest {
			best, nearest = dir, b.toApple.At(cell)
		}
	}
	return engine.Input{Press: best}
}
