package bomber

import (
	"errors"
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestConformance(t *testing.T) { conform.Run(t, Spec(), invariants, modeSurvival) }

// invariants returns what must hold after every tick of a game.
func invariants(match engine.Game) func() error {
	g := stateOf(match)
	before := g.players
	return func() error {
		defer func() { before = g.players }()
		for seat := range g.players {
			p := &g.players[seat]
			if p.riding && !g.onEdge(p.cell()) {
				return fmt.Errorf("seat %d rides at %v, off the rim", seat, p.cell())
			}
			if p.alive {
				if err := checkPlayer(g, p, &before[seat]); err != nil {
					return fmt.Errorf("seat %d at %v: %w", seat, p.pos, err)
				}
			}
		}
		for m := range g.livingMonsters() {
			if !g.treads(m, m.cell()) || m.Pos.X%grid.Unit != 0 && m.Pos.Y%grid.Unit != 0 {
				return fmt.Errorf("a stray monster: %+v", *m)
			}
		}
		for i, b := range g.bombs {
			if !g.isFloor(b.cell) || !g.mined.At(b.cell) || b.due <= g.tick {
				return fmt.Errorf("a stray bomb: %+v", b)
			}
			for _, other := range g.bombs[:i] {
				if other.cell == b.cell {
					return fmt.Errorf("two bombs in %v", b.cell)
				}
			}
		}
		return nil
	}
}

func checkPlayer(g *game, p, was *player) error {
	moved := grid.Point(p.pos).Manhattan(grid.Point(was.pos))
	toucher, touched := g.toucher(p)
	switch {
	case !g.isFloor(p.cell()):
		return fmt.Errorf("is inside terrain %d", g.terrain.At(p.cell()))
	case p.pos.X%grid.Unit != 0 && p.pos.Y%grid.Unit != 0:
		return fmt.Errorf("has left the lanes of cell %v", p.cell())
	case g.Phase == playing && g.burning(p.cell()) && !g.invincible(p):
		return fmt.Errorf("lives in the flames of cell %v", p.cell())
	case p.arrivedAt != g.tick && p.warpedAt != g.tick && moved > grid.Unit/fastestStride+beltSpeed+1:
		return fmt.Errorf("jumped from %v", was.pos)
	case p.vacant:
		return errors.New("has a figure, though it is vacant")
	case g.Phase == playing && touched && !g.invincible(p):
		return fmt.Errorf("lives in the grip of %s", toucher)
	case g.bombsLeft(p) < 0:
		return fmt.Errorf("has more than %d bombs out", p.gear.bombs)
	}
	return nil
}
