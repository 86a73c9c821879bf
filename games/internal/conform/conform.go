// Package conform is the suite of tests that every game passes, in every mode.
package conform

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

// Checks is called with each new game. It returns the game's own invariants,
// which are checked after every tick and may remember the ticks before: no
// figure is in a wall, stuck, or has passed through an enemy.
type Checks func(game engine.Game) (afterTick func() error)

const (
	botTicks    = 30 * engine.Second
	randomTicks = 15 * engine.Second
)

// Run runs the suite. It is told the modes whose rules leave nothing to chance.
func Run(t *testing.T, spec engine.Spec, checks Checks, withoutChance ...string) {
	t.Run("outcomes are as pinned", func(t *testing.T) { outcomes(t, spec) })
	for _, mode := range spec.Modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Run("the seed decides the game", func(t *testing.T) { seedDecides(t, spec, mode, !slices.Contains(withoutChance, mode.Name)) })
			t.Run("drawing and thinking change nothing", func(t *testing.T) { onlyUpdateChanges(t, spec, mode) })
			t.Run("bots keep the invariants on every map", func(t *testing.T) { botsOnEveryMap(t, spec, mode, checks) })
			t.Run("random input keeps the invariants", func(t *testing.T) { randomInput(t, spec, mode, checks) })
			t.Run("medals rise", func(t *testing.T) { medalsRise(t, mode) })
			t.Run("steady play does not allocate", func(t *testing.T) { noAllocations(t, spec, mode) })
		})
	}
}

// withBots starts a game with a bot in every seat, of each skill in turn.
func withBots(t *testing.T, spec engine.Spec, setup engine.Setup, botSeed uint64) *rig.Rig {
	r := rig.New(t, spec, setup)
	var skills []engine.Skill
	for seat := range r.Bots {
		skills = append(skills, engine.Skill((int(botSeed)+seat)%int(engine.Hard+1)))
	}
	r.SeatBots(botSeed, skills...)
	return r
}

// draw draws a frame, and shows visit every tile.
func draw(r *rig.Rig, view engine.View, visit func(stage.Tile)) *stage.Stage {
	s := r.Stage(view)
	for y := range s.Size.Y {
		for x := range s.Size.X {
			visit(s.Tiles.TileAt(grid.Point{X: x, Y: y}))
		}
	}
	return s
}

// seedDecides changes the rules' seed and nothing else. It compares what a
// player sees, since a digest holds the generator, which differs even if unused.
func seedDecides(t *testing.T, spec engine.Spec, mode engine.Mode, hasChance bool) {
	play := func(seed uint64) (seen uint64, digest string) {
		r, frames := withBots(t, spec, gametest.Setup(t, spec, mode.Name, seed), 1), fnv.New64a()
		for range botTicks / engine.Second {
			r.Run(engine.Second)
			s := draw(r, r.View(0), func(tile stage.Tile) { frames.Write([]byte(tile.Picture)) })
			fmt.Fprint(frames, s.Sprites, r.Game.Status())
		}
		return frames.Sum64(), gametest.Digest(r.Game)
	}
	seen, digest := play(7)
	_, again := play(7)
	rig.Want(t, "seed 7 played again", again, digest)
	other, _ := play(8)
	rig.Want(t, "seeds 7 and 8 look different", other != seen, hasChance)
}

// outcomes pins how a few games of every mode come out. Each line is what
// "arcade sim --ticks 14400" gives with the skill as --difficulty and --bots.
func outcomes(t *testing.T, spec engine.Spec) {
	const mostTicks = 4 * 60 * engine.Second
	var lines strings.Builder
	for _, mode := range spec.Modes {
		for skill := range engine.Hard + 1 {
			setup := gametest.Setup(t, spec, mode.Name, uint64(skill)+1)
			setup.Difficulty = skill
			table, ticks := gametest.NewTable(t, spec, setup, skill), 0
			for ; ticks < mostTicks && !table.Game().Status().Over; ticks++ {
				table.Step()
			}
			status := table.Game().Status()
			var scores []int
			for _, seat := range status.Seats {
				scores = append(scores, seat.Score)
			}
			fmt.Fprintf(&lines, "%s, seed %d, %s: ticks %d, level %d, scores %v\n", mode.Name, setup.Seed, skill, ticks, status.Level, scores)
		}
	}
	Golden(t, "outcomes", lines.String())
}

// onlyUpdateChanges replays the inputs of a watched game to one that no bot or
// viewer ever looks at.
func onlyUpdateChanges(t *testing.T, spec engine.Spec, mode engine.Mode) {
	setup := gametest.Setup(t, spec, mode.Name, 2)
	watched, unseen := withBots(t, spec, setup, 2), rig.New(t, spec, setup)
	bots := slices.Clone(watched.Bots)
	clear(watched.Bots)
	for tick := range botTicks {
		for i := range []int{3, 1, 0, 0, 0, 0, 0}[tick%7] {
			draw(watched, watched.View((tick+i)%mode.Seats), func(stage.Tile) {})
		}
		for seat, bot := range bots {
			watched.Inputs[seat] = bot.Think()
		}
		copy(unseen.Inputs, watched.Inputs)
		watched.Run(1)
		watched.Game.Status()
		unseen.Run(1)
	}
	rig.Want(t, "the watched game's end", gametest.Digest(watched.Game), gametest.Digest(unseen.Game))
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
	for _, character := range mode.Cast {
		note(character.Figure)
	}
	for i, name := range spec.MapNames {
		r := withBots(t, spec, gametest.Setup(t, spec, mode.Name, uint64(i), name), uint64(i))
		check := checks(r.Game)
		for tick := 0; tick < botTicks && !r.Game.Status().Over; tick++ {
			r.Run(1)
			if err := check(); err != nil {
				t.Fatalf("map %s, tick %d: %v", name, tick, err)
			}
			for _, cue := range r.Cues {
				if len(spec.Sounds[cue.Sound].Voices) == 0 {
					t.Fatalf("sound %d is cued but not written", cue.Sound)
				}
			}
			if tick%10 != 0 {
				continue
			}
			s := draw(r, r.View(0), func(tile stage.Tile) { note(tile.Picture) })
			for _, sprite := range s.Sprites {
				note(sprite.Picture)
			}
			for _, stat := range s.HUD.Stats {
				note(stat.Icon)
			}
			for _, entry := range s.HUD.Roster {
				note(entry.Icon)
				note(entry.Mark)
			}
		}
	}
	gametest.CheckArt(t, spec, pictures)
}

func randomInput(test *testing.T, spec engine.Spec, mode engine.Mode, checks Checks) {
	var setups []engine.Setup
	for _, name := range spec.MapNames {
		setups = append(setups, gametest.Setup(test, spec, mode.Name, 0, name))
	}
	Seeded(test, func(t *rapid.T) {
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

		r := rig.New(test, spec, setup)
		check := checks(r.Game)
		for tick := range randomTicks {
			for seat := range r.Inputs {
				if tick == 0 || mode.Seats > 1 && masher.IntN(5*engine.Second) == 0 {
					changeHands(r, seat, masher)
				}
				mash(&r.Inputs[seat], masher, calm)
			}
			r.Run(1)
			if r.Game.Status().Over {
				return
			}
			if err := check(); err != nil {
				t.Fatalf("tick %d: %v", tick, err)
			}
		}
	})
}

// changeHands gives a seat to a new person, or now and then to a bot.
func changeHands(r *rig.Rig, seat int, rng *rand.Rand) {
	r.Leave(seat)
	r.Inputs[seat] = engine.Input{Gait: engine.Gait(rng.IntN(int(engine.Glide) + 1))}
	if rng.IntN(4) > 0 {
		r.Join(seat)
	}
}

// mash changes an input as someone might who presses keys at random.
func mash(in *engine.Input, rng *rand.Rand, calm int) {
	dir := func() grid.Dir { return grid.Dir(rng.IntN(int(grid.Right) + 1)) }
	in.Action = rng.IntN(4*calm) == 0
	if rng.IntN(calm) == 0 {
		in.Press, in.Hold, in.AlsoHold = dir(), grid.None, grid.None
		if rng.IntN(3) > 0 {
			in.Hold = in.Press
		}
		also := dir()
		if in.Hold != grid.None && also != in.Hold && in.Gait == engine.Stick {
			in.AlsoHold = also
		}
	}
}

func noAllocations(t *testing.T, spec engine.Spec, mode engine.Mode) {
	r := withBots(t, spec, gametest.Setup(t, spec, mode.Name, 2), 2)
	view := r.View(0)
	frame := func() {
		r.Run(1)
		draw(r, view, func(stage.Tile) {})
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

// Tunes checks the sounds up to the last, that the music is a loop of about
// half a minute, and that in it and in each theme every voice comes out even.
func Tunes(t *testing.T, spec engine.Spec, last engine.Sound) {
	for id := range last + 1 {
		if err := spec.Sounds[id].Check(); err != nil || spec.Sounds[id].Duration() == 0 {
			t.Errorf("sound %d is missing or wrong: %v", id, err)
		}
	}
	rig.Want(t, "length of the music", spec.Music.Duration().Round(2*time.Second), 30*time.Second)
	for theme, tune := range slices.Insert(slices.Clone(spec.Themes), 0, spec.Music) {
		if err := tune.Check(); err != nil {
			t.Fatalf("theme %d: %v", theme, err)
		}
		for i := range tune.Voices {
			part := tune
			part.Voices = tune.Voices[i : i+1]
			rig.Want(t, fmt.Sprintf("what theme %d leaves over of voice %d", theme, i), tune.Duration()%part.Duration(), 0)
		}
	}
}
