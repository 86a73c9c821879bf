package art

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

var hues = map[string]stage.Color{
	"black": stage.Black, "gray": stage.Gray, "white": stage.White, "red": stage.Red,
	"orange": stage.Orange, "yellow": stage.Yellow, "green": stage.Green, "cyan": stage.Cyan,
	"blue": stage.Blue, "purple": stage.Purple, "pink": stage.Pink, "brown": stage.Brown,
	"sand": stage.Sand, "tint": stage.Color(tintInk),
}

var shades = map[string]func(stage.Color) stage.Color{
	"light": stage.Color.Light, "dark": stage.Color.Dark, "deep": stage.Color.Deep,
}

var faces = map[string]grid.Dir{"up": grid.Up, "left": grid.Left, "down": grid.Down, "right": grid.Right}

type parser struct {
	sheet *Sheet
	own   map[stage.Picture]*Picture // as against those of the base
	base  func(name string) (*Sheet, error)
}

func parse(name, source string, base func(string) (*Sheet, error)) (*Sheet, error) {
	sheet := &Sheet{Name: name, Auto: true, Pictures: map[stage.Picture]*Picture{}, inks: map[rune]Ink{'.': 0}}
	p := parser{sheet, map[stage.Picture]*Picture{}, base}
	lines := strings.Split(source, "\n")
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
			return nil, fmt.Errorf("%s.txt, line %d: %w", name, i+1, err)
		}
		i = end - 1
	}
	if sheet.Look == "" || sheet.Tile.X <= 0 || sheet.Tile.Y <= 0 {
		return nil, fmt.Errorf("%s.txt: a sheet needs a look and a tile size", name)
	}
	sheet.Glyphs = sheet.Look != Pixel
	for _, picture := range p.own {
		picture.complete()
	}
	return sheet, nil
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
		if p.sheet.Look = Look(value); !slices.Contains([]Look{Pixel, Text, ASCII}, p.sheet.Look) {
			return fmt.Errorf("look %q is not pixel, text or ascii", value)
		}
	case "tile:":
		_, err := fmt.Sscanf(value, "%dx%d", &p.sheet.Tile.X, &p.sheet.Tile.Y)
		return err
	case "auto:":
		p.sheet.Auto = value != "no"
	case "ink:":
		return p.inks(words[1:])
	case "base:":
		return p.inherit(value)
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

func (p *parser) inks(pairs []string) error {
	for _, pair := range pairs {
		chars := []rune(pair)
		if len(chars) < 3 || chars[1] != '=' {
			return fmt.Errorf("%q is not CHARACTER=COLOUR", pair)
		}
		name, shade := string(chars[2:]), func(c stage.Color) stage.Color { return c }
		if prefix, hue, found := strings.Cut(name, "-"); found {
			name, shade = hue, shades[prefix]
		}
		if hues[name] == 0 || shade == nil {
			return fmt.Errorf("unknown colour in %q", pair)
		}
		p.sheet.inks[chars[0]] = Ink(shade(hues[name]))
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
	face, join, plain := grid.None, "", Dot{Fg: Ink(stage.White)}
	for _, flag := range flags {
		var err error
		switch key, ink, _ := strings.Cut(flag, "="); {
		case faces[flag] != grid.None:
			face = faces[flag]
		case flag == "rotate":
			picture.rotate = true
		case flag == "halo":
			picture.halo = true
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
	switch {
	case join == "quarters" && len(frames) == quarterFrames:
		picture.joined = joinQuarters(frames)
	case join == "lines" && len(frames) == lineFrames:
		picture.joined = joinLines(frames)
	case join != "":
		return fmt.Errorf("%s has %d frames; quarters takes %d and lines %d", name, len(frames), quarterFrames, lineFrames)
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
