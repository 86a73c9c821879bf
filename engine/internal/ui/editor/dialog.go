package editor

import (
	"unicode/utf8"

	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// dialog is a question over the editor. It has items to choose from, or a line to type in.
type dialog struct {
	title, text string
	hints       []render.Hint // a table in place of the text
	trouble     string        // what was wrong with the last answer
	cancel      func()

	items func() []widget.Item
	form  widget.Form

	answer    string
	suggested bool // the answer is not the player's yet, so typing replaces it
	accept    func(answer string) error
}

// choice is an answer that closes its dialog.
type choice struct {
	label string
	does  func()
}

func (e *Editor) closeDialog() { e.dialog = nil }

func (e *Editor) ask(title, text string, choices ...choice) {
	var items []widget.Item
	for _, c := range choices {
		items = append(items, widget.Item{Label: c.label, Choose: func() {
			e.closeDialog()
			c.does()
		}})
	}
	e.dialog = &dialog{title: title, text: text, cancel: e.closeDialog, items: func() []widget.Item { return items }}
}

// prompt asks for a line of text until try accepts one, and then goes on.
func (e *Editor) prompt(title, text, suggestion string, try func(string) error, then func()) {
	e.dialog = &dialog{title: title, text: text, cancel: e.closeDialog, answer: suggestion, suggested: true}
	e.dialog.accept = func(answer string) error {
		if err := try(answer); err != nil {
			return err
		}
		e.closeDialog()
		then()
		return nil
	}
}

// fails shows an error, and reports whether there was one.
func (d *dialog) fails(err error) bool {
	if err != nil {
		d.trouble = err.Error()
	}
	return err != nil
}

// arrow returns the way that an arrow key or the wheel points.
func arrow(event keys.Event) grid.Dir {
	if event.Kind != keys.Press && event.Kind != keys.Scroll {
		return grid.None
	}
	return map[keys.Key]grid.Dir{keys.Up: grid.Up, keys.Left: grid.Left, keys.Down: grid.Down, keys.Right: grid.Right}[event.Key]
}

func (d *dialog) handle(event keys.Event) {
	const longestAnswer = 1000
	switch {
	case event.Is(keys.Escape), d.items != nil && event.Is(keys.Quit):
		d.cancel()
	case d.items != nil:
		d.form.Handle(d.items(), event, arrow(event))
	case event.Is(keys.Enter):
		d.fails(d.accept(d.answer))
	case event.Is(keys.Backspace):
		_, size := utf8.DecodeLastRuneInString(d.answer)
		d.answer, d.suggested = d.answer[:len(d.answer)-size], false
	case event.Text == "":
	case d.suggested:
		d.answer, d.suggested = event.Text, false
	case len(d.answer) < longestAnswer:
		d.answer += event.Text
	}
}

func (d *dialog) draw(s *widget.Surface, area canvas.Rect) {
	const width, margin = 56, 3
	inner := min(width, area.W) - 2*margin
	text := widget.Wrap(base.Printable(d.text), inner)
	trouble, answers := widget.Wrap(base.Printable(d.trouble), inner), 1
	if d.items != nil {
		answers = len(d.items())
	}
	above := len(text) + len(d.hints)
	above += min(above, 1) // a blank line
	inside := s.Band(area, inner, above+answers+len(trouble), d.title, widget.Accent, widget.EnterButton("OK"), widget.NewButton("Esc", "cancel", keys.Escape))

	// In a small window the answers matter more than the question.
	body, foot := inside.CutBottom(answers + len(trouble))
	s.Lines(body, text, widget.Plain)
	for y, hint := range d.hints {
		const keyWidth = 15
		s.Text(body.Line(y), hint.Key, stage.Yellow.Light(), 0)
		s.Text(body.Line(y).Skip(keyWidth), hint.Does, widget.Plain, 0)
	}
	_, belowAnswers := foot.CutTop(answers)
	s.Lines(belowAnswers, trouble, stage.Red.Light())
	if d.items != nil {
		d.form.Draw(s, foot, d.items())
	} else {
		d.drawAnswer(s, foot.Line(0))
	}
}

// drawAnswer shows the end of what has been typed.
func (d *dialog) drawAnswer(s *widget.Surface, line canvas.Rect) {
	shown := []rune(d.answer + "_")
	for canvas.Width(string(shown)) > line.W {
		shown = shown[1:]
	}
	s.Fill(line, stage.Blue.Deep())
	s.Text(line, string(shown), widget.Accent, 0)
}
