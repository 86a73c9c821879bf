package replay_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/stage"
)

// seated starts a game with one player, and records it.
func seated(pick catalog.Pick, controls keys) (*match.Table, *replay.Recorder) {
	const seed = 3
	table, recorder := pick.NewTable(seed), replay.NewRecorder(pick, pick.SetupWith(seed))
	table.OnTick = recorder.Record
	table.Join(&match.Player{Name: "Kim", Controls: controls}, append(pick.Seats, pick.Mode.Seats-1)[0])
	return table, recorder
}

func typist(seed uint64) keys { return replay.Typist(rand.New(rand.NewPCG(seed, 0))) }

func rivalOf(pick catalog.Pick, controls keys, ticks int) *replay.Rival {
	table, recorder := seated(pick, controls)
	for table.Ticks < ticks && !table.Status.Over {
		table.Step(time.Time{})
	}
	return must(replay.NewRival(recorder.Replay()))
}

// figures returns the places of the followed figure and of the ghost, in a frame of a race.
func figures(table *match.Table, ghost *replay.Ghost, seat int) (followed, faint []grid.Pos) {
	var s stage.Stage
	view := engine.View{Seat: seat, Own: make([]bool, len(table.Names)), Names: table.Names}
	table.Game.Draw(&s, view)
	ghost.Draw(&s, table, view)
	for _, sprite := range s.Sprites {
		if sprite.Followed {
			followed = append(followed, sprite.At)
		} else if sprite.Faint {
			faint = append(faint, sprite.At)
		}
	}
	return followed, faint
}

func TestAGhostNeverChangesTheGameUnderIt(t *testing.T) {
	const ticks = 8 * engine.Second
	everyMode(t, func(t *testing.T, _ string, pick catalog.Pick) {
		rival := rivalOf(pick, typist(1), ticks)
		race, ghost := rival.Race(""), rival.Ghost()
		alone, aloneRecorder := seated(race, typist(2))
		haunted, hauntedRecorder := seated(race, typist(2))
		seen := 0
		for range ticks {
			alone.Step(time.Time{})
			haunted.Step(time.Time{})
			ghost.Follow(haunted)
			_, faint := figures(haunted, ghost, rival.End.Seat)
			seen += len(faint)
		}
		if sim.Digest(haunted.Game) != sim.Digest(alone.Game) || !bytes.Equal(hauntedRecorder.Replay().Bytes(), aloneRecorder.Replay().Bytes()) {
			t.Error("the game went otherwise with a ghost")
		}
		if seen < ticks/4 {
			t.Errorf("the ghost was in %d of %d frames", seen, ticks)
		}
	})
}

func TestTheSameKeysKeepAPlayerLevelWithTheGhost(t *testing.T) {
	const ticks = 8 * engine.Second
	everyMode(t, func(t *testing.T, _ string, pick catalog.Pick) {
		rival := rivalOf(pick, typist(1), ticks)
		table, _ := seated(rival.Race(""), typist(1))
		for ghost := rival.Ghost(); table.Ticks < rival.End.Ticks-1; {
			table.Step(time.Time{})
			ghost.Follow(table)
			if followed, faint := figures(table, ghost, rival.End.Seat); ghost.Lead != 0 || len(followed) > 1 || !slices.Equal(followed, faint) {
				t.Fatalf("at tick %d the player is at %v, the ghost at %v, and the lead is %d", table.Ticks, followed, faint, ghost.Lead)
			}
		}
	})
}

// pressing scores at some ticks, and reaches the goal at the last.
func pressing(ticks ...int) keys {
	tick := 0
	return func() (in engine.Input) {
		tick++
		if in.Action = tick == ticks[len(ticks)-1]; !in.Action && slices.Contains(ticks, tick) {
			in.Press = grid.Right
		}
		return in
	}
}

func TestAChallengeIsRacedInTime(t *testing.T) {
	rival := rivalOf(must(catalog.New(toy.Spec())[0].PickChallenge("thrice")), pressing(20, 40, 60), minute)
	table, _ := seated(rival.Race(""), pressing(10, 50, 99))
	want := map[int]int{9: 0, 10: 10, 30: 10, 35: 5, 49: -9, 50: -10, 70: -10, 80: -20}
	for ghost := rival.Ghost(); table.Ticks < 80; {
		table.Step(time.Time{})
		ghost.Follow(table)
		if lead, checked := want[table.Ticks]; checked && ghost.Lead != lead {
			t.Errorf("at tick %d the lead is %d, want %d", table.Ticks, ghost.Lead, lead)
		}
	}
}

func TestAGameOfSeveralPlayersCannotBeRaced(t *testing.T) {
	_, recorded := comeAndGo(pickOf(games[0], catalog.Choice{}), engine.Second)
	if _, err := replay.NewRival(recorded); err == nil {
		t.Error("it was taken")
	}
}

// BenchmarkGhost plays and draws a game and its ghost, as a room does for each tick.
func BenchmarkGhost(b *testing.B) {
	const ticks = 20 * engine.Second
	for _, game := range games {
		for _, mode := range game.Modes {
			b.Run(game.ID+"-"+mode.Name, func(b *testing.B) {
				rival, played := rivalOf(pickOf(game, catalog.Choice{Mode: mode.Name, Difficulty: "hard"}), typist(1), ticks), 0
				for b.Loop() {
					ghost := rival.Ghost()
					table, _ := seated(rival.Race(""), typist(2))
					for ; table.Ticks < ticks && !table.Status.Over; played++ {
						table.Step(time.Time{})
						ghost.Follow(table)
						figures(table, ghost, rival.End.Seat)
					}
				}
				rate := float64(played) / b.Elapsed().Seconds()
				b.ReportMetric(rate, "ticks/s")
				if rate < engine.Second {
					b.Error("that is too slow to play")
				}
			})
		}
	}
}
