package ui

import (
	"fmt"
	"slices"
	"time"

	"github.com/rivo/uniseg"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/store"
	"arcade/engine/stage"
)

// stillSteering is the gap under which a game key is taken for the player's
// last moves, made before they saw that the game was over.
const stillSteering = 400 * time.Millisecond

// results is GAME OVER: the scores, their table, and a name for each that made it.
type results struct {
	play    *play
	turns   []turn
	entries []store.Entry

	naming  int // the turn whose name is being asked for, or len(turns)
	name    string
	offered bool // the name is still the one offered, and typing replaces it
}

func newResults(p *play) *results {
	r := &results{play: p, turns: p.seats.turns, naming: -1}
	r.askNext()
	if slices.ContainsFunc(r.turns, func(t turn) bool { return t.rank == 1 }) {
		p.s.beep(highScoreSound)
	} else {
		p.s.beep(gameOverSound)
	}
	return r
}

func (r *results) typing() bool { return r.naming < len(r.turns) }

// askNext moves on to the next score that made the table. A visitor's name is fixed.
func (r *results) askNext() {
	s := r.play.s
	r.entries = s.entries(r.play.room.Pick.Board())
	for r.naming++; r.typing(); r.naming++ {
		if t := r.turns[r.naming]; t.rank > 0 && s.local() {
			r.name, r.offered = s.names[t.set], true
			return
		}
	}
}

// keepName stores the name as far as it has been typed.
func (r *results) keepName() {
	s, t := r.play.s, &r.turns[r.naming]
	if name := store.CleanName(r.name); name != t.name {
		t.name, s.names[t.set] = name, name
		_ = s.Scores.Rename(t.id, name) // a failure becomes a notice
		s.relayNotice()
	}
}

func (r *results) handle(event keys.Event) {
	s, seats := r.play.s, &r.play.seats
	if event.Kind > keys.Repeat {
		return
	}
	if _, gameKey := s.keymap.alone(event.Key); gameKey && event.Key != keys.Enter && s.now.Sub(seats.steeredAt) < stillSteering {
		seats.steeredAt = s.now
		return
	}
	seats.steeredAt = time.Time{}
	switch {
	case event.Is(keys.Escape), event.Is(quitKey) && !r.typing():
		s.toMenu()
	case event.Is(keys.Enter) && !r.typing():
		r.play.again()
	case event.Is(keys.Enter):
		accepted := r.offered
		r.keepName()
		if r.askNext(); accepted && !r.typing() {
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
	s, c, pick := r.play.s, &r.play.s.canvas, r.play.room.Pick
	r.play.drawGame(area)
	shown := r.turns[max(len(r.turns)-keySets, 0):]
	rows := min(len(r.entries), tableRows)
	box := area.Centered(scoreWidth+6, len(shown)+rows+9)
	s.drawBox(box, "GAME OVER", stage.Red)
	inside, foot := box.Inset(2, 1).CutBottom(1)
	inside, prompt := inside.CutBottom(min(2, inside.H-1))
	_, inside = inside.CutTop(min(inside.H-len(shown)-rows-2, 1))

	for _, t := range shown {
		var line canvas.Rect
		line, inside = inside.CutTop(1)
		c.CenterText(line, r.describe(t), bright, 0)
	}
	c.CenterText(inside.Line(0), catalog.Describe(pick.Board(), pick.MapName), dim, 0)
	_, inside = inside.CutTop(min(inside.H-1, 2))
	inside, _ = inside.CutTop(rows)
	r.drawTable(inside)

	switch last := r.turns[len(r.turns)-1]; {
	case !r.typing():
		c.CenterText(prompt.Line(0), last.unranked, plain, 0)
		s.drawButtons(foot, hint("Enter", "play again", keys.Enter), hint("Q", "menu", quitKey))
	case r.offered && !slices.ContainsFunc(r.turns[r.naming+1:], func(t turn) bool { return t.rank > 0 }):
		c.CenterText(prompt.Line(0), "High score! Type your name, or keep it.", accent, 0)
		s.drawButtons(foot, hint("Enter", "play again", keys.Enter), hint("Esc", "menu", keys.Escape))
	default:
		c.CenterText(prompt.Line(0), "High score! Type your name.", accent, 0)
		s.drawButtons(foot, hint("Enter", "done", keys.Enter), hint("Esc", "menu", keys.Escape))
	}
}

func (r *results) describe(t turn) string {
	text := fmt.Sprintf("SCORE %d   LEVEL %d", t.Score, t.Level)
	if len(r.turns) > 1 {
		text = fmt.Sprintf("P%d   %s", t.set+1, text)
	}
	if t.Won && !t.Out && r.play.standing.over {
		text += "   WINNER!"
	}
	return text
}

// drawTable shows the part of the table round the score that matters most now.
func (r *results) drawTable(area canvas.Rect) {
	focus := r.turns[min(r.naming, len(r.turns)-1)].id
	at := slices.IndexFunc(r.entries, func(e store.Entry) bool { return e.ID == focus })
	top := max(min(at-area.H/2, len(r.entries)-area.H), 0)
	for y := 0; y < area.H && top+y < len(r.entries); y++ {
		entry := r.entries[top+y]
		own := slices.ContainsFunc(r.turns, func(t turn) bool { return t.id == entry.ID })
		editing := r.typing() && top+y == at
		if editing {
			entry.Name = r.name
		}
		c := &r.play.s.canvas
		if after := drawScore(c, area.Line(y), top+y+1, entry, own); editing {
			c.Text(after, "_", bright, 0)
		}
	}
}
