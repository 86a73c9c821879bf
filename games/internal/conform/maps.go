package conform

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
	"arcade/maps"
)

var mapSeeds = flag.Int("maps", 30, "how many seeds to try each generator on")

// Maps is the suite for what a game declares to the map editor, and for its generator.
type Maps struct {
	// Pinned is a hash of the maps of some seeds and sizes. It must never change.
	Pinned string
	// Designed returns what is wrong with a generated map that the game's checks allow.
	Designed func(*maps.Map) error
	// Mode is one in which the hard bot, in the first seat, should get past the first level.
	Mode string
}

// Run runs the suite.
func (m Maps) Run(t *testing.T, spec engine.Spec) {
	t.Run("the palette is what the check accepts", func(t *testing.T) { wholePalette(t, spec) })
	t.Run("built-in maps get no warning", func(t *testing.T) {
		for _, name := range spec.MapNames {
			sound(t, spec, name, gametest.Setup(t, spec, spec.Modes[0].Name, 0, name).Maps[0])
		}
	})
	t.Run("seeds give the maps that they always gave", func(t *testing.T) { m.pinned(t, spec) })
	t.Run("generated maps are sound", func(t *testing.T) { m.generatedAreSound(t, spec) })
	t.Run("the hard bot clears generated maps", func(t *testing.T) { m.botClears(t, spec) })
}

func wholePalette(t *testing.T, spec engine.Spec) {
	for char := byte(' '); char <= '~'; char++ {
		faults := spec.CheckMap(&maps.Map{Game: spec.ID, Rows: []string{string(char)}})
		known := !strings.HasPrefix(faults[0].Message, "unknown character")
		listed := slices.ContainsFunc(spec.Palette, func(tile engine.MapTile) bool { return tile.Char == char })
		if known != listed {
			t.Errorf("%q: known to the check is %v, but in the palette is %v", char, known, listed)
		}
	}
	var pictures []stage.Picture
	for _, tile := range spec.Palette {
		pictures = append(pictures, tile.Tile.Picture, tile.Figure.Picture)
	}
	gametest.CheckArt(t, spec, slices.DeleteFunc(pictures, func(p stage.Picture) bool { return p == "" }))
}

func sound(t *testing.T, spec engine.Spec, name string, m *maps.Map) {
	t.Helper()
	faults := spec.CheckMap(m)
	if len(faults) == 0 && spec.WarnMap != nil {
		faults = spec.WarnMap(m)
	}
	if len(faults) > 0 {
		t.Fatalf("%s: %v\n%s", name, faults[0], strings.Join(m.Rows, "\n"))
	}
}

func generate(spec engine.Spec, seed int, size grid.Point) *maps.Map {
	return &maps.Map{Game: spec.ID, Rows: spec.Generator.Make(uint64(seed), size)}
}

func (m Maps) pinned(t *testing.T, spec engine.Spec) {
	hash := sha256.New()
	for seed := range 50 {
		fmt.Fprintln(hash, generate(spec, seed, spec.Generator.Size).Rows)
		fmt.Fprintln(hash, generate(spec, seed, spec.Generator.Smallest.Add(grid.Point{X: seed, Y: seed * 7 % 50})).Rows)
	}
	rig.Want(t, "the hash of the maps", fmt.Sprintf("%.8x", hash.Sum(nil)), m.Pinned)
}

// generatedAreSound tries each seed at the usual size and at another.
func (m Maps) generatedAreSound(t *testing.T, spec engine.Spec) {
	g := spec.Generator
	try := func(seed int, size grid.Point) {
		name, made := fmt.Sprintf("seed %d at %dx%d", seed, size.X, size.Y), generate(spec, seed, size)
		rig.Want(t, "the size of "+name, grid.Point{X: made.Width(), Y: made.Height()}, size)
		sound(t, spec, name, made)
		if err := m.Designed(made); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, strings.Join(made.Rows, "\n"))
		}
	}
	for seed := range *mapSeeds {
		try(seed, g.Size)
		try(seed, g.Smallest.Add(grid.Point{X: seed % 29, Y: seed % 23}))
	}
	for seed := range max(*mapSeeds/200, 1) {
		try(seed, g.Largest)
		try(seed, grid.Point{X: g.Smallest.X + seed, Y: g.Largest.Y - seed})
		try(seed, grid.Point{X: g.Largest.X - seed, Y: g.Smallest.Y + seed})
	}
}

func (m Maps) botClears(t *testing.T, spec engine.Spec) {
	const patience = 5 * 60 * engine.Second
	for seed := range max(*mapSeeds/50, 1) {
		made := generate(spec, seed, spec.Generator.Size)
		r := rig.New(t, spec, engine.Setup{Seed: uint64(seed), Mode: m.Mode, Difficulty: engine.Normal, Maps: []*maps.Map{made}})
		r.SeatBots(uint64(seed), slices.Repeat([]engine.Skill{engine.Hard}, len(r.Bots))...)
		for tick := 0; r.Game.Status().Level == 1; tick++ {
			if r.Game.Status().Over || tick == patience {
				t.Errorf("seed %d is still on level 1 at tick %d", seed, tick)
				break
			}
			r.Run(1)
		}
	}
}

// DeadEnd returns an error for a cell, of any of some characters, that has
// fewer than two neighbours among them.
func DeadEnd(m *maps.Map, open string) error {
	size := grid.Point{X: m.Width(), Y: m.Height()}
	isOpen := func(cell grid.Point) bool { return strings.IndexByte(open, m.Rows[cell.Y][cell.X]) >= 0 }
	for cell := range grid.New[bool](size).All() {
		ways := 0
		for _, dir := range grid.Dirs() {
			if isOpen(cell.Step(dir).Wrap(size)) {
				ways++
			}
		}
		if isOpen(cell) && ways < 2 {
			return m.FaultAt(cell.X, cell.Y, "a dead end")
		}
	}
	return nil
}
