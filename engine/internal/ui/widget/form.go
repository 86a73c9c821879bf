package widget

import (
	"cmp"
	"math"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// Item is a line of a form. Screens make their items afresh when they need
// them, so what is shown can't fall out of step with what is set.
type Item struct {
	Label  string
	Value  string
	About  string
	Color  stage.Color
	Apart  bool               // a blank line goes before it, if there is room
	Choose func()             // on Enter; without it or Go, Enter is Right
	Go     func() route.Route // on Enter, for an item that leads to another screen
	Change func(step int)     // on Left and Right
	Open   func() route.Route // on Right
}

// OnlyChanges reports whether the item is a value, with nothing else to do.
func (it Item) OnlyChanges() bool { return it.Change != nil && it.Go == nil && it.Choose == nil }

// Cycle returns an item that goes round some values.
func Cycle[T comparable](label, about string, value *T, values []T, name func(T) string) Item {
	return Item{Label: label, Value: name(*value), About: about, Change: func(step int) {
		*value = Next(values, *value, step)
	}}
}

// Then returns an item that also does something after each change.
func (it Item) Then(after func()) Item {
	change := it.Change
	it.Change = func(step int) {
		change(step)
		after()
	}
	return it
}

// Next returns the value that is a step on from another, going round.
func Next[T comparable](values []T, value T, step int) T {
	return values[(max(slices.Index(values, value), 0)+step+len(values))%len(values)]
}

// AsIs is the name of a value that is a name already.
func AsIs(name string) string { return name }

// OnOff is the name of a switch's position.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Toggle returns an item for a switch.
func Toggle(label, about string, value *bool) Item {
	return Cycle(label, about, value, []bool{false, true}, OnOff)
}

// Form is the cursor in a list of items.
type Form struct{ At, top int }

// Current returns the item under the cursor.
func (f *Form) Current(items []Item) Item {
	f.At = min(f.At, len(items)-1)
	return items[f.At]
}

// Chooses reports whether an event says yes to what is under the cursor.
func Chooses(event keys.Event) bool { return event.Is(keys.Enter, keys.Space) }

// GoesBack reports whether an event asks to leave a screen.
func GoesBack(event keys.Event) bool { return event.Is(keys.Quit, keys.Escape) }

// Jump returns how many lines down a list Home, End, PgUp or PgDn go.
func Jump(event keys.Event) int {
	const page, whole = 10, math.MaxInt16
	return map[keys.Key]int{keys.Home: -whole, keys.PageUp: -page, keys.PageDown: page, keys.End: whole}[event.Key]
}

// Handle moves the cursor or works its item, and reports whether it did. dir is
// the way that the event points.
func (f *Form) Handle(items []Item, event keys.Event, dir grid.Dir) (to route.Route, taken bool) {
	it := f.Current(items)
	switch step := dir.Delta().X; {
	case dir == grid.Up || dir == grid.Down:
		f.At = (f.At + dir.Delta().Y + len(items)) % len(items)
	case Jump(event) != 0:
		f.At = max(min(f.At+Jump(event), len(items)-1), 0)
	case Chooses(event) && it.Go != nil:
		to = it.Go()
	case Chooses(event) && it.Choose != nil:
		it.Choose()
	case Chooses(event) && it.Change != nil:
		it.Change(1)
	case step != 0 && it.Change != nil:
		it.Change(step)
	case step > 0 && it.Open != nil:
		to = it.Open()
	default:
		return to, false
	}
	return to, true
}

// Height returns the rows that items like to have.
func Height(items []Item) int {
	rows := len(items)
	for _, it := range items {
		if it.Apart {
			rows++
		}
	}
	return rows
}

// Draw lists the items, and returns the rest of the area below them.
func (f *Form) Draw(s *Surface, area canvas.Rect, items []Item) canvas.Rect {
	f.Current(items)
	f.top = max(min(f.top, f.At, len(items)-area.H), f.At-area.H+1, 0)
	roomy := Height(items) <= area.H
	for i := f.top; i < len(items) && area.H > 0; i++ {
		if items[i].Apart && roomy {
			_, area = area.CutTop(1)
		}
		var line canvas.Rect
		line, area = area.CutTop(1)
		f.DrawItem(s, line, i, items[i])
	}
	return area
}

// DrawWithAbout also explains the current item, at the foot of the area.
func (f *Form) DrawWithAbout(s *Surface, area canvas.Rect, items []Item) {
	list, foot := area.CutBottom(min(2, area.H/3))
	f.Draw(s, list, items)
	lines := Wrap(f.Current(items).About, foot.W)
	_, foot = foot.CutBottom(len(lines))
	s.CenterLines(foot, lines, Dim)
}

// DrawItem draws item i on a line.
func (f *Form) DrawItem(s *Surface, line canvas.Rect, i int, it Item) {
	c, color := &s.Canvas, cmp.Or(it.Color, Plain)
	click := func(area canvas.Rect, key keys.Key) { s.OnClickAt(area, key, func() { f.At = i }) }
	if it.OnlyChanges() {
		click(line, keys.Space) // since a screen may have another use for Enter here
	} else {
		click(line, keys.Enter)
	}
	valueColor, arrowColor := Plain, Dim
	if i == f.At {
		s.Highlight(line)
		color, valueColor, arrowColor = cmp.Or(it.Color, Bright), Accent, Accent
	}
	rest := c.Text(line.Skip(2), it.Label, color, 0).Skip(1)
	arrow := func(area canvas.Rect, x int, glyph rune, key keys.Key) {
		c.SetGlyph(x, line.Y, glyph, arrowColor, 0)
		click(area, key)
	}
	if (it.Change != nil || it.Open != nil) && rest.W >= 4 {
		arrow(rest.Last(3), rest.X+rest.W-2, c.Choose('›', '>'), keys.Right)
		rest = rest.First(rest.W - 2)
	}
	rest = rest.First(rest.W - 1)
	if it.Change != nil && rest.W >= 2 {
		rest = rest.Last(canvas.Width(it.Value) + 2)
		arrow(rest.First(2), rest.X, c.Choose('‹', '<'), keys.Left)
		rest = rest.Skip(2)
	}
	s.RightText(rest, it.Value, valueColor)
}
