package art

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Look is a way of showing a game.
type Look string

// The looks. A sheet is drawn for any but the first.
const (
	Auto   Look = "auto"
	Bitmap Look = "bitmap"
	Mosaic Look = "mosaic"
	Pixel  Look = "pixel"
	Text   Look = "text"
	ASCII  Look = "ascii"
)

// Sheet is a game's pictures for one look and tile size.
type Sheet struct {
	Name     string
	Look     Look
	Tile     grid.Point // in pixels
	Auto     bool       // the auto look may choose it
	Glyphs   bool       // it holds characters, so its rows can't be halved
	Pictures map[stage.Picture]*Picture
	// Figures are the tiles that the mosaic look draws for cells, each with the tile that it lies on.
	Figures map[stage.Picture]stage.Picture
	// These are heights of a tile in pixels: the least at which its mosaic can be
	// read, and the most at which that takes the small scenery.
	Least, Small int
	// Crisp gives each quarter of a cell one pixel of the mosaic, which keeps the corners of lines square.
	Crisp bool

	inks     map[rune]Ink
	literals []literal // the colours of the inks from firstLiteral on
}

// Picture returns the picture with a name, or nil. Where the sheet lacks a
// variant such as "wall/town", the plain "wall" serves.
func (s *Sheet) Picture(name stage.Picture) *Picture {
	if picture := s.Pictures[name]; picture != nil {
		return picture
	}
	plain, _, _ := strings.Cut(string(name), "/")
	return s.Pictures[stage.Picture(plain)]
}

// Image returns what a tile shows, or nil. A nil sheet has no images.
func (s *Sheet) Image(tile stage.Tile) *Image {
	if s == nil {
		return nil
	}
	return s.Picture(tile.Picture).Image(tile.Face, tile.Frame)
}

// ImageAt returns what a cell shows among its neighbours, in a playfield of some size.
func (s *Sheet) ImageAt(tiles stage.Tiler, size, cell grid.Point) *Image {
	tile := tiles.TileAt(cell)
	picture := s.Picture(tile.Picture)
	if picture == nil || !picture.Joins() {
		return picture.Image(tile.Face, tile.Frame)
	}
	var joins Neighbours
	for bit, step := range Around {
		joined := picture.Bleed
		if other := cell.Add(step); other.In(size) {
			name := tiles.TileAt(other).Picture
			joined = name == tile.Picture || s.Picture(name) == picture
		}
		if joined {
			joins |= 1 << bit
		}
	}
	return picture.Among(joins, tile.Frame)
}

// Library is all of a game's art.
type Library struct {
	Sheets []*Sheet // for the cell looks, smallest tile first
	// Bitmap returns the bitmap sheet, or nil if there is none. It is read when
	// first asked for, so that only those who see it wait for it.
	Bitmap func() (*Sheet, error)
	// Scenery returns the same with the changes that mosaic.txt makes for the
	// mosaic look, and SmallScenery with those of mosaic-small.txt as well.
	Scenery, SmallScenery func() (*Sheet, error)

	Logo *Library // nil if the game has none
}

// Smallest returns the first sheet of a look, or nil.
func (l Library) Smallest(look Look) *Sheet {
	for _, sheet := range l.Sheets {
		if sheet.Look == look {
			return sheet
		}
	}
	return nil
}

// Load reads the .txt files of a file system as sheets.
func Load(files fs.FS) (Library, error) {
	l, err := newLoader(files)
	if err != nil {
		return Library{}, err
	}
	library := Library{Bitmap: sync.OnceValues(l.bitmapSheet)}
	library.Scenery = l.amended(library.Bitmap, "mosaic")
	library.SmallScenery = l.amended(library.Scenery, "mosaic-small")
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		sheet, err := l.sheet(name)
		if err != nil {
			return Library{}, err
		}
		if sheet.Look == Bitmap {
			return Library{}, fmt.Errorf("%s.txt: the bitmap sheet must be named %s.txt", name, Bitmap)
		}
		library.Sheets = append(library.Sheets, sheet)
	}
	if library.Smallest(ASCII) == nil {
		return Library{}, errors.New("there is no ascii sheet, which every other look falls back on")
	}
	slices.SortStableFunc(library.Sheets, func(a, b *Sheet) int { return a.Tile.X*a.Tile.Y - b.Tile.X*b.Tile.Y })
	return library, nil
}

// Lazy reads the cabinet's own art when it is first asked for. It panics on a
// fault, since that is the bug of its author.
func Lazy(files fs.FS) func() *Library {
	return sync.OnceValue(func() *Library {
		library, err := Load(files)
		if err != nil {
			panic(err)
		}
		return &library
	})
}

// LoadBitmap reads only the bitmap sheet: bitmap.txt, then each bitmap-*.txt in
// the order of their names. It returns nil for a game that has none.
func LoadBitmap(files fs.FS) (*Sheet, error) {
	l, err := newLoader(files)
	if err != nil {
		return nil, err
	}
	return l.bitmapSheet()
}

func sheetName(file string) string { return strings.TrimSuffix(path.Base(file), ".txt") }

// loader parses sheets on demand, since one may be the base of another.
type loader struct {
	sources map[string]string
	sheets  map[string]*Sheet
	bitmap  []file // the parts of the bitmap sheet, which are not among the sources
}

// file is the text of a sheet, or of a part of one.
type file struct{ name, source string }

var declaresBitmap = regexp.MustCompile(`(?m)^\s*look:\s+bitmap\b`)

func newLoader(files fs.FS) (*loader, error) {
	l := &loader{sources: map[string]string{}, sheets: map[string]*Sheet{}}
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".txt" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		l.sources[sheetName(name)] = string(source)
		return err
	})
	if !declaresBitmap.MatchString(l.sources[string(Bitmap)]) {
		return l, err
	}
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		if stem, _, _ := strings.Cut(name, "-"); stem == string(Bitmap) {
			l.bitmap = append(l.bitmap, file{name, l.sources[name]})
			delete(l.sources, name)
		}
	}
	return l, err
}

func (l *loader) bitmapSheet() (*Sheet, error) {
	if len(l.bitmap) == 0 {
		return nil, nil
	}
	return parse(l.sheet, l.bitmap...)
}

// amended takes a file from the sources, and returns what gives a copy of a sheet with that file's changes.
func (l *loader) amended(original func() (*Sheet, error), name string) func() (*Sheet, error) {
	changes := file{name, l.sources[name]}
	delete(l.sources, name)
	return sync.OnceValues(func() (*Sheet, error) {
		sheet, err := original()
		if sheet == nil || changes.source == "" {
			return sheet, err
		}
		copied := *sheet
		copied.Pictures, copied.Figures = maps.Clone(sheet.Pictures), maps.Clone(sheet.Figures)
		copied.inks, copied.literals = maps.Clone(sheet.inks), slices.Clone(sheet.literals)
		return &copied, copied.read(changes, l.sheet)
	})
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
	sheet, err := parse(l.sheet, file{name, source})
	l.sheets[name] = sheet
	return sheet, err
}

// libraries holds each game's art once it has been asked for, by its *engine.Spec.
var libraries sync.Map

// Of returns a game's art, which is read only once. It panics if the art has a
// fault, since that is the bug of the game's author.
func Of(spec *engine.Spec) Library {
	if known, found := libraries.Load(spec); found {
		return known.(Library)
	}
	library, err := Load(spec.Art)
	if err == nil && spec.Logo != nil {
		library.Logo = new(Library)
		*library.Logo, err = Load(spec.Logo)
	}
	if err != nil {
		panic(err)
	}
	first, _ := libraries.LoadOrStore(spec, library)
	return first.(Library)
}
