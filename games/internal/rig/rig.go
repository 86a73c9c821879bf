// Package rig puts a test's hands on the controls of a game. Every tick goes
// through the cabinet's own loop.
package rig

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

// Rig is a game under test. The rules take every seat for a bot's until Join.
type Rig struct {
	T    testing.TB
	Game engine.Game
	Cues engine.Cues // of the last tick

	// Each seat sends what its bot thinks, or if it has none, its input. A
	// press or an action counts for one tick, and the rest until it is changed.
	Bots   []engine.Bot
	Inputs []engine.Input

	spec  engine.Spec
	table *gametest.Table
	heard [math.MaxUint8 + 1]int
	stage stage.Stage
}

// New starts a game.
func New(t testing.TB, spec engine.Spec, setup engine.Setup) *Rig {
	r := &Rig{T: t, Game: spec.New(setup), spec: spec}
	seats := len(r.Game.Status().Seats)
	r.Bots, r.Inputs = make([]engine.Bot, seats), make([]engine.Input, seats)
	spec.New = func(engine.Setup) engine.Game { return riggedGame{r.Game, r} }
	r.table = gametest.NewTable(t, spec, setup, engine.Normal)
	return r
}

// riggedGame gives the table the rig's controls when it asks for a bot.
type riggedGame struct {
	engine.Game
	rig *Rig
}

func (g riggedGame) Bot(seat int, _ engine.Skill, _ *rand.Rand) engine.Bot {
	return controls{g.rig, seat}
}

type controls struct {
	rig  *Rig
	seat int
}

func (c controls) Think() engine.Input {
	if c.rig.Bots[c.seat] != nil {
		return c.rig.Bots[c.seat].Think()
	}
	return c.rig.Inputs[c.seat]
}

// SeatBots puts the game's own bots in the first seats.
func (r *Rig) SeatBots(seed uint64, skills ...engine.Skill) {
	for seat, skill := range skills {
		r.Bots[seat] = r.Game.Bot(seat, skill, rand.New(rand.NewPCG(seed, uint64(seat))))
	}
}

// Join gives a seat to a new person as soon as the game allows.
func (r *Rig) Join(seat int) { r.table.Join(seat, controls{r, seat}) }

// Leave ends a person's turn.
func (r *Rig) Leave(seat int) { r.table.Leave(seat) }

// Run advances the game.
func (r *Rig) Run(ticks int) {
	for range ticks {
		r.Cues = r.table.Step()
		for _, cue := range r.Cues {
			r.heard[cue.Sound]++
		}
		for seat := range r.Inputs {
			r.Inputs[seat].Press, r.Inputs[seat].Action = grid.None, false
		}
	}
}

// Until plays on until something holds, and returns the ticks that took.
func (r *Rig) Until(done func() bool) (ticks int) {
	r.T.Helper()
	for ; !done(); ticks++ {
		if ticks > 20*60*engine.Second {
			r.T.Fatal("it didn't happen in twenty minutes of play")
		}
		r.Run(1)
	}
	return ticks
}

// Send has the first seat send an input for some ticks, in the gait that it has.
func (r *Rig) Send(in engine.Input, ticks int) {
	in.Gait = r.Inputs[0].Gait
	r.Inputs[0] = in
	r.Run(ticks)
	r.Inputs[0] = engine.Input{Gait: in.Gait}
}

// Hold has the first seat hold a direction for some ticks.
func (r *Rig) Hold(dir grid.Dir, ticks int) {
	r.Inputs[0].Hold = dir
	r.Run(ticks)
	r.Inputs[0].Hold = grid.None
}

// Press has the first seat press directions, one a tick.
func (r *Rig) Press(dirs ...grid.Dir) {
	for _, dir := range dirs {
		r.Inputs[0].Press = dir
		r.Run(1)
	}
}

// Action has the first seat press the action key.
func (r *Rig) Action() {
	r.Inputs[0].Action = true
	r.Run(1)
}

// Heard returns how often a sound has been cued.
func (r *Rig) Heard(sound engine.Sound) int { return r.heard[sound] }

// View returns the view of a seat's player.
func (r *Rig) View(seat int) engine.View {
	view := engine.View{Seat: seat, Own: make([]bool, len(r.Inputs)), Names: make([]string, len(r.Inputs))}
	view.Own[seat] = true
	return view
}

// Stage draws the game. The stage is valid until the next call.
func (r *Rig) Stage(view engine.View) *stage.Stage {
	r.stage.Clear()
	r.Game.Draw(&r.stage, view)
	return &r.stage
}

// Sprites returns those of a picture that the first seat's player sees.
func (r *Rig) Sprites(picture stage.Picture) []stage.Sprite {
	all := slices.Clone(r.Stage(r.View(0)).Sprites)
	return slices.DeleteFunc(all, func(sprite stage.Sprite) bool { return sprite.Picture != picture })
}

// Screen shows the game in the window of the first seat's player.
func (r *Rig) Screen(look string, cols, rows int) gametest.Frame {
	return gametest.Screen(r.T, r.spec, r.Game, engine.View{}, look, cols, rows)
}

// Benchmark times Think, Update and Status, starting a game on the next seed
// when one ends. It also reports the time that 99 % of ticks stay under.
func Benchmark(b *testing.B, start func(seed uint64) *Rig) {
	var times []time.Duration
	for r, seed := start(1), uint64(1); b.Loop(); {
		if r.Game.Status().Over {
			seed++
			r = start(seed)
		}
		began := time.Now()
		r.Run(1)
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
}

// Map reads a game's map from its rows, the first of which is on line 2.
func Map(t interface{ Fatal(...any) }, game string, rows ...string) *maps.Map {
	m, err := maps.Read(strings.NewReader("game: " + game + "\n" + strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Want fails the test unless it got what it wants.
func Want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
