package pacman

import (
	"math"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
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

func readMap(text string) (*maps.Map, error) {
	return maps.Read(strings.NewReader("game: pacman\n" + strings.TrimPrefix(text, "\n")))
}

// trial is a game under test.
type trial struct {
	*game
	t     *testing.T
	heard []engine.Cue
}

func setUp(t *testing.T, m mode, mazes ...string) engine.Setup {
	t.Helper()
	setup := engine.Setup{Seed: 1, Mode: string(m), Difficulty: engine.Normal}
	for _, text := range mazes {
		parsed, err := readMap(text)
		if err != nil {
			t.Fatal(err)
		}
		if faults := checkMap(parsed); len(faults) > 0 {
			t.Fatal(faults)
		}
		setup.Maps = append(setup.Maps, parsed)
	}
	return setup
}

// play starts a game with READY behind it.
func play(t *testing.T, m mode, maze string, options ...string) *trial {
	t.Helper()
	setup := setUp(t, m, maze)
	setup.Options = options
	return (&trial{game: newGame(setup), t: t}).onLevel(1)
}

func (r *trial) onLevel(number int) *trial {
	r.startLevel(number)
	r.begin(playing)
	return r
}

// alone shuts all the ghosts in the house for the rest of the level.
func (r *trial) alone() *trial {
	const never = math.MaxInt16
	r.ghosts[red] = ghost{Mover: grid.Mover{Pos: r.maze.seat(red), Dir: grid.Up}}
	r.level.houseDots, r.level.patience = [ghostCount]int{never, never, never, never}, never
	return r
}

// loose puts a ghost in the maze.
func (r *trial) loose(who identity, cell grid.Point, dir grid.Dir) *ghost {
	r.ghosts[who] = ghost{Mover: grid.Mover{Pos: cell.Center(), Dir: dir}, who: who, errand: roaming}
	return &r.ghosts[who]
}

func (r *trial) place(cell grid.Point, dir grid.Dir) { r.player = player{pos: cell.Center(), dir: dir} }

// stand keeps the player where he is.
func (r *trial) stand() { r.player.stall = math.MaxInt32 }

func (r *trial) send(in engine.Input) {
	var cues engine.Cues
	r.Update([]engine.Input{in}, &cues)
	r.heard = append(r.heard, cues...)
}

func (r *trial) press(d grid.Dir) { r.send(engine.Input{Press: d}) }

func (r *trial) wait(ticks int) {
	for range ticks {
		r.send(engine.Input{})
	}
}

// until plays on until something holds, and returns the ticks that took.
func (r *trial) until(done func() bool) (ticks int) {
	r.t.Helper()
	for ; !done(); ticks++ {
		if ticks > 120*second {
			r.t.Fatal("it never happened")
		}
		r.wait(1)
	}
	return ticks
}

func (r *trial) untilPhase(p phase) int {
	r.t.Helper()
	return r.until(func() bool { return r.phase == p })
}

// ambush puts a ghost right on the player.
func (r *trial) ambush(who identity) *ghost {
	return r.loose(who, r.player.pos.Cell(), r.player.dir)
}

func (r *trial) points() int { return r.Status().Seats[0].Score }

func (r *trial) cued(sound engine.Sound) bool {
	return slices.ContainsFunc(r.heard, func(cue engine.Cue) bool { return cue.Sound == sound })
}

func (r *trial) draw(view engine.View) *stage.Stage {
	s := new(stage.Stage)
	r.Draw(s, view)
	return s
}

func (r *trial) sprite(picture stage.Picture, view engine.View) (stage.Sprite, bool) {
	for _, sprite := range r.draw(view).Sprites {
		if sprite.Picture == picture {
			return sprite, true
		}
	}
	return stage.Sprite{}, false
}

// speedOf returns the percent of full speed at which something moves along a
// row in the next tick.
func (r *trial) speedOf(pos *grid.Pos) int {
	before := pos.X
	r.wait(1)
	return (max(pos.X-before, before-pos.X)*100 + fullSpeed/2) / fullSpeed
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
