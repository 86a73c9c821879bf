package art

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

var faces = map[string]grid.Dir{"up": grid.Up, "left": grid.Left, "down": grid.Down, "right": grid.Right}

type parser struct {
	sheet *Sheet
	own   map[stage.Picture]*Picture // as against those of the base, or of an earlier file
	base  func(name string) (*Sheet, error)
}

// parse reads a sheet from its files. A picture in a later one replaces its namesake.
func parse(base func(string) (*Sheet, error), files ...file) (*Sheet, error) {
	sheet := &Sheet{Name: files[0].name, Auto: true, Pictures: map[stage.Picture]*Picture{}, inks: map[rune]Ink{'.': 0}}
	sheet.Figures = map[stage.Picture]stage.Picture{}
	for _, part := range files {
		if err := sheet.read(part, base); err != nil {
			return nil, err
		}
	}
	switch {
	case sheet.Look == "" || sheet.Tile.X <= 0 || sheet.Tile.Y <= 0:
		return nil, fmt.Errorf("%s.txt: a sheet needs a look and a tile size", sheet.Name)
	case sheet.Look == Bitmap && sheet.Tile.X != sheet.Tile.Y:
		return nil, fmt.Errorf("%s.txt: a bitmap sheet's tile must be square", sheet.Name)
	}
	sheet.Glyphs = sheet.Look == Text || sheet.Look == ASCII
	return sheet, nil
}

// read adds a file to the sheet.
func (s *Sheet) read(f file, base func(string) (*Sheet, error)) error {
	p := parser{s, map[stage.Picture]*Picture{}, base}
	lines := strings.Split(f.source, "\n")
	for i := 0; i < len(lines); i++ {
		words := strings.Fields(lines[i])
		if len(words) == 0 || strings.HasPrefix(words[0], "//") {
			continue
		}
		end := i + 1
		for end < len(lines) && isRow(lines[end]) {
			end++
		}
		if err := p.statement(words, lines[i+1:end]); err != nil {
			return fmt.Errorf("%s.txt, line %d: %w", f.name, i+1, err)
		}
		i = end - 1
	}
	for _, picture := range p.own {
		picture.complete()
	}
	return nil
}

func isRow(line string) bool {
	label, _, found := strings.Cut(line, "|")
	return found && slices.Contains([]string{"", "fg", "bg"}, strings.TrimSpace(label))
}

func (p *parser) statement(words, rows []string) error {
	if len(words) < 2 {
		return fmt.Errorf("%q needs a value", words[0])
	}
	value, name := words[1], stage.Picture(words[1])
	switch words[0] {
	case "look:":
		p.sheet.Look = Look(value)
		if !slices.Contains([]Look{Bitmap, Mosaic, Pixel, Text, ASCII}, p.sheet.Look) {
			return fmt.Errorf("look %q is not bitmap, mosaic, pixel, text or ascii", value)
		}
	case "tile:":
		_, err := fmt.Sscanf(value, "%dx%d", &p.sheet.Tile.X, &p.sheet.Tile.Y)
		return err
	case "auto:":
		p.sheet.Auto = value != "no"
	case "crisp:":
		p.sheet.Crisp = value != "no"
	case "ink:":
		return p.inks(words[1:])
	case "base:":
		return p.inherit(value)
	case "least:":
		_, err := fmt.Sscan(value, &p.sheet.Least)
		return err
	case "small:":
		_, err := fmt.Sscan(value, &p.sheet.Small)
		return err
	case "figures:":
		return p.figures(words[1:])
	case "blank":
		p.sheet.Pictures[name] = new(Picture)
	case "same":
		other := p.sheet.Pictures[stage.Picture(words[len(words)-1])]
		if len(words) != 3 || other == nil {
			return errors.New("same needs a new name and a picture defined before it")
		}
		p.sheet.Pictures[name] = other
	case "pixels", "glyphs":
		return p.picture(name, words[0] == "glyphs", words[2:], rows)
	default:
		return fmt.Errorf("unknown statement %q", words[0])
	}
	return nil
}

// figures reads words such as "item-*" and "dot=road".
func (p *parser) figures(words []string) error {
	for _, word := range words {
		pattern, under, _ := strings.Cut(word, "=")
		before := len(p.sheet.Figures)
		for name := range p.sheet.Pictures {
			if matches, _ := path.Match(pattern, string(name)); matches {
				p.sheet.Figures[name] = stage.Picture(under)
			}
		}
		if len(p.sheet.Figures) == before {
			return fmt.Errorf("no further picture is named %q", pattern)
		}
	}
	return nil
}

func (p *parser) inherit(name string) error {
	base, err := p.base(sheetName(name))
	if err != nil {
		return err
	}
	inks, pictures := maps.Clone(base.inks), maps.Clone(base.Pictures)
	maps.Copy(inks, p.sheet.inks)
	maps.Copy(pictures, p.sheet.Pictures)
	p.sheet.inks, p.sheet.Pictures = inks, pictures
	return nil
}

func (p *parser) picture(name stage.Picture, glyphs bool, flags, rows []string) error {
	picture := p.own[name]
	if picture == nil {
		picture = new(Picture)
		p.own[name], p.sheet.Pictures[name] = picture, picture
	}
	face, join, stretch, plain := grid.None, "", false, Dot{Fg: Ink(stage.White)}
	for _, flag := range flags {
		var err error
		switch key, ink, _ := strings.Cut(flag, "="); {
		case faces[flag] != grid.None:
			face = faces[flag]
		case flag == "rotate":
			picture.rotate = true
		case flag == "halo":
			picture.halo = true
		case flag == "stretch":
			stretch = true
		case flag == "fine":
			picture.Fine = true
		case flag == "bleed":
			picture.Bleed = true
		case flag == "quarters" || flag == "lines":
			join = flag
		case key == "fg" && ink != "":
			plain.Fg, err = p.ink([]rune(ink)[0])
		case key == "bg" && ink != "":
			plain.Bg, err = p.ink([]rune(ink)[0])
		default:
			err = fmt.Errorf("unknown flag %q", flag)
		}
		if err != nil {
			return err
		}
	}
	frames, err := p.frames(rows, glyphs, plain)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	picture.faces[face] = frames
	if picture.faces[grid.None] == nil {
		picture.faces[grid.None] = frames
	}
	if join != "" {
		if err := picture.join(frames, join); err != nil {
			return fmt.Errorf("%s %w", name, err)
		}
	}
	if stretch {
		picture.stretch(face, p.sheet.Tile)
	}
	return nil
}

// join makes a tile for every set of neighbours, in the way that a flag names.
func (p *Picture) join(frames []*Image, join string) error {
	setSize, joinSet := quarterFrames, joinQuarters
	if join == "lines" {
		setSize, joinSet = lineFrames, joinLines
	}
	if len(frames)%setSize != 0 {
		return fmt.Errorf("has %d frames; %s takes %d, or several sets of that many", len(frames), join, setSize)
	}
	p.joined = nil
	for set := range slices.Chunk(frames, setSize) {
		// A game shows few of its themes at a time, so each is joined when it is first shown.
		p.joined = append(p.joined, sync.OnceValue(func() *[256]*Image { return joinSet(set) }))
	}
	return nil
}

func (p *parser) ink(char rune) (Ink, error) {
	ink, known := p.sheet.inks[char]
	if !known {
		return 0, fmt.Errorf("unknown ink %q", char)
	}
	return ink, nil
}
