package bomber

import (
	"fmt"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func everySeat(skill engine.Skill) []engine.Skill { return slices.Repeat([]engine.Skill{skill}, seats) }

func TestTheForecastMatchesWhatHappens(t *testing.T) {
	s := sketch(t, modeSurvival,
		"...+..+..",
		".#.#.#.#.",
		"......+..")
	s.plant(0, at(1, 1), 20)
	s.plant(0, at(1, 3), 100)
	s.plant(0, at(5, 3), 150)
	s.plant(0, at(3, 1), 150)
	s.plant(0, at(9, 3), 70)
	f := newForecast(s.game, 0)
	f.predict(&s.players[0], s.tick, s.bombs)

	burnt := grid.New[steps](s.size)
	for range fuseTicks + flameTicks {
		s.Run(1)
		for cell, before := range burnt.All() {
			if s.burning(cell) {
				burnt.Set(cell, before|f.between(s.tick, s.tick))
			}
		}
	}
	for cell, happened := range burnt.All() {
		if s.plan.At(cell) == floor && f.at(cell).burns != happened {
			t.Errorf("cell %v burnt in steps %b; the forecast was %b", cell, happened, f.at(cell).burns)
		}
	}
}

func TestEveryBotWalksAwayFromABomb(t *testing.T) {
	for skill := range engine.Hard + 1 {
		s := sketch(t, modeSurvival, ".1..", "###.").seatBots(1, skill)
		s.players[0].gear.bombs = 0
		s.plant(1, at(1, 1), fuseTicks)
		s.Run(fuseTicks + flameTicks)
		rig.Want(t, skill.String()+" deaths", s.players[0].Deaths, 0)
	}
}

func TestTheSearchKnowsWhenAChainShutsTheWayOut(t *testing.T) {
	for fuse, survives := range map[int]bool{5 * slowestStride: true, slowestStride: false} {
		s := sketch(t, modeSurvival,
			".1...",
			".###.")
		s.plant(1, at(1, 1), fuseTicks)
		s.plant(1, at(1, 2), fuse)
		f, escape := newForecast(s.game, 0), newSearch(s.size)
		f.predict(&s.players[0], s.tick, s.bombs)
		escape.runFree(&f, at(2, 1), firstShelter)
		rig.Want(t, "survives", escape.survives(), survives)
	}
}

func TestPlannersDropABombOnlyWithAWayOut(t *testing.T) {
	for _, skill := range []engine.Skill{engine.Normal, engine.Hard} {
		s := sketch(t, modeSurvival, "1..+").seatBots(1, skill)
		s.Run(10 * engine.Second)
		s.wantRows("...+")

		s = sketch(t, modeSurvival, "1..+", ".###").seatBots(1, skill)
		s.Run(10 * engine.Second)
		rig.Want(t, skill.String()+" broke the brick", s.isBrick(at(4, 1)), false)
		rig.Want(t, skill.String()+" deaths", s.players[0].Deaths, 0)
	}
}

func TestPlannersDigTowardAnIdleRivalAndKillIt(t *testing.T) {
	for _, skill := range []engine.Skill{engine.Normal, engine.Hard} {
		s := builtin(t, modeSurvival, 1).seatBots(1, skill)
		s.Run(75 * engine.Second) // it is a long way to dig alone
		rig.Want(t, skill.String()+" has killed", s.players[0].Kills > 0, true)
		rig.Want(t, skill.String()+" deaths", s.players[0].Deaths, 0)
	}
}

func TestNormalNoticesARivalsBombAfterAHumanDelay(t *testing.T) {
	for skill, delay := range map[engine.Skill]int{engine.Normal: 24, engine.Hard: 0} {
		s := sketch(t, modeSurvival, "1..")
		bot := newPlanner(s.game, 0, skill, s.rng)
		s.plant(1, at(3, 1), fuseTicks)
		laid := s.tick
		for bot.look(); len(bot.seen) == 0; bot.look() {
			s.Run(1)
		}
		rig.Want(t, skill.String()+" delay", s.tick-laid, delay)
	}
}

func TestHardKeepsOutOfADeadEndThatARivalCouldShut(t *testing.T) {
	for skill, takesBait := range map[engine.Skill]bool{engine.Normal: true, engine.Hard: false} {
		s := sketch(t, modeBattle,
			"..1.2..",
			".##.##.",
			".##.##.")
		s.players[0].gear.bombs = 0
		s.items.Set(at(4, 3), itemSafe)
		s.seatBots(1, skill).Run(engine.Second)
		rig.Want(t, skill.String()+" took the bait", s.players[0].gear.shield, takesBait)
	}
}

func TestHardBeatsEasyFromEveryCorner(t *testing.T) {
	for seat := range seats {
		skills := everySeat(engine.Easy)
		skills[seat] = engine.Hard
		s := builtin(t, modeBattle, uint64(seat)).seatBots(uint64(seat), skills...)
		s.Until(func() bool { return s.Status().Over })
		rig.Want(t, "hard won", s.Status().Seats[seat].Won, true)
	}
}

// roaming is what four normal bots do in the first minute of survival.
type roaming struct {
	firstKill int // the tick, or the minute's end
	lingering int // the most ticks that one spent within a step of a cell
	reach     int // the most steps from its corner, for the one that went least far
}

func roam(tb testing.TB, seed uint64) roaming {
	const minute = 60 * engine.Second
	s, r := builtin(tb, modeSurvival, seed).seatBots(seed, everySeat(engine.Normal)...), roaming{firstKill: minute}
	var anchor [seats]grid.Point
	var since, farthest [seats]int
	for range minute {
		s.Run(1)
		for seat, p := range s.players {
			farthest[seat] = max(farthest[seat], p.cell().Manhattan(s.starts[seat]))
			if p.cell().Manhattan(anchor[seat]) > 1 || !p.alive {
				anchor[seat], since[seat] = p.cell(), s.tick
			}
			r.lingering = max(r.lingering, s.tick-since[seat])
			if s.records[seat].Kills > 0 {
				r.firstKill = min(r.firstKill, s.tick)
			}
		}
	}
	r.reach = slices.Min(farthest[:])
	return r
}

func TestNormalBotsLeaveTheirCornersKeepMovingAndKill(t *testing.T) {
	// On the last two, a pair meets in a long corridor while bombs tick far away.
	for _, seed := range []uint64{0, 1, 2, 5001, 5166} {
		r := roam(t, seed)
		if r.lingering > 10*engine.Second || r.reach < 8 || r.firstKill >= 60*engine.Second {
			t.Errorf("seed %d: %+v", seed, r)
		}
	}
}

// BenchmarkRoaming gives the figures of docs/bots.md, with a seed for each iteration.
func BenchmarkRoaming(b *testing.B) {
	var kills, lingerings, reaches []int
	for seed := uint64(5000); b.Loop(); seed++ {
		r := roam(b, seed)
		kills, lingerings, reaches = append(kills, r.firstKill), append(lingerings, r.lingering), append(reaches, r.reach)
	}
	slices.Sort(kills)
	b.ReportMetric(float64(kills[len(kills)/2])/engine.Second, "median-first-kill-s")
	b.ReportMetric(float64(slices.Max(lingerings))/engine.Second, "longest-lingering-s")
	b.ReportMetric(float64(slices.Min(reaches)), "least-reach")
}

func BenchmarkTick(b *testing.B) {
	classic := gametest.Setup(b, Spec(), modeSurvival, 1).Maps
	largest := []*maps.Map{playableMap(1, at(256, 256), "....++#")}
	for skill := range engine.Hard + 1 {
		b.Run("survival/"+skill.String(), func(b *testing.B) { benchmarkTick(b, modeSurvival, classic, skill) })
		b.Run("battle/"+skill.String(), func(b *testing.B) { benchmarkTick(b, modeBattle, classic, skill) })
	}
	b.Run("quest/hard", func(b *testing.B) {
		rig.Benchmark(b, func(seed uint64) *rig.Rig {
			setup := engine.Setup{Rules: rulesVersion, Seed: seed, Mode: modeQuest, Difficulty: engine.Normal, Stage: 9}
			return begin(b, setup).seatBots(seed, engine.Hard, engine.Hard).Rig
		})
	})
	b.Run("largest/hard", func(b *testing.B) { benchmarkTick(b, modeSurvival, largest, engine.Hard) })
}

func benchmarkTick(b *testing.B, mode string, arena []*maps.Map, skill engine.Skill) {
	rig.Benchmark(b, func(seed uint64) *rig.Rig {
		return begin(b, engine.Setup{Rules: rulesVersion, Seed: seed, Mode: mode, Maps: arena}).seatBots(seed, everySeat(skill)...).Rig
	})
}

// BenchmarkArenas gives the figures of docs/bots.md, with a battle of one round among normal
// bots and their riders for each iteration: the rounds won from each corner,
// and how much use is made of the floors and items in a round.
func BenchmarkArenas(b *testing.B) {
	for _, name := range battleMode.Tour {
		b.Run(name, func(b *testing.B) {
			won, use, rounds := [seats]int{}, map[string]int{}, 0
			for seed := uint64(5000); b.Loop(); seed++ {
				setup := gametest.Setup(b, Spec(), modeBattle, seed, name)
				setup.Options, setup.Rounds = []string{ridersOption.Name}, 1
				table := gametest.NewTable(b, Spec(), setup, engine.Normal)
				g := table.Game().(*battle)
				for !g.Status().Over {
					table.Step()
					for p := range g.living() {
						if p.warpedAt == g.tick {
							use["warps"]++
						}
					}
				}
				rounds += g.round
				for seat, p := range g.players {
					won[seat] += p.wins
					use["throws"] += p.tally.throws
					use["lobs"] += p.tally.lobs
					use["curses-passed"] += p.tally.cursesPassed
					use["s-on-floors"] += (p.tally.ticksOnBelts + p.tally.ticksOnIce) / engine.Second
					use["suicides"] += p.Suicides
				}
				use["s"] += g.tick / engine.Second
			}
			for seat, count := range won {
				b.ReportMetric(float64(count), fmt.Sprint("corner-", seat+1))
			}
			for what, count := range use {
				b.ReportMetric(float64(count)/float64(rounds), what+"/round")
			}
		})
	}
}
