package canvas

import (
	"arcade/engine/stage"
)

// Default stands for the terminal's own colour, where it has no others.
const Default = -1

// The names of the palettes.
const (
	Standard   = "standard"
	ColorBlind = "colorblind"
	Contrast   = "contrast"
)

// Palettes lists their names, the default first.
var Palettes = []string{Standard, ColorBlind, Contrast}

// Palette gives each stage colour its number in a terminal's palette.
//
// Terminals with true colour get the same 256 numbers for them as the rest: a
// number is half the bytes of an RGB colour, and those from 16 up ignore the theme.
type Palette struct {
	colors  int
	numbers [256]uint8
}

// shades lists a hue's numbers in the order plain, light, dark, deep.
type shades = map[stage.Color][4]uint8

var full = shades{
	stage.Black:  {16, 234, 16, 16},
	stage.Gray:   {245, 250, 240, 236},
	stage.White:  {231, 231, 252, 238},
	stage.Red:    {196, 210, 124, 52},
	stage.Orange: {208, 215, 166, 94},
	stage.Yellow: {226, 229, 178, 58},
	stage.Green:  {40, 120, 28, 22},
	stage.Cyan:   {51, 159, 37, 23},
	stage.Blue:   {33, 117, 20, 17},
	stage.Purple: {135, 183, 91, 54},
	stage.Pink:   {213, 225, 162, 89},
	stage.Brown:  {130, 173, 94, 52},
	stage.Sand:   {222, 230, 137, 101},
}

// variants hold the hues that a named palette changes.
var variants = map[string]shades{
	// Red leans to vermilion and green to a pale teal, so that the two differ
	// in blueness and in lightness as well.
	ColorBlind: {
		stage.Red:    {202, 209, 130, 52},
		stage.Orange: {214, 222, 172, 94},
		stage.Green:  {86, 158, 30, 23},
		stage.Cyan:   {153, 195, 67, 24},
		stage.Blue:   {27, 75, 19, 17},
		stage.Pink:   {175, 218, 132, 89},
	},
	// Backgrounds sink towards black, and all else rises.
	Contrast: {
		stage.Black:  {16, 16, 16, 16},
		stage.Gray:   {251, 255, 245, 233},
		stage.White:  {231, 231, 254, 234},
		stage.Red:    {196, 217, 160, 233},
		stage.Orange: {214, 223, 208, 234},
		stage.Yellow: {226, 230, 220, 234},
		stage.Green:  {46, 157, 34, 233},
		stage.Cyan:   {51, 195, 44, 233},
		stage.Blue:   {39, 153, 27, 233},
		stage.Purple: {171, 219, 129, 233},
		stage.Pink:   {213, 225, 199, 233},
		stage.Brown:  {172, 216, 130, 233},
		stage.Sand:   {223, 230, 180, 235},
	},
}

var sixteen = shades{
	stage.Black:  {0, 0, 0, 0},
	stage.Gray:   {7, 7, 8, 0},
	stage.White:  {15, 15, 7, 0},
	stage.Red:    {9, 9, 1, 0},
	stage.Orange: {3, 11, 1, 0},
	stage.Yellow: {11, 15, 3, 0},
	stage.Green:  {10, 10, 2, 0},
	stage.Cyan:   {14, 14, 6, 0},
	stage.Blue:   {12, 14, 4, 0},
	stage.Purple: {5, 13, 5, 0},
	stage.Pink:   {13, 15, 5, 0},
	stage.Brown:  {1, 3, 1, 0},
	stage.Sand:   {3, 15, 3, 0},
}

// eight holds the hues that need more than losing their brightness. Dark blue is
// hard to see on black, so it serves only for what should be dim.
var eight = shades{
	stage.Gray:   {7, 7, 4, 0},
	stage.Orange: {7, 3, 1, 0}, // white, to stand apart from yellow and red, and from green ground
	stage.Blue:   {6, 7, 4, 0},
}

// NewPalette returns the named palette for a terminal with 256, 16, 8 or no colours.
func NewPalette(colors int, name string) *Palette {
	p := &Palette{colors: colors}
	tables := []shades{full, variants[name]}
	if colors < 256 {
		tables = []shades{sixteen}
	}
	if colors == 8 {
		tables = append(tables, eight)
	}
	for _, table := range tables {
		for hue, numbers := range table {
			copy(p.numbers[hue:], numbers[:])
		}
	}
	if colors == 8 {
		for color := range p.numbers {
			p.numbers[color] %= 8
		}
	}
	return p
}

// Cell is a cell as a terminal shows it.
type Cell struct {
	Text   string // empty for the second column of a wide character
	Fg, Bg int    // palette numbers, colours marked with RGB, or Default
}

// upperHalf shows two halves, Fg above Bg. The lower half block would at times
// save a colour code, but in xterm it leaves a line at the foot of its cell.
const upperHalf = "▀"

// Cell returns what a terminal with the given palette shows at a place.
func (c *Canvas) Cell(x, y int, p *Palette) Cell {
	row := c.Row(y)
	slot := &row[x]
	upper, lower := p.number(slot.Halves[0]), p.number(slot.Halves[1])
	cell := Cell{" ", p.number(slot.ink), p.number(slot.paper)}
	switch {
	case slot.char < 0: // blank under an image
	case slot.char == 0 && p.colors == 0:
		cell.Text = c.monoBlock(upper != 0, lower != 0)
	case slot.char == 0:
		cell.Fg, cell.Bg = upper, lower
		if upper != lower && !c.ASCII {
			cell.Text = upperHalf
		}
	case slot.part == wideTail:
		if x > 0 && row[x-1].part == wideHead {
			cell.Text = ""
		}
	case slot.part != wideHead || x+1 < c.cols && row[x+1].part == wideTail:
		cell.Text = c.texts.text(slot.char)
	}
	if p.colors == 0 {
		cell.Fg, cell.Bg = Default, Default
	}
	return cell
}

func (c *Canvas) monoBlock(upper, lower bool) string {
	switch {
	case c.ASCII || !upper && !lower:
		return " "
	case upper && lower:
		return "█"
	case upper:
		return upperHalf
	}
	return "▄"
}
