package ui

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/stage"
)

// item is a line of a form. Screens make their items afresh when they need
// them, so what is shown can't fall out of step with what is set.
type item struct {
	label  string
	value  string
	about  string
	color  stage.Color
	apart  bool           // a blank line goes before it, if there is room
	choose func()         // on Enter; without it, Enter is Right
	change func(step int) // on Left and Right
	open   func()         // on Right
}

// cycle returns an item that goes round some values.
func cycle[T comparable](label, about string, value *T, values []T, name func(T) string) item {
	return item{label: label, value: name(*value), about: about, change: func(step int) {
		*value = values[(max(slices.Index(values, *value), 0)+step+len(values))%len(values)]
	}}
}

func asIs(name string) string { return name }

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func toggle(label, about string, value *bool) item {
	return cycle(label, about, value, []bool{false, true}, onOff)
}

// form is the cursor in a list of items.
type form struct{ at, top int }

func (f *form) current(items []item) item {
	f.at = min(f.at, len(items)-1)
	return items[f.at]
}

// handle moves the cursor or works its item, and reports whether it did.
func (f *form) handle(s *session, items []item, event keys.Event) bool {
	it, dir := f.current(items), s.keymap.pointing(event)
	switch step := dir.Delta().X; {
	case dir == grid.Up || dir == grid.Down:
		f.at = (f.at + dir.Delta().Y + len(items)) % len(items)
	case chooses(event) && it.choose != nil:
		s.beep(chooseSound)
		it.choose()
		return true
	case chooses(event) && it.change != nil:
		it.change(1)
	case step != 0 && it.change != nil:
		it.change(step)
	case step > 0 && it.open != nil:
		it.open()
	default:
		return false
	}
	s.beep(moveSound)
	return true
}

// height returns the rows that items like to have.
func height(items []item) int {
	rows := len(items)
	for _, it := range items {
		if it.apart {
			rows++
		}
	}
	return rows
}

// draw lists the items, and returns the rest of the area below them.
func (f *form) draw(s *session, area canvas.Rect, items []item) canvas.Rect {
	f.current(items)
	f.top = max(min(f.top, f.at, len(items)-area.H), f.at-area.H+1, 0)
	roomy := height(items) <= area.H
	for i := f.top; i < len(items) && area.H > 0; i++ {
		if items[i].apart && roomy {
			_, area = area.CutTop(1)
		}
		var line canvas.Rect
		line, area = area.CutTop(1)
		f.drawItem(s, line, i, items[i])
	}
	return area
}

// drawWithAbout also explains the current item, at the foot of the area.
func (f *form) drawWithAbout(s *session, area canvas.Rect, items []item) {
	list, foot := area.CutBottom(min(2, area.H/3))
	f.draw(s, list, items)
	lines := wrap(f.current(items).about, foot.W)
	_, foot = foot.CutBottom(len(lines))
	centerLines(&s.canvas, foot, lines, dim)
}

func (f *form) drawItem(s *session, line canvas.Rect, i int, it item) {
	c, color := &s.canvas, cmp.Or(it.color, plain)
	click := func(area canvas.Rect, key keys.Key) { s.spots = append(s.spots, spot{area, key, f, i}) }
	click(line, keys.Enter)
	valueColor, arrowColor := plain, dim
	if i == f.at {
		c.Fill(line, stage.Blue.Deep())
		c.SetGlyph(line.X, line.Y, c.Choose('▸', '>'), accent, 0)
		color, valueColor, arrowColor = cmp.Or(it.color, bright), accent, accent
	}
	rest := c.Text(line.Skip(2), it.label, color, 0).Skip(1)
	arrow := func(area canvas.Rect, x int, glyph rune, key keys.Key) {
		c.SetGlyph(x, line.Y, glyph, arrowColor, 0)
		click(area, key)
	}
	if (it.change != nil || it.open != nil) && rest.W >= 4 {
		arrow(rest.Last(3), rest.X+rest.W-2, c.Choose('›', '>'), keys.Right)
		rest = rest.First(rest.W - 2)
	}
	rest = rest.First(rest.W - 1)
	if it.change != nil && rest.W >= 2 {
		rest = rest.Last(canvas.Width(it.value) + 2)
		arrow(rest.First(2), rest.X, c.Choose('‹', '<'), keys.Left)
		rest = rest.Skip(2)
	}
	c.Text(rest.Last(canvas.Width(it.value)), it.value, valueColor, 0)
}

// spot is a part of the last frame in which a click stands for a key.
type spot struct {
	area canvas.Rect
	key  keys.Key
	form *form // whose cursor first moves to the item, if any
	item int
}

// click returns the key press that a click stands for. Later spots cover
// earlier ones.
func (s *session) click(event keys.Event) keys.Event {
	for _, spot := range slices.Backward(s.spots) {
		if spot.area.Contains(event.X, event.Y) {
			if spot.form != nil {
				spot.form.at = spot.item
			}
			return keys.Event{Kind: keys.Press, Key: spot.key}
		}
	}
	return event
}
