package conform

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
)

var tableSeeds = flag.Int("newcomer", 0, "play the newcomer on this many seeds, and print its table")

const (
	leastFirstLife = 30 * engine.Second // in the median, on easy
	longestTurn    = 10 * 60 * engine.Second
)

// turn is how a newcomer fared in one game, or the sum of several.
type turn struct {
	firstLife int // in ticks, like played
	played    int // leaves out the wait for a next round
	deaths    int
	score     int
}

// record is a newcomer's turns in one mode at one difficulty.
type record []turn

func (r record) medianFirstLife() int {
	sorted := slices.SortedFunc(slices.Values(r), func(a, b turn) int { return a.firstLife - b.firstLife })
	return sorted[(len(r)-1)/2].firstLife
}

func (r record) total() (sum turn) {
	for _, one := range r {
		sum.played += one.played
		sum.deaths += one.deaths
		sum.score += one.score
	}
	return sum
}

func (r record) ticksPerDeath() int { return r.total().played / max(r.total().deaths, 1) }

func (r record) meanScore() int { return r.total().score / len(r) }

// Run holds that in every mode the newcomer's first life on easy is long
// enough to learn from, and that it does worse at each harder difficulty.
// With -newcomer N it plays N seeds, and prints the rows of docs/bots.md.
// With -medals N it only measures the medals.
func (n Newcomer[G]) Run(t *testing.T, spec engine.Spec) {
	seeds := n.Seeds
	if *tableSeeds > 0 {
		seeds = *tableSeeds
	}
	for _, mode := range spec.Modes {
		t.Run(mode.Name, func(t *testing.T) {
			if *medalSeeds > 0 {
				fmt.Printf("%s %s medals: %v\n", spec.ID, mode.Name, n.measureMedals(t, spec, mode))
				return
			}
			var records [engine.Hard + 1]record
			for difficulty := range engine.Hard + 1 {
				setup := gametest.Setup(t, spec, mode.Name, 0)
				setup.Difficulty = difficulty
				for seed := range seeds {
					setup.Seed = uint64(seed + 1)
					records[difficulty] = append(records[difficulty], n.play(t, spec, mode, setup))
				}
			}
			if *tableSeeds > 0 {
				fmt.Println(tableRow(spec, mode, records))
			}
			n.judge(t, mode, records)
		})
	}
}

func (n Newcomer[G]) judge(t *testing.T, mode engine.Mode, records [engine.Hard + 1]record) {
	if ticks := records[engine.Easy].medianFirstLife(); ticks < leastFirstLife {
		t.Errorf("the median first life on easy lasts %d s", ticks/engine.Second)
	}
	for easier := range engine.Hard {
		harder := easier + 1
		if a, b := records[easier].ticksPerDeath(), records[harder].ticksPerDeath(); a <= b {
			t.Errorf("it dies every %d ticks on %s, and every %d on %s", a, easier, b, harder)
		}
		if slices.Contains(n.AgainstClock, mode.Name) || len(records[easier]) < n.ScoreSeeds {
			continue
		}
		if a, b := records[easier].meanScore(), records[harder].meanScore(); a <= b {
			t.Errorf("it scores %d on %s, and %d on %s", a, easier, b, harder)
		}
	}
}

func tableRow(spec engine.Spec, mode engine.Mode, records [engine.Hard + 1]record) string {
	column := func(measure func(record) int, unit int) string {
		return fmt.Sprintf("%d, %d, %d", measure(records[engine.Easy])/unit, measure(records[engine.Normal])/unit, measure(records[engine.Hard])/unit)
	}
	firstLife, perDeath := column(record.medianFirstLife, engine.Second), column(record.ticksPerDeath, engine.Second)
	return fmt.Sprintf("| %s `%s` | %s | %s | %s |", spec.Title, mode.Name, firstLife, perDeath, column(record.meanScore, 1))
}

// play seats the newcomer as the cabinet seats player 1, among bots of the
// difficulty's skill, and lets it play until its turn ends.
func (n Newcomer[G]) play(t *testing.T, spec engine.Spec, mode engine.Mode, setup engine.Setup) turn {
	seat := firstSeat(mode)
	game := &delayedGame{Game: spec.New(setup), twin: spec.New(setup), alone: mode.Together}
	spec.New = func(engine.Setup) engine.Game { return game }
	table := gametest.NewTable(t, spec, setup, setup.Difficulty)
	table.Join(seat, n.newPerson(game, seat, setup.Seed))
	result := playTurn(table, seat, math.MaxInt)

	for len(game.pending) > 0 {
		game.advanceTwin()
	}
	if gametest.Digest(game.Game) != gametest.Digest(game.twin) {
		t.Fatal("the newcomer has changed the game; See may do so only through Believe")
	}
	return result
}

func firstSeat(mode engine.Mode) int {
	if len(mode.JoinOrder) > 0 {
		return mode.JoinOrder[0]
	}
	return 0
}

// playTurn plays until the turn at a seat ends, or has scored enough.
func playTurn(table *gametest.Table, seat, enough int) (result turn) {
	for range longestTurn {
		table.Step()
		status := table.Game().Status()
		own := status.Seats[seat]
		if !own.Benched {
			result.played++
		}
		if own.Deaths == 0 {
			result.firstLife++
		}
		result.deaths, result.score = own.Deaths, own.Score
		if status.Over || own.Out || own.Score >= enough {
			break
		}
	}
	return result
}

func (n Newcomer[G]) newPerson(game *delayedGame, seat int, seed uint64) *person {
	const mindStream, handsStream = 1 << 32, 2 << 32 // apart from those of the bots
	now, then := game.Game.(G), game.twin.(G)
	p := &person{
		look:  func(view *LateView) { n.See(view, now, then, seat) },
		hands: hands{rng: rand.New(rand.NewPCG(seed, handsStream))},
	}
	rng := rand.New(rand.NewPCG(seed, mindStream))
	if n.Mind != nil {
		p.mind = n.Mind(now, seat, rng)
	} else {
		p.mind = now.Bot(seat, engine.Easy, rng)
	}
	return p
}
