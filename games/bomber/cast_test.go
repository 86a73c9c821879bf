package bomber

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestManners(t *testing.T) {
	type trait = conform.Trait[*battle]
	timeSpent := func(figure string, character int, is func(b *battle, seat int, cell grid.Point) bool) trait {
		return trait{Figure: "% of time " + figure, Plays: cast[character].Plays, Sample: func(b *battle, seat int) (int, bool) {
			return conform.Percent(is(b, seat, b.players[seat].cell())), b.players[seat].alive && b.Phase == playing
		}}
	}
	conform.Manners(t, Spec(), battleMode.Mode, 8,
		timeSpent("within 4 steps of a rival", bully, func(b *battle, seat int, cell grid.Point) bool {
			return slices.ContainsFunc(b.players[:], func(p player) bool { return p.alive && p.seat != seat && p.cell().Manhattan(cell) <= 4 })
		}),
		timeSpent("within 4 steps of the middle", queen, func(b *battle, _ int, cell grid.Point) bool {
			return cell.Manhattan(at(b.size.X/2, b.size.Y/2)) <= 4
		}),
		timeSpent("within 4 steps of its corner", loner, func(b *battle, seat int, cell grid.Point) bool {
			return cell.Manhattan(b.starts[seat]) <= 4
		}),
		trait{Figure: "items in 90 s", Plays: cast[digger].Plays, Sample: func(b *battle, seat int) (int, bool) {
			return b.players[seat].tally.items, b.tick == 90*engine.Second
		}},
	)
}
