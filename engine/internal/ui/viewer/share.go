package viewer

import (
	"fmt"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/clip"
	"arcade/engine/internal/video/keys"
)

// lastMoments is the length of a clip whose start has not been marked.
const lastMoments = 15 * engine.Second

// share is the screen that saves a game for a friend, or copies a line about it.
type share struct {
	route.Still
	s    *screen.Services
	form widget.Form

	line     string
	recorded *replay.Replay // nil if there is only the line
	from, to int            // the ticks of the clip

	drawing     chan savedFile // nil unless a GIF is being drawn
	news, shown string         // what has been done, and the line or the path that it copied
}

type savedFile struct {
	path string
	err  error
}

// Share leads to the ways of sending a line, a replay of the archive, or both.
// If a name is given, the replay's player goes by it.
func Share(s *screen.Services, line, id, name string) route.Route {
	if id == "" && line == "" {
		return route.Stay()
	}
	h := &share{s: s, line: line}
	if id != "" {
		deck, err := openDeck(s, id)
		if err != nil {
			return s.Refuse(err)
		}
		h.recorded, h.to = deck.Replay.Named(name), deck.Replay.End.Ticks
		h.from = max(h.to-lastMoments, 0)
	}
	return route.To(h)
}

func (h *share) items() (items []widget.Item) {
	if h.line != "" {
		items = append(items, widget.Item{Label: "Copy the line", Choose: func() { h.copy("Copied, if your terminal allows it:", h.line) }})
	}
	if h.recorded == nil {
		return items
	}
	return append(items,
		widget.Item{Label: "Save the replay", Value: "to watch or beat", Choose: func() { h.tell(h.save(".replay", h.recorded.Bytes())) }},
		widget.Item{Label: "Save a GIF", Value: fmt.Sprintf("%s to %s", replay.Clock(h.from), replay.Clock(h.to)), Choose: h.drawGIF})
}

func (h *share) copy(news, text string) { h.news, h.shown, h.s.Clipboard = news, text, text }

func (h *share) save(extension string, content []byte) savedFile {
	path, err := records.Share(h.recorded, extension, content)
	return savedFile{path, err}
}

func (h *share) tell(file savedFile) {
	if file.err != nil {
		h.news, h.shown = "It could not be saved:", base.Printable(file.err.Error())
		return
	}
	h.copy("Saved. Its path is copied, if your terminal allows it:", base.Printable(file.path))
}

// drawGIF takes seconds, so it works on a goroutine of its own.
func (h *share) drawGIF() {
	done := make(chan savedFile, 1)
	h.drawing, h.news, h.shown = done, "Drawing the GIF...", ""
	go func() {
		defer base.Wake(h.s.Wake)
		content, err := clip.GIF(h.recorded, h.from, h.to)
		if err != nil {
			done <- savedFile{err: err}
			return
		}
		done <- h.save(".gif", content)
	}()
}

func (h *share) Update(route.Screen) route.Route {
	select {
	case file := <-h.drawing:
		h.drawing = nil
		h.tell(file)
	default:
	}
	return route.Stay()
}

func (h *share) Handle(event keys.Event) route.Route {
	if h.drawing != nil {
		return route.Stay() // or nobody would learn where the file is
	}
	return h.s.WorkOrLeave(&h.form, h.items(), event)
}

func (h *share) Draw(area canvas.Rect) {
	const listWidth, textRows = 44, 5
	s, items := &h.s.Surface, h.items()
	inside := s.Page(area, area.W, len(items)+1+textRows, "SHARE", widget.Accent, widget.EnterButton("choose"), widget.BackButton)
	list, text := inside.CutTop(len(items) + 1)
	h.form.Draw(s, list.Centered(listWidth, list.H), items)
	s.CenterText(text.Line(0), h.news, widget.Plain, 0)
	_, text = text.CutTop(1)
	if h.news == "" {
		s.CenterLines(text, widget.Wrap(h.line, text.W), widget.Plain)
	}
	s.CenterLines(text, widget.Wrap(h.shown, text.W), widget.Bright)
}
