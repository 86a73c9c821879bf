package art

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"arcade/engine/stage"
)

// Ink is a stage colour, one of a bitmap sheet's own colours, a shade of the
// tint, or zero for transparent.
type Ink stage.Color

const (
	// firstLiteral is the first of the inks that a sheet gives as #rrggbb.
	firstLiteral = Ink(stage.Sand) + 4
	// tintInk is the plain tint. Its shades follow it, as a hue's do.
	tintInk Ink = 252
)

// Tinted reports whether the ink is a shade of the tint.
func (ink Ink) Tinted() bool { return ink >= tintInk }

// Color returns the colour that an ink paints under the given tint.
func (ink Ink) Color(tint stage.Color) stage.Color {
	switch {
	case ink < tintInk:
		return stage.Color(ink)
	case ink == tintInk:
		return tint
	}
	return tint.Light() - 1 + stage.Color(ink-tintInk)
}

var hues = map[string]stage.Color{
	"black": stage.Black, "gray": stage.Gray, "white": stage.White, "red": stage.Red,
	"orange": stage.Orange, "yellow": stage.Yellow, "green": stage.Green, "cyan": stage.Cyan,
	"blue": stage.Blue, "purple": stage.Purple, "pink": stage.Pink, "brown": stage.Brown,
	"sand": stage.Sand, "tint": stage.Color(tintInk),
}

var shades = map[string]func(stage.Color) stage.Color{
	"light": stage.Color.Light, "dark": stage.Color.Dark, "deep": stage.Color.Deep,
}

func (p *parser) inks(pairs []string) error {
	for _, pair := range pairs {
		chars := []rune(pair)
		if len(chars) < 3 || chars[1] != '=' {
			return fmt.Errorf("%q is not CHARACTER=COLOUR", pair)
		}
		value := string(chars[2:])
		ink, known := namedInk(value)
		if value[0] == '#' {
			var err error
			if ink, err = p.literalInk(value); err != nil {
				return err
			}
		} else if !known {
			return fmt.Errorf("unknown colour in %q", pair)
		}
		p.sheet.inks[chars[0]] = ink
	}
	return nil
}

func namedInk(name string) (ink Ink, known bool) {
	prefix, hue, shaded := strings.Cut(name, "-")
	if !shaded {
		return Ink(hues[name]), hues[name] != 0
	}
	if hues[hue] == 0 || shades[prefix] == nil {
		return 0, false
	}
	return Ink(shades[prefix](hues[hue])), true
}

// literal is a colour given in numbers, as each palette shows it.
type literal [len(palettes)]color.NRGBA

// literalInk reads a value such as "#40a040" or "#40a040,contrast:deep-green".
func (p *parser) literalInk(value string) (Ink, error) {
	if p.sheet.Look != Bitmap {
		return 0, fmt.Errorf("%q: only a bitmap sheet may give a colour in numbers", value)
	}
	parts := strings.Split(value, ",")
	plain, ok := hexColor(parts[0])
	if !ok {
		return 0, fmt.Errorf("%q is not #rrggbb or #rrggbbaa", parts[0])
	}
	var colors literal
	for i, palette := range palettes {
		colors[i] = palette.adapt(plain)
	}
	for _, part := range parts[1:] {
		name, substitute, _ := strings.Cut(part, ":")
		i := paletteIndex(name)
		colors[i], ok = hexColor(substitute)
		if ink, named := namedInk(substitute); named && !ink.Tinted() {
			colors[i], ok = palettes[i].named(stage.Color(ink)), true
		}
		if !ok || i == 0 {
			return 0, fmt.Errorf("%q is not colorblind:COLOUR or contrast:COLOUR", part)
		}
	}
	if !slices.Contains(p.sheet.literals, colors) {
		p.sheet.literals = append(p.sheet.literals, colors)
	}
	if most := int(tintInk - firstLiteral); len(p.sheet.literals) > most {
		return 0, fmt.Errorf("a sheet may give %d colours in numbers at most", most)
	}
	return firstLiteral + Ink(slices.Index(p.sheet.literals, colors)), nil
}

func hexColor(text string) (c color.NRGBA, ok bool) {
	digits, marked := strings.CutPrefix(text, "#")
	b, err := hex.DecodeString(digits)
	if len(b) == 3 {
		b = append(b, opaque)
	}
	if !marked || err != nil || len(b) != 4 {
		return c, false
	}
	return color.NRGBA{R: b[0], G: b[1], B: b[2], A: b[3]}, true
}
