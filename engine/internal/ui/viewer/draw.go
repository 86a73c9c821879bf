package viewer

import (
	"fmt"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

var viewerKeys = []render.Hint{
	{Key: "Space", Does: "pause or play"},
	{Key: "Left Right", Does: "5 seconds back or on"},
	{Key: "Up Down", Does: "faster or slower"},
	{Key: ", .", Does: "one tick back or on"},
	{Key: "[ ]", Does: "to the last or next mark"},
	{Key: "0-9, click", Does: "jump along the time line"},
	{Key: "Tab", Does: "follow the next player"},
	{Key: "C", Does: "change the look"},
	{Key: "F", Does: "keep the replay for good"},
	{Key: "B", Does: "beat it: race its ghost"},
	{Key: "X", Does: "share the replay, or a GIF"},
	{Key: "Z", Does: "mark where the GIF starts"},
	{Key: "Enter", Does: "play from here, unranked"},
}

func (v *viewer) updateHints() {
	hints := []render.Hint{{Key: "?", Does: "all keys"}, {Key: v.s.Surface.Arrows("←→", "Arrows"), Does: "seek"}, BeatButton.Hint, {Key: "Enter", Does: "play from here"}}
	switch {
	case v.kept:
		hints = append(hints, ShareButton.Hint, render.Hint{Key: "F", Does: "kept for good"})
	case v.s.Local():
		hints = append(hints, ShareButton.Hint, render.Hint{Key: "F", Does: "keep"})
	}
	if len(v.deck.View.Own) > 1 {
		hints = append(hints, render.Hint{Key: "Tab", Does: "next player"})
	}
	v.show.Hints = hints
}

func (v *viewer) Draw(area canvas.Rect) {
	s, d := v.s, v.deck
	field, line := area.CutBottom(1)
	v.show.Watching = d.Table().Names[d.View.Seat]
	if need, fits := s.Renderer.Draw(&s.Surface.Canvas, field, &v.show); !fits {
		s.DrawTooSmall(field, need.Add(grid.Point{Y: line.H}))
	}
	v.drawControls(line)
	if v.helping {
		v.drawKeys(field)
	}
}

// drawControls fills a line with the state, the clock, the time line and the speed.
func (v *viewer) drawControls(line canvas.Rect) {
	s, d := &v.s.Surface, v.deck
	state := s.Arrows("▸ ", "> ")
	if !d.Playing() {
		state = "||"
	}
	length := replay.Clock(d.Replay.End.Ticks)
	left := fmt.Sprintf(" %s %*s ", state, len(length), replay.Clock(d.Tick()))
	speed := fmt.Sprint(d.Speed/replay.NormalSpeed, "x")
	if d.Speed < replay.NormalSpeed {
		speed = fmt.Sprint("1/", replay.NormalSpeed/d.Speed, "x")
	}
	right := fmt.Sprintf(" %s %4s ", length, speed)

	s.OnClick(line.First(canvas.Width(left)), keys.Space)
	line = s.Text(line, left, widget.Accent, 0)
	s.RightText(line, right, widget.Plain)
	v.bar = line.First(line.W - len(right))
	if v.bar.W > 0 {
		v.drawTimeLine()
	}
}

// drawTimeLine marks each new level with a bar, and each death with a cross.
func (v *viewer) drawTimeLine() {
	s, d, bar := &v.s.Surface, v.deck, v.bar
	column := func(tick int) int { return bar.X + tick*(bar.W-1)/d.Replay.End.Ticks }
	head := column(d.Tick())
	for x := bar.X; x < bar.X+bar.W; x++ {
		if x < head {
			s.SetGlyph(x, bar.Y, s.Choose('━', '='), widget.Plain, 0)
		} else {
			s.SetGlyph(x, bar.Y, s.Choose('─', '-'), widget.Dim, 0)
		}
	}
	for _, mark := range d.Marks {
		switch {
		case mark.Seat == match.NoSeat:
			s.SetGlyph(column(mark.Tick), bar.Y, '|', stage.Cyan, 0)
		case d.Shows(mark):
			s.SetGlyph(column(mark.Tick), bar.Y, 'x', stage.Red.Light(), 0)
		}
	}
	if v.mark != noMark {
		s.SetGlyph(column(v.mark), bar.Y, 'Z', stage.Green.Light(), 0)
	}
	s.SetGlyph(head, bar.Y, s.Choose('█', 'O'), widget.Accent, 0)
}

func (v *viewer) drawKeys(area canvas.Rect) {
	const keyWidth = 12
	s := &v.s.Surface
	inside := s.Band(area, 38, len(viewerKeys)+2, "REPLAY", widget.Accent, widget.BackButton)
	for y, hint := range viewerKeys {
		s.Text(inside.Line(y), hint.Key, widget.Bright, 0)
		s.Text(inside.Line(y).Skip(keyWidth), hint.Does, widget.Plain, 0)
	}
	s.CenterText(inside.Line(len(viewerKeys)+1), "x is a death, and | a new level", widget.Dim, 0)
}
