package replay

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

const length = windTicks + 2*toy.RoundTicks

// mortal is the toy, in which the second seat dies at a tick.
type mortal struct {
	*toy.Game
	ticks int
}

const diesAt = 1000

func (m *mortal) Update(inputs []engine.Input, cues *engine.Cues) {
	m.Game.Update(inputs, cues)
	m.ticks++
	m.Status().Seats[1].Deaths = min(m.ticks/diesAt, 1)
}

// load returns a game in which the first seat scores in every tick, and the third is vacant.
func load(t *testing.T) *Deck {
	spec := toy.Spec()
	spec.New = func(setup engine.Setup) engine.Game { return &mortal{Game: toy.Spec().New(setup).(*toy.Game)} }
	game := catalog.New(spec)[0]
	pick, err := game.Pick(catalog.Choice{Mode: "bout"}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	table, recorder := pick.NewTable(1), NewRecorder(pick, pick.SetupWith(1))
	table.OnTick = recorder.Record
	for range length {
		table.Repeat([]engine.Input{{Press: grid.Right}, {}, {Vacant: true}})
	}
	d, err := NewDeck(recorder.Replay())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func shown(d *Deck) int { return d.Table().Status.Seats[0].Score / toy.Points }

// play advances a deck for a second, at 25 frames.
func play(d *Deck) (ticks int) {
	from, now := shown(d), time.Now()
	for frame := range 26 {
		d.Advance(now.Add(time.Duration(frame) * 40 * time.Millisecond))
	}
	return shown(d) - from
}

func TestADeckPlaysFromAQuarterToEightTimesTheSpeed(t *testing.T) {
	for steps, want := range map[int]int{-9: 15, -1: 30, 0: 60, 1: 120, 9: 480} {
		d, heard := load(t), 0
		d.Hear = func(engine.Cues, match.Music) { heard++ }
		for range steps {
			d.Faster()
		}
		for range -steps {
			d.Slower()
		}
		if got := play(d); got != want || (heard > 0) != (steps == 0) {
			t.Errorf("%d steps faster: %d ticks in a second, and %d heard", steps, got, heard)
		}
	}
}

func TestASeekShowsOnlyWhereItArrives(t *testing.T) {
	d := load(t)
	for _, c := range []struct{ seek, want int }{{500, 500}, {20, 20}, {length + 9, length}, {length - 1, length - 1}, {-5, 0}} {
		before := shown(d)
		d.Seek(c.seek)
		for d.Winding() {
			if c.want < before && shown(d) != before {
				t.Errorf("on the way back to %d it showed %d", c.want, shown(d))
			}
			d.Advance(time.Time{})
		}
		if shown(d) != c.want {
			t.Errorf("seeking %d gave %d", c.seek, shown(d))
		}
	}
}

func TestAStepPausesAndTheEndStartsAgain(t *testing.T) {
	d := load(t)
	d.Step(2)
	d.Step(-1)
	if play(d) != 1 {
		t.Errorf("two steps on and one back gave tick %d", shown(d))
	}
	d.Toggle()
	d.Seek(length - 5)
	play(d)
	if shown(d) != length || d.Playing() {
		t.Errorf("it ran on to tick %d", shown(d))
	}
	d.Toggle()
	if d.Tick() != 0 || !d.Playing() {
		t.Errorf("playing at the end gave tick %d", d.Tick())
	}
}

func TestSkippingGoesByTheMarksOfTheSeatThatIsFollowed(t *testing.T) {
	const runUp = 3 * engine.Second
	d := load(t)
	var got []int
	skip := func(step int) {
		d.Skip(step)
		got = append(got, d.Tick()+runUp)
	}
	skip(1)
	skip(1)
	d.FollowNext()
	skip(-1)
	skip(-1)
	skip(-1)
	if want := []int{toy.RoundTicks, 2 * toy.RoundTicks, toy.RoundTicks, diesAt, runUp}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	play(d)
	d.FollowNext()
	if d.View.Seat != 0 {
		t.Errorf("it follows seat %d", d.View.Seat)
	}
}
