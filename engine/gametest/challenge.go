package gametest

import (
	"bytes"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
)

// Try is how one attempt at a challenge went.
type Try struct {
	Stars   int
	Reached bool // the goal
	Ticks   int  // on the challenge's clock
	Count   int
	Score   int

	Inputs []engine.Input // the player's, for every tick
	Replay func() []byte  // returns the file
}

// TryChallenge plays a challenge to its end, as the cabinet would. The player
// is made for the game as the Spec's New returned it.
func TryChallenge(t testing.TB, spec engine.Spec, name string, player func(engine.Game) engine.Bot) Try {
	t.Helper()
	pick, err := catalog.New(spec)[0].PickChallenge(name)
	if err != nil {
		t.Fatal(err)
	}
	table := pick.NewTable(pick.Setup.Seed)
	referee := table.Game.(*match.Referee)
	table.Join(&match.Player{Name: "PLAYER", Controls: match.BotControls{Bot: player(referee.Game)}}, 0)

	recorder := replay.NewRecorder(pick, pick.Setup)
	try := Try{Replay: func() []byte { return recorder.Replay().Bytes() }}
	table.OnTick = func(table *match.Table, inputs []engine.Input) {
		recorder.Record(table, inputs)
		try.Inputs = append(try.Inputs, inputs[0])
	}
	for !table.Status.Over {
		if table.Ticks-referee.Outcome.Ticks > 60*engine.Second {
			t.Fatalf("the clock of %s has stood still for a minute", name)
		}
		table.Step(time.Time{})
	}
	outcome := referee.Outcome
	try.Stars, try.Reached, try.Ticks, try.Count = outcome.Stars, outcome.Ending == match.Reached, outcome.Ticks, outcome.Count
	try.Score = table.Status.Seats[0].Score
	return try
}

// CheckReplay plays a replay's file as "arcade replays check" does. It returns
// the first seat's input for every tick, or why the file does not hold.
func CheckReplay(spec engine.Spec, file []byte) (firstSeat []engine.Input, err error) {
	recorded, err := replay.Read(bytes.NewReader(file), catalog.New(spec))
	if err != nil {
		return nil, err
	}
	_, err = recorded.Check(func(_ *match.Table, inputs []engine.Input) { firstSeat = append(firstSeat, inputs[0]) })
	return firstSeat, err
}
