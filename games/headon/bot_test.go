package headon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/games/internal/rig"
)

func TestEveryChaserCountCanBeBeaten(t *testing.T) {
	for _, mode := range []string{classicMode.Name, arcadeMode.Name} {
		for _, track := range Spec().MapNames {
			first, most := 1, onLevel(t, mode, maxChasers, track).race.chasers.count
			if slices.Contains(eventTracks(), track) {
				first = most // to save time; the grand prix has the smaller packs
			}
			for count := first; count <= most; count++ {
				r := onLevel(t, mode, count, track)
				rig.Want(t, "chasers", r.race.chasers.count, count)
				r.botPlays(engine.Hard, 1, func() bool { return r.Phase == cleared || r.Phase == crashed })
				rig.Want(t, fmt.Sprintf("%s on %s with %d is cleared", mode, track, count), r.Phase, cleared)
			}
		}
	}
}

// triesToClear returns how many tries the hard bot needs to clear an arcade
// level from its start without a crash.
func triesToClear(t testing.TB, track string, level int, difficulty engine.Skill) int {
	const mostTries = 30
	for try := range uint64(mostTries) {
		r := onLevel(t, arcadeMode.Name, level, track)
		r.difficulty = difficulty
		r.startRace()
		r.botPlays(engine.Hard, try, func() bool { return r.Phase == cleared || r.Phase == crashed })
		if r.Phase == cleared {
			return int(try) + 1
		}
	}
	t.Fatalf("level %d of %s on %s was not cleared in %d tries", level, track, difficulty, mostTries)
	return 0
}

// fastestLevel is the arcade level from which all are alike.
const fastestLevel = 1 + (speedLimit-100)/speedStep

func TestLateLevelsOnStairsCanBeBeaten(t *testing.T) {
	for level := 4; level <= fastestLevel; level += 4 {
		triesToClear(t, "stairs", level, engine.Normal)
	}
}

// BenchmarkBeatable clears every arcade level at every difficulty.
func BenchmarkBeatable(b *testing.B) {
	for _, track := range Spec().MapNames {
		b.Run(track, func(b *testing.B) {
			var tries []int
			for b.Loop() {
				tries = tries[:0]
				for difficulty := range engine.Hard + 1 {
					for level := 1; level <= fastestLevel; level++ {
						tries = append(tries, triesToClear(b, track, level, difficulty))
					}
				}
			}
			slices.Sort(tries)
			b.ReportMetric(float64(tries[len(tries)/2]), "median-tries")
			b.ReportMetric(float64(slices.Max(tries)), "most-tries")
		})
	}
}

func TestBetterBotsScoreMore(t *testing.T) {
	var totals [len(talents)]int
	for skill := range totals {
		for seed := range uint64(6) {
			r := onLevel(t, classicMode.Name, 1)
			r.botPlays(engine.Skill(skill), seed, func() bool { return r.level == 4 })
			totals[skill] += r.seat[0].Score
		}
	}
	if totals[engine.Easy] >= totals[engine.Normal] || totals[engine.Normal] >= totals[engine.Hard] {
		t.Errorf("easy, normal and hard scored %v", totals)
	}
}

func TestEachSeedIsAnotherGame(t *testing.T) {
	const seeds = 8
	lengths := map[int]bool{}
	for seed := range uint64(seeds) {
		r := onLevel(t, classicMode.Name, 2)
		r.botPlays(engine.Hard, seed, func() bool { return r.Phase == cleared })
		lengths[r.tick] = true
	}
	rig.Want(t, "different times for a level", len(lengths), seeds)
}

// The hard bot leaves no margin, so its search must be exact.
func TestStridingEndsAsTickByTickDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, track := range Spec().MapNames {
		r := onLevel(t, arcadeMode.Name, 7, track).race
		for range 100 {
			p := talents[engine.Hard].paces[rng.IntN(3)]
			fast := leg{lanes: openLanes(&r, inward, p)*rng.IntN(2) - openLanes(&r, outward, p)*rng.IntN(2), pace: p, from: r.player.Pos.Cell()}
			slow, ticked := fast, r
			for !fast.done(&r) {
				fast.advance(&r)
			}
			for !slow.done(&ticked) {
				ticked.step(slow.keys(&ticked))
			}
			rig.Want(t, "ticks", fast.ticks, slow.ticks)
			rig.Want(t, "player", r.player, ticked.player)
			rig.Want(t, "chasers", r.chasers, ticked.chasers)
		}
	}
}

// BenchmarkTickOfDuel has two hard bots.
func BenchmarkTickOfDuel(b *testing.B) {
	rig.Benchmark(b, func(seed uint64) *rig.Rig {
		r := newDuelScene(b, 0)
		r.SeatBots(seed, engine.Hard, engine.Hard)
		return r.Rig
	})
}

// BenchmarkTick drives against a full pack of chasers.
func BenchmarkTick(b *testing.B) {
	for skill := range engine.Hard + 1 {
		for _, track := range Spec().MapNames {
			b.Run(skill.String()+"/"+track, func(b *testing.B) {
				rig.Benchmark(b, func(seed uint64) *rig.Rig {
					r := onLevel(b, classicMode.Name, maxChasers, track)
					r.difficulty = engine.Hard // the most gaps in a second
					r.startRace()
					r.SeatBots(seed, skill)
					return r.Rig
				})
			})
		}
	}
}
