// Package conform is the suite of tests that every game passes, in every mode.
package conform

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Checks is called with each new game. It returns the game's own invariants,
// which are checked after every tick and may remember the ticks before: no
// figure is in a wall, stuck, or has passed through an enemy.
type Checks func(game engine.Game) (afterTick func() error)

const (
	botTicks    = 30 * engine.Second
	randomTicks = 15 * engine.Second
)

// Run runs the suite.
func Run(t *testing.T, spec engine.Spec, checks Checks) {
	for _, mode := range spec.Modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Run("same seed gives same game", func(t *testing.T) { sameSeed(t, spec, mode) })
			t.Run("drawing and thinking change nothing", func(t *testing.T) { onlyUpdateChanges(t, spec, mode) })
			t.Run("bots keep the invariants on every map", func(t *testing.T) { botsOnEveryMap(t, spec, mode, checks) })
			t.Run("random input keeps the invariants", func(t *testing.T) { randomInput(t, spec, mode, checks) })
			t.Run("steady play does not allocate", func(t *testing.T) { noAllocations(t, spec, mode) })
		})
	}
}

// table is a game with a bot in every seat.
type table struct {
	game   engine.Game
	bots   []engine.Bot
	inputs []engine.Input
	cues   engine.Cues
	view   engine.View
	stage  stage.Stage
}

func newTable(spec engine.Spec, mode engine.Mode, setup engine.Setup) *table {
	b := &table{game: spec.New(setup), inputs: make([]engine.Input, mode.Seats)}
	b.view = engine.View{Own: make([]bool, mode.Seats), Names: slices.Repeat([]string{"NAME"}, mode.Seats)}
	b.view.Own[0] = true
	for seat := range mode.Seats {
		skill := engine.Skill((int(setup.Seed) + seat) % int(engine.Hard+1))
		b.bots = append(b.bots, b.game.Bot(seat, skill, rand.New(rand.NewPCG(setup.Seed, uint64(seat)))))
	}
	return b
}

func (b *table) think() {
	for seat, bot := range b.bots {
		b.inputs[seat] = bot.Think()
	}
}

func (b *table) update() {
	b.cues = b.cues[:0]
	b.game.Update(b.inputs, &b.cues)
}

func (b *table) tick() {
	b.think()
	b.update()
}

// draw draws a frame, and shows visit every tile.
func (b *table) draw(visit func(stage.Tile)) {
	b.stage.Clear()
	b.game.Draw(&b.stage, b.view)
	for y := range b.stage.Size.Y {
		for x := range b.stage.Size.X {
			visit(b.stage.Tiles.TileAt(grid.Point{X: x, Y: y}))
		}
	}
}

func sameSeed(t *testing.T, spec engine.Spec, mode engine.Mode) {
	play := func(seed uint64) string {
		b := newTable(spec, mode, gametest.Setup(t, spec, mode.Name, seed))
		for range botTicks {
			b.tick()
		}
		return gametest.Digest(b.game)
	}
	first := play(7)
	if again := play(7); again != first {
		t.Errorf("seed 7 gave %s, then %s", first, again)
	}
	if play(8) == first {
		t.Error("seeds 7 and 8 gave the same game")
	}
}

// onlyUpdateChanges replays the inputs of a watched game to one that no bot or
// viewer ever looks at.
func onlyUpdateChanges(t *testing.T, spec engine.Spec, mode engine.Mode) {
	setup := gametest.Setup(t, spec, mode.Name, 2)
	watched, unseen := newTable(spec, mode, setup), spec.New(setup)
	for tick := range botTicks {
		for range []int{3, 1, 0, 0, 0, 0, 0}[tick%7] {
			watched.view.Seat = (watched.view.Seat + 1) % mode.Seats
			watched.draw(func(stage.Tile) {})
		}
		watched.tick()
		watched.game.Status()
		unseen.Update(watched.inputs, new(engine.Cues))
		unseen.Status()
	}
	if a, b := gametest.Digest(watched.game), gametest.Digest(unseen); a != b {
		t.Errorf("the watched game ended as %s, the unseen one as %s", a, b)
	}
}

// botsOnEveryMap also checks that all that the games drew and cued exists.
func botsOnEveryMap(t *testing.T, spec engine.Spec, mode engine.Mode, checks Checks) {
	var pictures []stage.Picture
	note := func(picture stage.Picture) {
		if picture != "" && !slices.Contains(pictures, picture) {
			pictures = append(pictures, picture)
		}
	}
	for _, legend := range spec.Legend {
		note(legend.Tile.Picture)
	}
	for i, name := range spec.MapNames {
		b := newTable(spec, mode, gametest.Setup(t, spec, mode.Name, uint64(i), name))
		check := checks(b.game)
		for tick := 0; tick < botTicks && !b.game.Status().Over; tick++ {
			b.tick()
			if err := check(); err != nil {
				t.Fatalf("map %s, tick %d: %v", name, tick, err)
			}
			for _, cue := range b.cues {
				if len(spec.Sounds[cue.Sound].Voices) == 0 {
					t.Fatalf("sound %d is cued but not written", cue.Sound)
				}
			}
			if tick%10 != 0 {
				continue
			}
			b.draw(func(tile stage.Tile) { note(tile.Picture) })
			for _, sprite := range b.stage.Sprites {
				note(sprite.Picture)
			}
			for _, stat := range b.stage.HUD.Stats {
				note(stat.Icon)
			}
			for _, entry := range b.stage.HUD.Roster {
				note(entry.Icon)
				note(entry.Mark)
			}
		}
	}
	gametest.CheckArt(t, spec, pictures)
}

func randomInput(t *testing.T, spec engine.Spec, mode engine.Mode, checks Checks) {
	var setups []engine.Setup
	for _, name := range spec.MapNames {
		setups = append(setups, gametest.Setup(t, spec, mode.Name, 0, name))
	}
	Seeded(t, func(t *rapid.T) {
		setup := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "map")]
		setup.Seed = rapid.Uint64().Draw(t, "seed")
		setup.Difficulty = engine.Skill(rapid.IntRange(0, int(engine.Hard)).Draw(t, "difficulty"))
		for _, option := range mode.Options {
			if rapid.Bool().Draw(t, option.Name) {
				setup.Options = append(setup.Options, option.Name)
			}
		}
		masher := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "keys"), 0))
		calm := rapid.IntRange(1, 40).Draw(t, "ticks between keys")

		game, inputs := spec.New(setup), make([]engine.Input, mode.Seats)
		check := checks(game)
		var cues engine.Cues
		for tick := range randomTicks {
			for seat := range inputs {
				mash(&inputs[seat], masher, calm, tick == 0 || mode.Seats > 1)
			}
			cues = cues[:0]
			game.Update(inputs, &cues)
			if game.Status().Over {
				return
			}
			if err := check(); err != nil {
				t.Fatalf("tick %d: %v", tick, err)
			}
		}
	})
}

// mash changes an input as someone might who presses keys at random, and now
// and then gives up the seat.
func mash(in *engine.Input, rng *rand.Rand, calm int, mayLeave bool) {
	dir := func() grid.Dir { return grid.Dir(rng.IntN(int(grid.Right) + 1)) }
	in.Press, in.Action = grid.None, rng.IntN(4*calm) == 0
	if mayLeave && (in.Person == 0 && rng.IntN(2) == 0 || rng.IntN(10*engine.Second) == 0) {
		*in = engine.Input{Person: rng.IntN(100), Gait: engine.Gait(rng.IntN(int(engine.Glide) + 1))}
	}
	if rng.IntN(calm) == 0 {
		in.Press, in.Hold, in.AlsoHold = dir(), grid.None, grid.None
		if rng.IntN(3) > 0 {
			in.Hold = in.Press
		}
		if also := dir(); in.Hold != grid.None && also != in.Hold && in.Gait == engine.Stick {
			in.AlsoHold = also
		}
	}
}

func noAllocations(t *testing.T, spec engine.Spec, mode engine.Mode) {
	b := newTable(spec, mode, gametest.Setup(t, spec, mode.Name, 2))
	frame := func() {
		b.tick()
		b.game.Status()
		b.draw(func(stage.Tile) {})
	}
	for range 5 * engine.Second {
		frame()
	}
	// The average is rounded down, which forgives a buffer that grows once.
	const ticksInRun, runs = 10, 30
	allocations := testing.AllocsPerRun(runs, func() {
		for range ticksInRun {
			frame()
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in every %d ticks", allocations, ticksInRun)
	}
}
