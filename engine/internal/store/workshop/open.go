package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/maps"
)

// Opened is what there is to edit. With neither a document nor an import, a
// new map is to be started.
type Opened struct {
	Home
	Game     *catalog.Game // nil if that is yet to be chosen
	Document *Document     // nil unless it can be edited as it is
	Import   *Import       // set if it names no game, or has characters that its game has not
}

// Open reads a file to edit. One that is missing, or has no grid, is a new map.
func Open(games catalog.Catalog, path string) (Opened, error) {
	if path == "" {
		return Opened{}, errors.New("give the name of a file")
	}
	text, err := readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Opened{}, err
	}
	file, err := maps.Split(strings.NewReader(text))
	if err != nil {
		return Opened{}, fmt.Errorf("%s: %w", path, err)
	}
	o := Opened{Home: homeAt(path, text)}
	o.Game, _ = games.Find(file.Game)
	if o.Game != nil {
		o.Document, _ = newDocument(o.Game, text, o.Home)
	}
	if o.Document != nil && !o.Document.Verdict().foreign {
		return o, nil
	}
	if bare, found := withoutRowKeys(path); found {
		file, o.Document = bare, nil
	}
	if len(file.Rows) == 0 {
		return o, nil
	}
	o.Import, err = newImport(games, o.Game, file, o.Home)
	if err != nil {
		return Opened{}, fmt.Errorf("%s: %w", path, err)
	}
	return o, nil
}

// New prepares for a map that will be saved among the player's own.
func New(game *catalog.Game) (Opened, error) {
	folder, err := store.OwnMapsFolder()
	return Opened{Game: game, Home: Home{folder: folder, stem: "my-" + game.ID, draftKey: game.ID}}, err
}

// OpenMapSet opens one of the player's own maps, or a copy of any other. Of a
// tour that is the first map, and of the random map the one of a seed.
func OpenMapSet(games catalog.Catalog, game *catalog.Game, set catalog.MapSet, seed uint64) (Opened, error) {
	if set.Path != "" {
		return Open(games, set.Path)
	}
	o, err := New(game)
	if err != nil {
		return o, err
	}
	var text string
	switch set.Name {
	case catalog.RandomName:
		text, err = game.Generate(seed, "")
	case catalog.TourName:
		text, err = store.MapSource(game, catalog.MapSet{Name: game.MapNames[0]})
	default:
		o.stem = "my-" + set.Name
		text, err = store.MapSource(game, set)
	}
	if err != nil {
		return o, err
	}
	o.clean = text
	o.Document, err = newDocument(game, text, o.Home)
	return o, err
}

// Blank returns a map of the game's usual size with nothing but a wall round it.
func Blank(game *catalog.Game) Grid {
	first, tiles := game.BuiltinMaps()[0], game.Tiles()
	wall := Grid{string(tiles[0].Char)}
	return wall.resized(grid.Point{X: first.Width(), Y: first.Height()}, NoMirror, tiles[0].Char, tiles[min(1, len(tiles)-1)].Char)
}

// Start begins a new map from a grid. Whatever the file held already stays above it.
func (o Opened) Start(game *catalog.Game, rows Grid) (*Document, error) {
	file, err := maps.Split(strings.NewReader(o.clean))
	if err != nil {
		return nil, err
	}
	text := compose(game, file, rows)
	o.clean = text
	return newDocument(game, text, o.Home)
}
