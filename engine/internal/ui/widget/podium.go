package widget

import (
	"fmt"
	"strconv"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

// Finisher is a player or a team on a podium.
type Finisher struct {
	Name   string
	Place  int    // from 1; those who are level share one
	Points string // such as "3 rounds"
	Art    art.Library
	Figure stage.Tile
	Own    bool // is at this screen
}

// metals are the colours of the steps, from first place down.
var metals = [...]stage.Color{stage.Yellow, stage.Gray, stage.Orange, stage.Blue}

// Podium stands finishers on steps, the best in the middle. They must be in
// order of place. Those for whom there is no step are listed underneath.
func (s *Surface) Podium(area canvas.Rect, finishers []Finisher) {
	const leastStep, mostSteps, entryWidth = 11, 4, 36
	steps := max(min(len(finishers), area.W/leastStep, mostSteps), 1)
	if len(finishers) > steps {
		steps = min(steps, 3)
	}
	across := max(area.W/entryWidth, 1)
	others := finishers[min(steps, len(finishers)):]
	area, list := area.CutBottom((len(others) + across - 1) / across)
	for i, f := range others {
		entry := list.Line(i/across).Skip(i%across*list.W/across).First(list.W/across).Centered(entryWidth-2, 1)
		s.Fill(entry, stage.Black)
		s.RightText(s.Text(entry, fmt.Sprint(f.Place, "  ", f.Name), f.ink(Plain), 0), f.Points, Plain)
	}

	width := min(area.W/steps, area.H+2)
	area = area.Centered(width*steps, area.H)
	for i, f := range finishers[:len(finishers)-len(others)] {
		column := i
		if steps > 2 {
			column = [mostSteps]int{1, 0, 2, 3}[i]
		}
		s.drawFinisher(area.Skip(column*width).First(width), f)
	}
}

func (f Finisher) ink(otherwise stage.Color) stage.Color {
	if f.Own {
		return Accent
	}
	return otherwise
}

// drawFinisher fills a column from below: the step, the figure, and the name.
func (s *Surface) drawFinisher(column canvas.Rect, f Finisher) {
	rank := min(f.Place, len(metals)) - 1
	rise, metal := max(column.H/12, 1), metals[rank]
	air, step := column.CutBottom(min(max(column.H/5, 3)+(len(metals)-1-rank)*rise, column.H/2))
	s.drawStep(step, f, metal)

	air, figure := air.CutBottom(min(column.H*2/5, air.H-1))
	s.Look.Portrait(&s.Canvas, figure.Inset(1, 0), f.Art, f.Figure)
	name := Wrap(f.Name, column.W)
	_, label := air.CutBottom(len(name))
	s.CenterLines(label, name, f.ink(Bright))
}

// drawStep draws a block with a lit top and a shaded side, which bears the place and the points.
func (s *Surface) drawStep(step canvas.Rect, f Finisher, metal stage.Color) {
	top, face := step.CutTop(1)
	s.Fill(face, metal)
	s.Fill(face.Last(1), metal.Dark())
	for x := range top.W * top.H {
		s.SetGlyph(top.X+x, top.Y, s.Choose('▀', '='), metal.Light(), metal)
	}
	face, foot := face.First(face.W - 1).CutBottom(1)
	s.CenterText(foot, f.Points, stage.Black, 0)
	if s.HeadingRows() > cells.SignRows && face.H >= cells.SignRows {
		// Block letters, unlike an image, keep the colour that is behind them.
		new(cells.Look).Sign(&s.Canvas, face.Centered(face.W, cells.SignRows), strconv.Itoa(f.Place), metal.Deep())
	} else {
		s.CenterText(face.Line(0), ordinal(f.Place), stage.Black, 0)
	}
}

func ordinal(place int) string {
	return strconv.Itoa(place) + [...]string{"st", "nd", "rd", "th"}[min(place, 4)-1]
}
