package art

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Look is a way of showing a game.
type Look string

// The looks. A sheet is drawn for one of the last three.
const (
	Auto  Look = "auto"
	Pixel Look = "pixel"
	Text  Look = "text"
	ASCII Look = "ascii"
)

// Sheet is a game's pictures for one look and tile size.
type Sheet struct {
	Name     string
	Look     Look
	Tile     grid.Point // in pixels
	Auto     bool       // the auto look may choose it
	Glyphs   bool       // it holds characters, so its rows can't be halved
	Pictures map[stage.Picture]*Picture

	inks map[rune]Ink
}

// Library is all of a game's sheets, smallest tile first.
type Library []*Sheet

// Smallest returns the first sheet of a look, or nil.
func (l Library) Smallest(look Look) *Sheet {
	for _, sheet := range l {
		if sheet.Look == look {
			return sheet
		}
	}
	return nil
}

// Load reads every .txt file in a file system as a sheet.
func Load(files fs.FS) (Library, error) {
	l := loader{sources: map[string]string{}, sheets: map[string]*Sheet{}}
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".txt" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		l.sources[sheetName(name)] = string(source)
		return err
	})
	if err != nil {
		return nil, err
	}
	var library Library
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		sheet, err := l.sheet(name)
		if err != nil {
			return nil, err
		}
		library = append(library, sheet)
	}
	if library.Smallest(ASCII) == nil {
		return nil, errors.New("there is no ascii sheet, which every other look falls back on")
	}
	slices.SortStableFunc(library, func(a, b *Sheet) int { return a.Tile.X*a.Tile.Y - b.Tile.X*b.Tile.Y })
	return library, nil
}

func sheetName(file string) string { return strings.TrimSuffix(path.Base(file), ".txt") }

// loader parses sheets on demand, since one may be the base of another.
type loader struct {
	sources map[string]string
	sheets  map[string]*Sheet
}

func (l *loader) sheet(name string) (*Sheet, error) {
	sheet, started := l.sheets[name]
	source, exists := l.sources[name]
	switch {
	case sheet != nil:
		return sheet, nil
	case started:
		return nil, fmt.Errorf("sheet %s is its own base", name)
	case !exists:
		return nil, fmt.Errorf("there is no sheet %s", name)
	}
	l.sheets[name] = nil
	sheet, err := parse(name, source, l.sheet)
	l.sheets[name] = sheet
	return sheet, err
}
