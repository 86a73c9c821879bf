package pacman

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/maps"
)

func TestConformance(t *testing.T) { conform.Run(t, Spec(), invariants) }

func invariants(e engine.Game) func() error {
	g := shared(e)
	before, wasPlaying, level := g.world, false, 0
	return func() error {
		err := figuresInPlace(g)
		sameMaze := e.Status().Level == level // new walls may move a figure
		if err == nil && wasPlaying && g.Phase == playing && sameMaze {
			err = figuresMoved(&before, &g.world)
		}
		before, wasPlaying, level = g.world, g.Phase == playing, e.Status().Level
		return err
	}
}

func figuresInPlace(g *game) error {
	for _, p := range g.players[:len(g.seats)] {
		if !g.maze.open(p.pos.Cell()) {
			return fmt.Errorf("a player is in a wall: %+v", p)
		}
		for _, gh := range g.ghosts {
			safe := p.absent || gh.eaten() || p.shield > 0
			if g.Phase == playing && !safe && gh.Pos.Near(p.pos, touch, g.maze.size) {
				return fmt.Errorf("a ghost touches a player, and play goes on: %+v", gh)
			}
		}
	}
	for seat := range g.trains {
		t, p := &g.trains[seat], &g.players[seat]
		for _, f := range t.followers {
			if p.absent || f.along > t.steps*grid.Unit {
				return fmt.Errorf("a follower is ahead of its player, or has none: %+v", f)
			}
		}
		if g.Phase == playing && g.fright == 0 && p.shield == 0 && t.threatens(p.pos, touch, grid.None, g.maze) {
			return errors.New("a train touches its player, and play goes on")
		}
	}
	for _, gh := range g.ghosts {
		tile, outside := g.maze.tiles.At(gh.Pos.Cell()), gh.errand == roaming || gh.errand == returning
		switch {
		case tile == wall || outside && tile < floor:
			return fmt.Errorf("a ghost is in a wall: %+v", gh)
		case gh.Pos.X%grid.Unit != 0 && gh.Pos.Y%grid.Unit != 0 && outside:
			return fmt.Errorf("a ghost cuts a corner: %+v", gh)
		}
	}
	return nil
}

// figuresMoved wants every figure to have taken a step, too short to pass another.
func figuresMoved(before, now *world) error {
	const longestStep = touch / 2
	for seat, p := range now.players {
		was := before.players[seat]
		switch {
		case p.absent || was.absent:
		case !p.pos.Near(was.pos, longestStep, now.maze.size):
			return errors.New("a player jumped")
		case p == was && !p.stopped(now.maze):
			return fmt.Errorf("a player is stuck: %+v", p)
		}
	}
	for i, gh := range now.ghosts {
		was := before.ghosts[i]
		if gh == was || !gh.Pos.Near(was.Pos, longestStep, now.maze.size) {
			return fmt.Errorf("a ghost is stuck or jumped: %+v, then %+v", was, gh)
		}
	}
	return nil
}

// modesWithMaps leaves out the rush mode, which brings its own maze.
func modesWithMaps() []engine.Mode {
	return slices.DeleteFunc(Spec().Modes, func(m engine.Mode) bool { return m.FixedMaps })
}

// randomMaze returns a map of scattered walls, with dead ends, open rooms and
// tunnels both ways. It is mended just enough to pass the checks most times.
func randomMaze(rng *rand.Rand, size grid.Point, wallPercent int) *maps.Map {
	rows := make([][]byte, size.Y)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte{wallChar}, size.X)
		for x := range rows[y] {
			if rng.IntN(100) >= wallPercent {
				rows[y][x] = ".....   o~^:"[rng.IntN(12)]
			}
		}
	}
	fill := func(corner, size grid.Point, char byte) {
		for y := range size.Y {
			copy(rows[corner.Y+y][corner.X:], bytes.Repeat([]byte{char}, size.X))
		}
	}
	room := at(3+rng.IntN(4), 1+rng.IntN(3))
	house := at(1+rng.IntN(size.X-room.X-1), 2+rng.IntN(size.Y-room.Y-2))
	doors := at(1+rng.IntN(room.X), 1)
	door := house.Add(at(rng.IntN(room.X-doors.X+1), -1))
	fill(house.Sub(at(1, 1)), room.Add(at(2, 2)), wallChar)
	fill(house, room, houseChar)
	fill(door, doors, doorChar)
	fill(door.Step(grid.Up), doors, floorChar)
	for _, row := range rows {
		if row[0] == wallChar || row[size.X-1] == wallChar {
			row[0], row[size.X-1] = wallChar, wallChar
		}
	}
	for x := range size.X {
		if rows[0][x] == wallChar || rows[size.Y-1][x] == wallChar {
			rows[0][x], rows[size.Y-1][x] = wallChar, wallChar
		}
	}
	toMap := func() *maps.Map {
		return &maps.Map{Game: id, Rows: strings.Split(string(bytes.Join(rows, []byte("\n"))), "\n")}
	}

	l, reach := readLayout(toMap()), grid.NewField(size)
	reach.Spread(l.open, grid.Unreached, door.Step(grid.Up))
	for cell := range l.tiles.All() {
		if l.open(cell) && reach.At(cell) == grid.Unreached {
			rows[cell.Y][cell.X] = floorChar
		}
	}
	cells := reach.Reached()
	fill(cells[rng.IntN(len(cells))], at(1, 1), fruitChar)
	fill(cells[len(cells)-1], at(1, 1), startChar)
	for range rng.IntN(4) { // which puts the door on any side
		rows = turned(rows)
	}
	return toMap()
}

// turned returns a grid after a quarter turn.
func turned(rows [][]byte) [][]byte {
	columns := make([][]byte, len(rows[0]))
	for _, row := range slices.Backward(rows) {
		for x, char := range row {
			columns[x] = append(columns[x], char)
		}
	}
	return columns
}

// playOut lets a bot play, and checks the invariants after every tick.
func playOut(t *testing.T, setup engine.Setup, skill engine.Skill, ticks int) error {
	s := withBot(t, setup, skill)
	check := invariants(s.Game)
	for range ticks {
		s.Run(1)
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func TestAnyMapThatPassesPlays(test *testing.T) {
	conform.Seeded(test, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		size := at(rapid.IntRange(8, 24).Draw(t, "width"), rapid.IntRange(6, 20).Draw(t, "height"))
		m := randomMaze(rand.New(rand.NewPCG(seed, 0)), size, rapid.IntRange(0, 45).Draw(t, "walls"))
		if len(checkMap(m)) > 0 {
			t.Skip("refused")
		}
		mode := rapid.SampledFrom(modesWithMaps()).Draw(t, "mode")
		setup := engine.Setup{Seed: seed, Mode: mode.Name, Difficulty: engine.Hard, Maps: []*maps.Map{m}}
		if rapid.Bool().Draw(t, noTurnback.Name) {
			setup.Options = []string{noTurnback.Name}
		}
		if err := playOut(test, setup, engine.Skill(seed%3), 12*second); err != nil {
			t.Fatalf("%v\n%s", err, strings.Join(m.Rows, "\n"))
		}
	})
}

func largestMaze(t testing.TB) []*maps.Map {
	t.Helper()
	m := randomMaze(rand.New(rand.NewPCG(1, 0)), at(256, 256), 25)
	faults := checkMap(m)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return []*maps.Map{m}
}

func TestLargestMapPlays(t *testing.T) {
	largest := largestMaze(t)
	for _, mode := range modesWithMaps() {
		if err := playOut(t, engine.Setup{Mode: mode.Name, Maps: largest}, engine.Hard, 4*second); err != nil {
			t.Errorf("%s: %v", mode.Name, err)
		}
	}
}
