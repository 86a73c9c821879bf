package ui

import (
	"fmt"
	"slices"
	"time"

	"github.com/rivo/uniseg"

	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/profile"
	"arcade/engine/internal/ranking"
	"arcade/engine/internal/store"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// stillSteering is the gap under which a game key is taken for the player's
// last moves, made before they saw that the game was over.
const stillSteering = 400 * time.Millisecond

// results is GAME OVER: the scores, their table, and a name for each that made it.
type results struct {
	play    *play
	runs    []ranking.Run
	entries []store.Entry

	naming  int // the run whose name is being asked for, or len(runs)
	name    string
	offered bool // the name is still the one offered, and typing replaces it
}

func newResults(p *play) *results {
	r := &results{play: p, runs: p.party.Runs, naming: -1}
	r.askNext()
	if slices.ContainsFunc(r.runs, func(run ranking.Run) bool { return run.Rank == 1 }) {
		p.s.audio.Beep(audio.HighScore)
	} else {
		p.s.audio.Beep(audio.GameOver)
	}
	return r
}

func (r *results) typing() bool { return r.naming < len(r.runs) }

// askNext moves on to the next score that made the table. A visitor's name is fixed.
func (r *results) askNext() {
	s := r.play.s
	r.entries = ranking.Entries(s.Scores, r.play.party.Room.Pick.Board())
	for r.naming++; r.typing(); r.naming++ {
		if run := r.runs[r.naming]; run.Rank > 0 && s.local() {
			r.name, r.offered = s.profile.Names[run.Player], true
			return
		}
	}
}

// keepName stores the name as far as it has been typed.
func (r *results) keepName() {
	run := &r.runs[r.naming]
	run.Rename(r.play.s.Scores, r.name)
	r.play.s.profile.Names[run.Player] = run.Name
}

func (r *results) handle(event keys.Event) {
	s, party := r.play.s, r.play.party
	if event.Kind > keys.Repeat {
		return
	}
	if _, gameKey := s.desk.Keymap.Alone(event.Key); gameKey && event.Key != keys.Enter && s.now.Sub(party.SteeredAt) < stillSteering {
		party.SteeredAt = s.now
		return
	}
	party.SteeredAt = time.Time{}
	switch {
	case event.Is(keys.Escape), event.Is(quitKey) && !r.typing():
		s.toMenu()
	case event.Is(keys.Enter) && !r.typing():
		r.play.again()
	case event.Is(keys.Enter):
		accepted := r.offered
		r.keepName()
		r.askNext()
		if accepted && !r.typing() {
			r.play.again()
		}
	case r.typing():
		r.edit(event)
	}
}

func (r *results) edit(event keys.Event) {
	switch {
	case event.Key == keys.Backspace:
		last := 0
		for clusters := uniseg.NewGraphemes(r.name); clusters.Next(); {
			last, _ = clusters.Positions()
		}
		r.name, r.offered = r.name[:last], false
	case event.Text == "" || event.Key == keys.Space && r.offered:
	default:
		if r.offered {
			r.name, r.offered = "", false
		}
		// The byte limit is for marks that have no width.
		const maxBytes = 16 * store.NameColumns
		if longer := r.name + event.Text; canvas.Width(longer) <= store.NameColumns && len(longer) <= maxBytes {
			r.name = longer
		}
	}
}

func (r *results) update() {}

func (r *results) close() {
	if r.typing() {
		r.keepName()
	}
}

func (r *results) draw(area canvas.Rect) {
	const tableRows = 7
	s, c, pick := r.play.s, &r.play.s.surface.Canvas, r.play.party.Room.Pick
	r.play.drawGame(area)
	shown := r.runs[max(len(r.runs)-profile.Players, 0):]
	rows := min(len(r.entries), tableRows)
	box := area.Centered(scoreWidth+6, len(shown)+rows+9)
	s.surface.Dialog(box, "GAME OVER", stage.Red)
	inside, foot := box.Inset(2, 1).CutBottom(1)
	inside, prompt := inside.CutBottom(min(2, inside.H-1))
	_, inside = inside.CutTop(min(inside.H-len(shown)-rows-2, 1))

	for _, run := range shown {
		var line canvas.Rect
		line, inside = inside.CutTop(1)
		c.CenterText(line, r.describe(run), widget.Bright, 0)
	}
	c.CenterText(inside.Line(0), catalog.Describe(pick.Board(), pick.MapName), widget.Dim, 0)
	_, inside = inside.CutTop(min(inside.H-1, 2))
	inside, _ = inside.CutTop(rows)
	r.drawTable(inside)

	switch last := r.runs[len(r.runs)-1]; {
	case !r.typing():
		c.CenterText(prompt.Line(0), last.Unranked(), widget.Plain, 0)
		s.surface.Buttons(foot, widget.NewButton("Enter", "play again", keys.Enter), widget.NewButton("Q", "menu", quitKey))
	case r.offered && !slices.ContainsFunc(r.runs[r.naming+1:], func(run ranking.Run) bool { return run.Rank > 0 }):
		c.CenterText(prompt.Line(0), "High score! Type your name, or keep it.", widget.Accent, 0)
		s.surface.Buttons(foot, widget.NewButton("Enter", "play again", keys.Enter), widget.NewButton("Esc", "menu", keys.Escape))
	default:
		c.CenterText(prompt.Line(0), "High score! Type your name.", widget.Accent, 0)
		s.surface.Buttons(foot, widget.NewButton("Enter", "done", keys.Enter), widget.NewButton("Esc", "menu", keys.Escape))
	}
}

func (r *results) describe(run ranking.Run) string {
	text := fmt.Sprintf("SCORE %d   LEVEL %d", run.Score, run.Level)
	if len(r.runs) > 1 {
		text = fmt.Sprintf("P%d   %s", run.Player+1, text)
	}
	if run.Won && !run.Out && r.play.party.Situation.Over {
		text += "   WINNER!"
	}
	return text
}

// drawTable shows the part of the table round the score that matters most now.
func (r *results) drawTable(area canvas.Rect) {
	focus := r.runs[min(r.naming, len(r.runs)-1)].ID
	at := slices.IndexFunc(r.entries, func(e store.Entry) bool { return e.ID == focus })
	top := max(min(at-area.H/2, len(r.entries)-area.H), 0)
	for y := 0; y < area.H && top+y < len(r.entries); y++ {
		entry := r.entries[top+y]
		own := slices.ContainsFunc(r.runs, func(run ranking.Run) bool { return run.ID == entry.ID })
		editing := r.typing() && top+y == at
		if editing {
			entry.Name = r.name
		}
		c := &r.play.s.surface.Canvas
		if after := drawScore(c, area.Line(y), top+y+1, entry, own); editing {
			c.Text(after, "_", widget.Bright, 0)
		}
	}
}
