package conform

import (
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// clockGame counts its ticks, and its bot notes the count that it sees.
type clockGame struct {
	engine.Game
	ticks int
	seen  int
}

func (g *clockGame) Update([]engine.Input, *engine.Cues) { g.ticks++ }

func (g *clockGame) Bot(int, engine.Skill, *rand.Rand) engine.Bot { return g }

func (g *clockGame) Think() engine.Input {
	g.seen = g.ticks
	return engine.Input{}
}

func TestNewcomerSeesAQuarterOfASecondLate(t *testing.T) {
	now := &clockGame{}
	game := &delayedGame{Game: now, twin: &clockGame{}}
	newcomer := Newcomer[*clockGame]{See: func(view *LateView, now, then *clockGame, _ int) {
		Believe(view, &now.ticks, then.ticks)
	}}
	for range 100 {
		game.Update(nil, nil)
	}
	newcomer.newPerson(game, 0, 1).Think()
	rig.Want(t, "the tick seen", now.seen, 85)
	rig.Want(t, "the tick afterwards", now.ticks, 100)
}

func TestOneKeyInTwentySlipsAndIsPutRight(t *testing.T) {
	const keys = 4000
	h := hands{rng: rand.New(rand.NewPCG(1, 1))}
	var missed, wrong int
	for i := range keys {
		arrow := grid.Dirs()[i%4]
		sent := h.press(engine.Input{Press: arrow}).Press
		if sent == arrow {
			continue
		}
		if sent == grid.None {
			missed++
		} else {
			wrong++
		}
		for range SightDelay - 1 {
			rig.Want(t, "during a slip", h.press(engine.Input{}), engine.Input{})
		}
		rig.Want(t, "after it", h.press(engine.Input{}).Press, arrow)
	}
	for _, count := range []int{missed, wrong} {
		if count < keys/50 || count > keys/32 {
			t.Errorf("of %d keys, %d were missed and %d wrong; want a fortieth each", keys, missed, wrong)
		}
	}
}
