package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcade/engine/internal/base"
	"arcade/maps"
)

// TourName is what a game's round of several maps is chosen by.
const TourName = "tour"

// MapSet is something to play on: a map, or a tour of several.
type MapSet struct {
	Name string
	Maps []*maps.Map
	Path string // of a player's own map
	Err  error  // why it can't be played

	game   string // the ID of its game; empty if the file can't be read
	named  string // the game that the file names, even so
	random bool   // it has no Maps until there is a seed
}

// About describes the map set in a line.
func (c MapSet) About() string {
	switch {
	case c.Err != nil:
		first, _, _ := strings.Cut(c.Err.Error(), "\n")
		return "broken: " + base.Printable(first)
	case c.random:
		return "A new map for every game, made from its seed"
	case len(c.Maps) > 1:
		return fmt.Sprintf("%d maps in turn", len(c.Maps))
	}
	m := c.Maps[0]
	if m.Author == "" && m.Best.Score == 0 {
		return base.Printable(cmp.Or(m.About, m.Name))
	}
	return strings.TrimSpace(Credits(m) + " " + base.Printable(m.About))
}

// builtinNames returns the names of the built-in map sets, the default first.
func (g *Game) builtinNames() []string {
	if len(g.Tour) > 0 {
		return append([]string{TourName}, g.MapNames...)
	}
	if len(g.tour()) > 0 {
		return append(slices.Clone(g.MapNames), TourName)
	}
	return g.MapNames
}

// tour returns the maps of the game's tour, or of the first that a mode offers.
func (g *Game) tour() []string {
	for _, mode := range g.Modes {
		if g.Tour == nil && mode.Tour != nil && !mode.FixedMaps {
			return mode.Tour
		}
	}
	return g.Tour
}

func (g *Game) defaultMapSet() MapSet { return g.builtin(g.builtinNames()[0]) }

func (g *Game) builtin(name string) MapSet {
	files := []string{name}
	if name == TourName {
		files = g.tour()
	}
	return MapSet{Name: name, game: g.ID, Maps: g.read(files...)}
}

// read returns built-in maps by their names.
func (g *Game) read(names ...string) (list []*maps.Map) {
	for _, name := range names {
		source := must(g.Maps.Open(name + ".txt"))
		list = append(list, must(maps.Read(source)))
		source.Close()
	}
	return list
}

// MapSets returns what a game can be played on: the built-in map sets, the
// default first, then those of the player's own that are for it or for no
// game that can be told, then the random one.
func (g *Game) MapSets(own []MapSet) (mapSets []MapSet) {
	for _, name := range g.builtinNames() {
		mapSets = append(mapSets, g.builtin(name))
	}
	for _, mapSet := range own {
		if mapSet.game != g.ID && mapSet.game != "" {
			continue
		}
		if slices.ContainsFunc(mapSets, func(other MapSet) bool { return sameName(other.Name, mapSet.Name) }) {
			mapSet.Name = base.Printable(filepath.Base(mapSet.Path)) + "~"
		}
		mapSets = append(mapSets, mapSet)
	}
	return g.withRandom(mapSets)
}

// HasFile reports whether the map set is one map, with a file that can be shown.
func (c MapSet) HasFile() bool { return !c.random && (c.Path != "" || c.Name != TourName) }

// ForNoGame reports whether a broken file does not tell which game it is for.
func (c MapSet) ForNoGame() bool { return c.game == "" }

// GameID returns the game that the map set is for.
func (c MapSet) GameID() string { return c.game }

// NamedGame returns the game that the file's header names, even if the rest can't be read.
func (c MapSet) NamedGame() string { return c.named }

// Fingerprint identifies the map set by its content, as the high scores do.
func (c MapSet) Fingerprint() string { return fingerprint(c.Maps) }

// MapSetsIn reads the maps in a folder, and in the folders just below it.
func (c Catalog) MapSetsIn(folder string) (mapSets []MapSet) {
	for _, pattern := range []string{"*", "*/*"} {
		names, _ := fs.Glob(os.DirFS(folder), pattern) // fails only for a bad pattern
		for _, name := range names {
			path := filepath.Join(folder, name)
			// Hidden files and editors' backups are no maps, and a pipe would never open.
			skip := strings.HasPrefix(name, ".") || strings.Contains(name, "/.") || strings.HasSuffix(name, "~")
			if info, err := os.Stat(path); !skip && (err != nil || info.Mode().IsRegular()) {
				mapSets = append(mapSets, c.ReadMapSet(path))
			}
		}
	}
	return mapSets
}

// ReadMapSet reads a map file, and checks it with the game that it names.
func (c Catalog) ReadMapSet(path string) MapSet {
	name := filepath.Base(path)
	mapSet := MapSet{Name: base.Printable(strings.TrimSuffix(name, filepath.Ext(name))), Path: path}
	file, err := os.Open(path)
	if err != nil {
		mapSet.Err = err
		return mapSet
	}
	defer file.Close()
	parts, err := maps.Split(file)
	if err != nil {
		mapSet.Err = err
		return mapSet
	}
	mapSet.named = parts.Game
	m, err := parts.Map()
	if err != nil {
		mapSet.Err = err
		return mapSet
	}
	game, err := c.Find(m.Game)
	if err != nil {
		mapSet.Err = m.GameFault(err.Error())
		return mapSet
	}
	mapSet.game, mapSet.Maps = game.ID, []*maps.Map{m}
	var faults []error
	for _, fault := range game.CheckMap(m) {
		faults = append(faults, fault)
	}
	mapSet.Err = errors.Join(faults...)
	return mapSet
}

// MapSet finds what a game is to be played on: by the name of a built-in or
// own map set, or as a file. No name means the default.
func (c Catalog) MapSet(g *Game, name string, own ...MapSet) (MapSet, error) {
	if name == "" {
		return g.defaultMapSet(), nil
	}
	mapSets := g.MapSets(own)
	names := namesOf(mapSets, func(mapSet MapSet) string { return mapSet.Name })
	var mapSet MapSet
	i, err := Choose(g.ID+" map", strings.TrimPrefix(name, g.ID+"/"), names)
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	switch {
	case err == nil && (!mapSets[i].random || !isFile): // a file called random is the player's own map too
		mapSet = mapSets[i]
	case errors.Is(statErr, fs.ErrNotExist):
		return mapSet, fmt.Errorf("%w, or give the path of a file", err)
	default:
		mapSet = c.ReadMapSet(name)
	}
	if mapSet.Err != nil {
		return mapSet, mapSet.Broken()
	}
	if mapSet.game != g.ID {
		return mapSet, fmt.Errorf("map %s is for %s, not %s", mapSet.Path, mapSet.game, g.ID)
	}
	return mapSet, nil
}

// Broken says in one line why a map's file can't be played. It is nil if it can.
func (c MapSet) Broken() error {
	if c.Err == nil {
		return nil
	}
	first, rest, _ := strings.Cut(c.Err.Error(), "\n")
	if rest != "" {
		first += ` (and more: see "arcade maps check")`
	}
	return fmt.Errorf("map %s: %s", c.Path, first)
}

// GameOfMap returns the ID of the game that a map is for. The map is a file, or
// a name from the list of maps, with its GAME/ where several games have one of that name.
func (c Catalog) GameOfMap(name string, own ...MapSet) (string, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		mapSet := c.ReadMapSet(name)
		return mapSet.game, mapSet.Broken()
	}
	var ids []string
	for _, game := range c {
		named := func(set MapSet) bool { return sameName(set.Name, strings.TrimPrefix(name, game.ID+"/")) }
		if slices.ContainsFunc(game.MapSets(own), named) {
			ids = append(ids, game.ID)
		}
	}
	switch len(ids) {
	case 0:
		return "", fmt.Errorf(`there is no file %q, and "arcade maps list" has no such map`, name)
	case 1:
		return ids[0], nil
	}
	return "", fmt.Errorf("several games have a map %q, so name one: %s", name, strings.Join(ids, ", "))
}
