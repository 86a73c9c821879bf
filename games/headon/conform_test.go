package headon

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func TestConformance(t *testing.T) {
	conform.Run(t, Spec(), invariants, classicMode.Name, duelMode.Name, grandPrixMode.Name)
}

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), nil) }

func circuitOf(played engine.Game) *circuit {
	if d, ok := played.(*duel); ok {
		return &d.circuit
	}
	return &gameOf(played).circuit
}

func invariants(played engine.Game) func() error {
	g := circuitOf(played)
	before, wasRacing := g.race, false
	return func() error {
		defer func() { before, wasRacing = g.race, g.Phase == racing }()
		now, then := append([]car{g.race.player}, g.race.chasers.all()...), append([]car{before.player}, before.chasers.all()...)
		for i, c := range now {
			here := g.track.cells.At(c.Pos.Cell())
			switch {
			case here.terrain != road && here.terrain != gap:
				return fmt.Errorf("car %d has left the road at %v", i, c.Pos.Cell())
			case !c.crossing() && here.lane != c.lane:
				return fmt.Errorf("car %d is in lane %d, and thinks it is in %d", i, here.lane, c.lane)
			case !wasRacing || g.Phase != racing:
			case c.stall > 0 || then[i].stall > 0:
			case c.Mover == then[i].Mover:
				return fmt.Errorf("car %d is stuck at %v", i, c.Pos.Cell())
			case !c.Pos.Near(then[i].Pos, carLength/2, g.track.cells.Size()):
				return fmt.Errorf("car %d moved far enough to jump another", i)
			case i > 0 && c.Pos.Near(now[0].Pos, carLength, g.track.cells.Size()):
				return fmt.Errorf("car %d touches the player, and the race goes on", i)
			}
		}
		return nil
	}
}

// randomTrack draws nested lanes round a rectangle that may have a corner cut
// out, and scatters gaps and starts on them. Many such tracks are faulty.
func randomTrack(rng *rand.Rand, size grid.Point, lanes int) string {
	notch := at(rng.IntN(size.X/4+1), rng.IntN(size.Y/4+1))
	var rows [][]byte
	var roads, walls []grid.Point
	for y := range size.Y {
		rows = append(rows, bytes.Repeat([]byte{wallChar}, size.X))
		for x := range size.X {
			depth := min(x, y, size.X-1-x, size.Y-1-y, max(x-notch.X, y-notch.Y))
			switch {
			case depth <= 0 || depth >= 2*lanes:
			case depth%2 == 1:
				rows[y][x], roads = " ."[rng.IntN(2)], append(roads, at(x, y))
			default:
				walls = append(walls, at(x, y))
			}
		}
	}
	surfaced := []string{"", "O", ">", "O>>"}[rng.IntN(4)]
	for _, char := range []byte(surfaced + string(playerChar) + chaserChars) {
		p := roads[rng.IntN(len(roads))]
		rows[p.Y][p.X] = char
	}
	for _, p := range walls {
		inStraight := true
		for _, step := range []int{-2, -1, 0, 1, 2} {
			x := min(max(p.X+step, 0), size.X-1)
			inStraight = inStraight && rows[p.Y-1][x] != wallChar && rows[p.Y+1][x] != wallChar
		}
		if inStraight && rng.IntN(5) == 0 || rng.IntN(20*len(walls)) == 0 {
			rows[p.Y][p.X] = gapChar
		}
	}
	return "\n" + string(bytes.Join(rows, []byte("\n")))
}

func TestAnyTrackThatPassesTheCheckPlays(test *testing.T) {
	passed := 0
	conform.Seeded(test, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		lanes := rapid.IntRange(1, 7).Draw(t, "lanes")
		size := at(6*lanes+rapid.IntRange(3, 40).Draw(t, "width"), 6*lanes+rapid.IntRange(3, 20).Draw(t, "height"))
		m := drawn(t, randomTrack(rng, size, lanes))
		if len(checkMap(m)) > 0 {
			return
		}
		passed++
		g := newScene(test, engine.Setup{Mode: Spec().Modes[rng.IntN(2)].Name, Difficulty: engine.Hard, Maps: []*maps.Map{m}})
		g.startLevel(1 + rng.IntN(30))
		check, bot := invariants(g.game), g.Bot(0, engine.Skill(rng.IntN(len(talents))), rng)
		for range 8 * engine.Second {
			in := bot.Think()
			if rng.IntN(engine.Second) == 0 {
				in.Press = grid.Dirs()[rng.IntN(4)]
			}
			g.Send(in, 1)
			g.Stage(g.View(0))
			if err := check(); err != nil {
				t.Fatal(err)
			}
		}
	})
	if passed < 20 {
		test.Errorf("only %d tracks passed the check", passed)
	}
}

func TestLargestTrackPlays(t *testing.T) {
	m := drawn(t, randomTrack(rand.New(rand.NewPCG(1, 1)), at(256, 256), 40))
	faults := checkMap(m)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	r := newScene(t, engine.Setup{Mode: classicMode.Name, Maps: []*maps.Map{m}})
	r.botPlays(engine.Hard, 1, func() bool { return r.tick == 20*engine.Second })
	rig.Want(t, "racing", r.Phase, racing)
	rig.Want(t, "scored", r.seat[0].Score > 0, true)
}
