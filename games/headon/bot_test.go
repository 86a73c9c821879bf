package headon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arcade/engine"
)

func TestEveryChaserCountCanBeBeaten(t *testing.T) {
	for _, mode := range Spec().Modes {
		for _, track := range Spec().MapNames {
			for count := 1; count <= newRig(t, mode.Name, 1, track).rules.mostChasers; count++ {
				r := newRig(t, mode.Name, count, track)
				expect(t, "chasers", r.race.chasers.count, count)
				r.botPlays(engine.Hard, 1, func() bool { return r.phase == cleared || r.phase == crashed })
				expect(t, fmt.Sprintf("%s on %s with %d is cleared", mode.Name, track, count), r.phase, cleared)
			}
		}
	}
}

func TestBetterBotsScoreMore(t *testing.T) {
	var totals [len(talents)]int
	for skill := range totals {
		for seed := range uint64(6) {
			r := newRig(t, classicMode, 1)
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
		r := newRig(t, classicMode, 2)
		r.botPlays(engine.Hard, seed, func() bool { return r.phase == cleared })
		lengths[r.tick] = true
	}
	expect(t, "different times for a level", len(lengths), seeds)
}

// The hard bot leaves no margin, so its search must be exact.
func TestStridingEndsAsTickByTickDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, track := range Spec().MapNames {
		r := newRig(t, arcadeMode, 7, track).race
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
			expect(t, "ticks", fast.ticks, slow.ticks)
			expect(t, "player", r.player, ticked.player)
			expect(t, "chasers", r.chasers, ticked.chasers)
		}
	}
}

// BenchmarkTick times Think, Update and Status. It also reports how long
// Think takes at the 99th percentile, against a full pack of chasers.
func BenchmarkTick(b *testing.B) {
	for _, skill := range []engine.Skill{engine.Easy, engine.Normal, engine.Hard} {
		for _, track := range Spec().MapNames {
			b.Run(skill.String()+"/"+track, func(b *testing.B) {
				r := newRig(b, classicMode, maxChasers, track)
				r.difficulty = engine.Hard // the most gaps in a second
				r.lineUp()
				bot, inputs := r.Bot(0, skill, rand.New(rand.NewPCG(1, 0))), make([]engine.Input, 1)
				var thinks []time.Duration
				for b.Loop() {
					start := time.Now()
					inputs[0] = bot.Think()
					thinks = append(thinks, time.Since(start))
					r.cues = r.cues[:0]
					if r.Update(inputs, &r.cues); r.Status().Over || r.level > maxChasers {
						r.startLevel(maxChasers)
					}
				}
				slices.Sort(thinks)
				b.ReportMetric(float64(thinks[len(thinks)*99/100].Microseconds()), "p99-think-us")
			})
		}
	}
}
