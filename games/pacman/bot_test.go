package pacman

import (
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func newBot(g *game, skill engine.Skill, seed uint64) engine.Bot {
	return g.Bot(0, skill, rand.New(rand.NewPCG(seed, 0)))
}

// withBot returns a new game that a bot plays.
func withBot(t testing.TB, setup engine.Setup, skill engine.Skill) *scene {
	s := newScene(t, setup)
	s.SeatBots(setup.Seed, skill)
	return s
}

// totals plays a few seeded games of up to three minutes.
func totals(t *testing.T, m kit.Mode, skill engine.Skill) (ticks, deaths, score int) {
	for seed := range uint64(3) {
		g := withBot(t, gametest.Setup(t, Spec(), m.Name, seed), skill)
		for end := ticks + 180*second; ticks < end && !g.Status().Over; ticks++ {
			g.Run(1)
		}
		deaths, score = deaths+g.seats[0].Deaths, score+g.seats[0].Score
	}
	return ticks, deaths, score
}

func TestHardBeatsEasy(t *testing.T) {
	_, easyDeaths, easyScore := totals(t, arcadeMode, engine.Easy)
	_, hardDeaths, hardScore := totals(t, arcadeMode, engine.Hard)
	if hardScore < 2*easyScore || 2*hardDeaths > easyDeaths {
		t.Errorf("hard scored %d with %d deaths, easy %d with %d", hardScore, hardDeaths, easyScore, easyDeaths)
	}
}

func TestPincerIsDeadlierThanWander(t *testing.T) {
	wanderTicks, wanderDeaths, _ := totals(t, wanderMode, engine.Normal)
	pincerTicks, pincerDeaths, _ := totals(t, pincerMode, engine.Normal)
	if pincerDeaths*wanderTicks < 2*wanderDeaths*pincerTicks || pincerDeaths == 0 {
		t.Errorf("%d deaths in %d ticks of pincer, %d in %d of wander", pincerDeaths, pincerTicks, wanderDeaths, wanderTicks)
	}
}

func TestBotsTurnAwayFromAGhost(t *testing.T) {
	for skill := range engine.Hard + 1 {
		r := play(t, arcadeMode, yard).alone()
		r.place(at(7, 1), grid.Left)
		r.loose(red, at(3, 1), grid.Right)
		rig.Want(t, skill.String(), newBot(r.game, skill, 1).Think().Press, grid.Right)
	}
}

func TestBotsNeverTouchTheGamesDice(t *testing.T) {
	for _, m := range []kit.Mode{arcadeMode, wanderMode, pincerMode} {
		r := play(t, m, yard)
		r.swallow(&r.players[0], pellet)
		r.rng = nil // any use would panic
		for skill := range engine.Hard + 1 {
			rig.Want(t, "has a move", newBot(r.game, skill, 1).Think().Press != grid.None, true)
		}
	}
}

func BenchmarkTick(b *testing.B) {
	for _, mode := range Spec().Modes {
		setup := gametest.Setup(b, Spec(), mode.Name, 1)
		for skill := range engine.Hard + 1 {
			b.Run(mode.Name+"/"+skill.String(), func(b *testing.B) { benchmarkTicks(b, setup, skill) })
		}
		if mode.FixedMaps {
			continue
		}
		setup.Maps = largestMaze(b)
		b.Run(mode.Name+"/hard/256x256", func(b *testing.B) { benchmarkTicks(b, setup, engine.Hard) })
	}
}

func benchmarkTicks(b *testing.B, setup engine.Setup, skill engine.Skill) {
	rig.Benchmark(b, func(seed uint64) *rig.Rig {
		setup.Seed = seed
		return withBot(b, setup, skill).Rig
	})
}

// BenchmarkTickFarFromFood is the bots' worst case: the last dot of a huge maze.
func BenchmarkTickFarFromFood(b *testing.B) {
	setup := engine.Setup{Mode: pincerMode.Name, Maps: largestMaze(b)}
	rig.Benchmark(b, func(seed uint64) *rig.Rig {
		setup.Seed = seed
		s := withBot(b, setup, engine.Hard)
		s.food.Fill(nothing)
		s.food.Set(s.maze.homes[red].porch.Cell(), dot)
		s.dotsLeft = 1
		return s.Rig
	})
}
