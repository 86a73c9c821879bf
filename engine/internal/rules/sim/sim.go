// Package sim plays games among bots with no terminal and no clock.
package sim

import (
	"iter"
	"runtime"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
)

// Result is how one game ended. Scripts read it as JSON, so fields may be
// added but never changed.
type Result struct {
	Game       string `json:"game"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Seed       uint64 `json:"seed"`
	Ticks      int    `json:"ticks"`
	Level      int    `json:"level"`
	Digest     string `json:"digest"`
	Seats      []Seat `json:"seats"`

	// Only a replay has these.
	Challenge string `json:"challenge,omitempty"`
	Stars     *int   `json:"stars,omitempty"`
}

// Seat is one bot's part in a Result, or in a replay perhaps a person's.
type Seat struct {
	Bot      string `json:"bot"`
	Score    int    `json:"score"`
	Kills    int    `json:"kills"`
	Deaths   int    `json:"deaths"`
	Suicides int    `json:"suicides"`
	Won      bool   `json:"won"`
	Name     string `json:"name,omitempty"` // of a person
}

// Play plays one game to its end, or for maxTicks.
func Play(pick catalog.Pick, seed uint64, maxTicks int) Result {
	table := pick.NewTable(seed)
	run(table, maxTicks)
	return resultOf(pick, seed, table)
}

// Record is Play, and also returns the replay.
func Record(pick catalog.Pick, seed uint64, maxTicks int) (Result, *replay.Replay) {
	table, recorder := pick.NewTable(seed), replay.NewRecorder(pick, pick.SetupWith(seed))
	table.OnTick = recorder.Record
	run(table, maxTicks)
	return resultOf(pick, seed, table), recorder.Replay()
}

// Check plays a replay, and returns how it ended if that is as recorded.
func Check(recorded *replay.Replay) (Result, error) {
	table, err := recorded.Check(nil)
	if err != nil {
		return Result{}, err
	}
	result := resultOf(recorded.Pick, recorded.Setup.Seed, table)
	if recorded.Setup.Challenge != "" {
		result.Challenge, result.Stars = recorded.Setup.Challenge, new(match.OutcomeOf(table.Game).Stars)
	}
	return result, nil
}

func run(table *match.Table, maxTicks int) {
	for table.Ticks < maxTicks && !table.Status.Over {
		table.Step(time.Time{})
	}
}

func resultOf(pick catalog.Pick, seed uint64, table *match.Table) Result {
	result := Result{
		Game: pick.Game.ID, Mode: pick.Mode.Name, Difficulty: pick.Setup.Difficulty.String(),
		Seed: seed, Ticks: table.Ticks, Level: table.Status.Level, Digest: Digest(table.Game),
	}
	for i, status := range table.Status.Seats {
		seat := Seat{Score: status.Score, Kills: status.Kills, Deaths: status.Deaths, Suicides: status.Suicides, Won: status.Won}
		switch {
		case table.Taken[i]:
			seat.Bot, seat.Name = catalog.Person, table.Names[i]
		case table.Vacant(i):
			seat.Bot = catalog.Nobody
		default:
			seat.Bot = catalog.BotName(pick.Bots[i])
		}
		result.Seats = append(result.Seats, seat)
	}
	return result
}

// Series plays games on successive seeds on every core, and yields their
// results in the order of the seeds.
func Series(pick catalog.Pick, firstSeed uint64, games, maxTicks int) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		// Short games may get this far ahead of a long one.
		const lead = 16
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		var pending []chan Result
		for started := 0; started < games || len(pending) > 0; {
			var free chan<- struct{}
			if started < games && len(pending) < lead*cap(cores) {
				free = cores
			}
			var oldest <-chan Result
			if len(pending) > 0 {
				oldest = pending[0]
			}
			select {
			case free <- struct{}{}:
				done, seed := make(chan Result, 1), firstSeed+uint64(started)
				pending, started = append(pending, done), started+1
				go func() {
					done <- Play(pick, seed, maxTicks)
					<-cores
				}()
			case result := <-oldest:
				if pending = pending[1:]; !yield(result) {
					return
				}
			}
		}
	}
}
