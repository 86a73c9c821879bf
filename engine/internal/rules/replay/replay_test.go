package replay

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/maps"
)

var toys = catalog.New(toy.Spec())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func toyPick(choice catalog.Choice) catalog.Pick {
	return must(toys[0].Pick(choice, must(toys.MapSet(toys[0], ""))))
}

type keys func() engine.Input

func (k keys) Next(time.Time) engine.Input { return k() }

// recordToy records a person among bots, who gives each input in turn.
func recordToy(pick catalog.Pick, ticks int, next keys) *Replay {
	table, recorder := pick.NewTable(1), NewRecorder(pick, pick.SetupWith(1))
	table.OnTick = recorder.Record
	table.Join(&match.Player{Name: "Ann", Controls: next}, 0)
	for range ticks {
		table.Step(time.Time{})
	}
	return recorder.Replay()
}

func scoring() engine.Input { return engine.Input{Press: grid.Right} }

func TestEveryFieldOfAnInputIsRecorded(t *testing.T) {
	var inputs []engine.Input
	for field := range reflect.TypeFor[engine.Input]().NumField() {
		var in engine.Input
		switch value := reflect.ValueOf(&in).Elem().Field(field); {
		case value.CanInt():
			value.SetInt(2)
		case value.CanUint():
			value.SetUint(2)
		default:
			value.SetBool(true)
		}
		inputs = append(inputs, in, in, engine.Input{}, in)
	}
	pick := toyPick(catalog.Choice{Mode: "climb"})
	table, recorder := pick.NewTable(1), NewRecorder(pick, pick.SetupWith(1))
	table.OnTick = recorder.Record
	for _, in := range inputs {
		table.Repeat([]engine.Input{in, {}})
	}
	read := must(Read(bytes.NewReader(recorder.Replay().Bytes()), toys)).Inputs()
	for tick, want := range inputs {
		if got := read.Next()[0]; got != want {
			t.Errorf("tick %d: got %+v, want %+v", tick, got, want)
		}
	}
}

func TestEveryFieldOfASetupIsRecorded(t *testing.T) {
	playfield := &maps.Map{Game: "toy", Name: "n", About: "a", Author: "b", Best: maps.Best{Score: 1, Mode: "m", Difficulty: "d"}, Rows: []string{"#"}}
	want := engine.Setup{
		Rules: 1, Seed: 1<<64 - 1, Mode: "m", Difficulty: engine.Hard, Options: []string{"o"}, Maps: []*maps.Map{playfield},
		Teams: []int{1}, Rounds: 2, Stage: 3, Challenge: "c", Seconds: 4,
	}
	for _, filled := range []reflect.Value{reflect.ValueOf(want), reflect.ValueOf(*playfield)} {
		for field, value := range filled.Fields() {
			if field.IsExported() && value.IsZero() && field.Name != "Warnings" { // which concern a map's file
				t.Errorf("%s.%s is new: record it, and give it a value here", filled.Type(), field.Name)
			}
		}
	}
	recorded := recordToy(toyPick(catalog.Choice{}), 1, scoring)
	recorded.Setup = want
	h, _, err := parse(bytes.NewReader(recorded.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if got := h.setup(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAReplayPlaysByTheRulesOfItsDay(t *testing.T) {
	file := recordToy(toyPick(catalog.Choice{}), 9, scoring).Bytes()
	later := toy.Spec()
	later.Rules = 1
	recorded := must(Read(bytes.NewReader(file), catalog.New(later)))
	played := must(recorded.Check(nil)).Game.(*toy.Game)
	if played.Setup.Rules != 0 || recorded.Pick.Setup.Rules != 1 {
		t.Errorf("it played by rules %d, and a new game like it would by %d", played.Setup.Rules, recorded.Pick.Setup.Rules)
	}
}

func TestAReplayThatIsTakenStaysAsItWas(t *testing.T) {
	pick := toyPick(catalog.Choice{Mode: "party"})
	table, recorder := pick.NewTable(1), NewRecorder(pick, pick.SetupWith(1))
	table.OnTick = recorder.Record
	var taken []*Replay
	for range 2*checkEvery + 1 {
		table.Step(time.Time{})
		taken = append(taken, recorder.Replay())
	}
	for _, ticks := range []int{1, checkEvery - 1, checkEvery, checkEvery + 1, 2 * checkEvery} {
		table, err := must(Read(bytes.NewReader(taken[ticks-1].Bytes()), toys)).Check(nil)
		if err != nil || table.Ticks != ticks {
			t.Errorf("as taken after %d ticks: %v", ticks, err)
		}
	}
}

func TestNamesChangeWithTheSeats(t *testing.T) {
	pick := toyPick(catalog.Choice{Mode: "party"})
	table, recorder := pick.NewTable(1), NewRecorder(pick, pick.SetupWith(1))
	table.OnTick = recorder.Record
	ann := &match.Player{Name: "Ann", Controls: keys(scoring)}
	var want [][]string
	for _, change := range []func(){func() {}, func() { table.Join(ann, 1) }, func() { table.Leave(ann) }} {
		change()
		table.Step(time.Time{})
		want = append(want, slices.Clone(table.Names))
	}
	player := must(Read(bytes.NewReader(recorder.Replay().Bytes()), toys)).Play()
	for tick, names := range want {
		player.Step()
		if !slices.Equal(player.Table.Names, names) || player.Table.Taken[1] != (tick == 1) {
			t.Errorf("tick %d: got %q and %v, want %q", tick, player.Table.Names, player.Table.Taken, names)
		}
	}
}

// Typist returns the keys of a busy person at a terminal that reports releases:
// three a second, at random, each held for a while and some overlapping.
func Typist(rng *rand.Rand) func() engine.Input {
	var in engine.Input
	return func() engine.Input {
		in.Press = grid.None
		switch roll := rng.IntN(engine.Second); {
		case roll < 3:
			in.Press = grid.Up + grid.Dir(rng.IntN(int(grid.Right)))
			in.Hold, in.AlsoHold = in.Press, in.Hold
		case roll < 20 && in.AlsoHold != grid.None:
			in.AlsoHold = grid.None
		case roll < 8:
			in.Hold = grid.None
		}
		return in
	}
}
