package pages

import (
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// Question asks before something is given up. Going back leaves all as it is.
type Question struct {
	route.Still
	Services    *screen.Services
	Title, Text string
	Answers     []widget.Item

	form widget.Form
}

// Handle implements [route.Screen].
func (q *Question) Handle(event keys.Event) route.Route {
	return q.Services.WorkOrLeave(&q.form, q.Answers, event)
}

// Draw implements [route.Screen].
func (q *Question) Draw(area canvas.Rect) {
	const width = 60
	s := &q.Services.Surface
	text := widget.Wrap(q.Text, min(width, area.W-4))
	inside := s.Page(area, width, len(text)+len(q.Answers)+1, q.Title, widget.Accent, widget.EnterButton("choose"), widget.BackButton)
	words, list := inside.CutBottom(len(q.Answers))
	s.Lines(words, text, widget.Bright)
	q.form.Draw(s, list, q.Answers)
}
