package pacman

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
	"arcade/maps"
)

// yard is the maze of most tests. The player starts at (5, 7).
const yard = `
###########
#.........#
#.###-###.#
#.#HHHHH#.#
#.#######.#
~....F....~
#.###.###.#
#o...P...o#
###########`

// street returns a maze that is one long corridor, which the player starts at
// the right end of, with the house beyond the left end of the given cells.
func street(cells string) string {
	rest := strings.Repeat("#", len(cells)+2)
	return strings.Join([]string{
		"#####" + rest,
		"#F   " + cells + "P#",
		"##-##" + rest,
		"#HHH#" + rest,
		"#####" + rest,
	}, "\n")
}

var (
	emptyStreet = street("." + strings.Repeat(" ", 60))
	fullStreet  = street(strings.Repeat(".", 244)) // as many dots as the tables assume
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func readMap(t *testing.T, text string) *maps.Map {
	return rig.Map(t, id, strings.TrimPrefix(text, "\n"))
}

// sharer is a game of any mode.
type sharer interface {
	engine.Game
	engine.Reporter
	shared() *game
}

func (g *game) shared() *game { return g }

func shared(e engine.Game) *game { return e.(sharer).shared() }

func (t *tour) asTour() *tour { return t }

// scene is a game on the rig, with its state in reach.
type scene struct {
	*game
	*rig.Rig
}

// newScene returns a game at its READY.
func newScene(t testing.TB, setup engine.Setup) *scene {
	r := rig.New(t, Spec(), setup)
	return &scene{shared(r.Game), r}
}

func (r *scene) tour() *tour                   { return r.Game.(interface{ asTour() *tour }).asTour() }
func (r *scene) rush() *rush                   { return r.Game.(*rush) }
func (r *scene) plan() *pincerPlan             { return r.Game.(*pincer).plan() }
func (r *scene) Status() engine.Status         { return r.Game.Status() }
func (r *scene) Report(seat int) engine.Report { return r.Game.(sharer).Report(seat) }

func setUp(t *testing.T, m kit.Mode, maze string) engine.Setup {
	t.Helper()
	parsed := readMap(t, maze)
	rig.Want(t, "faults of the maze", fmt.Sprint(checkMap(parsed)), "[]")
	return engine.Setup{Seed: 1, Mode: m.Name, Difficulty: engine.Normal, Maps: []*maps.Map{parsed}}
}

// play starts a game with READY behind it.
func play(t *testing.T, m kit.Mode, maze string, options ...string) *scene {
	t.Helper()
	setup := setUp(t, m, maze)
	setup.Options = options
	return newScene(t, setup).onLevel(1)
}

func (r *scene) onLevel(number int) *scene {
	r.tour().startLevel(number)
	r.Enter(playing)
	return r
}

// alone shuts all the ghosts in the house for the rest of the level.
func (r *scene) alone() *scene {
	const never = math.MaxInt16
	r.ghosts[red] = ghost{Mover: grid.Mover{Pos: r.maze.homes[red].seat, Dir: grid.Up}}
	r.level.houseDots, r.level.patience = [ghostCount]int{never, never, never, never}, never
	r.level.doorTicks = never
	return r
}

// loose puts a ghost in the maze.
func (r *scene) loose(who identity, cell grid.Point, dir grid.Dir) *ghost {
	r.ghosts[who] = ghost{Mover: grid.Mover{Pos: cell.Center(), Dir: dir}, who: who, errand: roaming}
	return &r.ghosts[who]
}

func (r *scene) place(cell grid.Point, dir grid.Dir) {
	r.players[0] = player{pos: cell.Center(), dir: dir}
}

// stand keeps the player where he is.
func (r *scene) stand() { r.players[0].stall = math.MaxInt32 }

func (r *scene) untilPhase(p phase) int {
	r.T.Helper()
	return r.Until(func() bool { return r.Phase == p })
}

// ambush puts a ghost right on the player.
func (r *scene) ambush(who identity) *ghost {
	return r.loose(who, r.players[0].pos.Cell(), r.players[0].dir)
}

func (r *scene) scored() int { return r.Status().Seats[0].Score }

// speedOf returns the percent of full speed at which something moves along a
// row in the next tick.
func (r *scene) speedOf(pos *grid.Pos) int {
	before := pos.X
	r.Run(1)
	return (max(pos.X-before, before-pos.X)*100 + fullSpeed/2) / fullSpeed
}
