package play

import (
	"fmt"
	"slices"

	"github.com/rivo/uniseg"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// nameKey begins the naming of scores. No player can bind it, so nobody who is
// still steering presses it.
const nameKey = keys.Tab

// goOnKey starts again from the stage at which a game was lost.
const goOnKey keys.Key = 'c'

// results is GAME OVER: the scores, their table, and a name for each that made it.
type results struct {
	route.Still
	play    *play
	runs    []records.Run
	entries []store.Entry

	naming  int // the run whose name is being asked for, or len(runs)
	name    string
	offered bool // the name is still the one offered, and typing replaces it
}

func newResults(p *play) *results {
	r := &results{play: p, runs: p.part.Runs, naming: len(p.part.Runs)}
	r.askFrom(r.naming)
	if slices.ContainsFunc(r.runs, func(run records.Run) bool { return run.Rank == 1 }) {
		p.s.Audio.Beep(session.HighScoreSound)
	} else if !r.won() {
		p.s.Audio.Beep(session.GameOverSound)
	}
	return r
}

func (r *results) last() *records.Run { return &r.runs[len(r.runs)-1] }

func (r *results) Typing() bool { return r.naming < len(r.runs) }

func (r *results) won() bool { return slices.ContainsFunc(r.runs, r.play.won) }

// stageLost returns the stage at which the game was lost, if the players may start from it, or else zero.
func (r *results) stageLost() int {
	run := r.last()
	if r.won() || run.Level > r.play.s.Profile.Settings.Reached[run.Pick.Key()] {
		return 0
	}
	return run.Level
}

// mayName reports whether a score can be given a name. A visitor's is fixed.
func (r *results) mayName(run records.Run) bool { return run.Rank > 0 && r.play.s.Local() }

// askFrom asks for the name of the first score that can have one, from a run on.
func (r *results) askFrom(first int) {
	s := r.play.s
	r.entries = records.Entries(s.Scores, r.last().Board())
	for r.naming = first; r.Typing(); r.naming++ {
		if run := r.runs[r.naming]; r.mayName(run) {
			r.name, r.offered = run.Name, true
			return
		}
	}
}

// keepName stores the name as far as it has been typed.
func (r *results) keepName() {
	run := &r.runs[r.naming]
	run.Rename(r.play.s.Scores, r.name)
	r.play.s.Profile.Names[run.Player] = run.Name
}

func (r *results) Handle(event keys.Event) route.Route {
	switch s := r.play.s; {
	case event.Is(keys.Escape):
		return route.Home()
	case r.Typing() && event.Is(keys.Enter, nameKey):
		r.keepName()
		r.askFrom(r.naming + 1)
	case r.Typing():
		r.edit(event)
	case r.play.part.StillSteering(event, s.Now):
	case event.Is(keys.Quit):
		return route.Home()
	case event.Is(keys.Enter):
		return r.play.again()
	case event.Is(goOnKey) && r.stageLost() > 1:
		plan := r.play.part.Again(s.Now)
		plan.Pick.Setup.Stage = r.stageLost()
		return route.Play(plan)
	case event.Is(nameKey):
		r.askFrom(0)
	case event.Is(viewer.WatchKey) && r.play.part.Recorded.ReplayID != "":
		return viewer.Watch(s, r.play.part.Recorded.ReplayID)
	}
	return route.Stay()
}

func (r *results) edit(event keys.Event) {
	if event.Key == keys.Backspace {
		last := 0
		for clusters := uniseg.NewGraphemes(r.name); clusters.Next(); {
			last, _ = clusters.Positions()
		}
		r.name, r.offered = r.name[:last], false
	}
	for clusters := uniseg.NewGraphemes(base.Printable(event.Text)); clusters.Next(); {
		if r.offered {
			r.name, r.offered = "", false
		}
		// The byte limit is for marks that have no width.
		const maxBytes = 16 * base.NameColumns
		longer := r.name + clusters.Str()
		if canvas.Width(longer) > base.NameColumns || len(longer) > maxBytes {
			return
		}
		r.name = longer
	}
}

func (r *results) Close() {
	if r.Typing() {
		r.keepName()
	}
}

func (r *results) Draw(area canvas.Rect) {
	const tableRows = 7
	s, c, pick := r.play.s, &r.play.s.Surface, r.play.part.Room.Pick
	r.play.drawGame(area)
	shown := r.runs[max(len(r.runs)-match.MaxPlayers, 0):]
	rows := min(len(r.entries), tableRows)
	// The numbers are one player's, and a ceremony has shown them already.
	var stats []stage.Stat
	if len(shown) == 1 && !r.won() && len(r.last().Report.Graph) == 0 {
		stats = r.last().Report.Stats
	}
	statLines := min((len(stats)+1)/2, statRows)
	statLines += min(statLines, 1)
	box := area.Centered(pages.ScoreWidth+6, len(shown)+statLines+rows+9)
	color := stage.Red
	if r.won() {
		color = stage.Yellow
	}
	s.Surface.Dialog(box, headline(*r.last(), r.won()), color)
	inside, foot := box.Inset(2, 1).CutBottom(1)
	inside, prompt := inside.CutBottom(min(2, inside.H-1))
	_, inside = inside.CutTop(min(inside.H-len(shown)-rows-2, 1))

	scores, inside := inside.CutTop(len(shown))
	for y, run := range shown {
		c.CenterText(scores.Line(y), r.describe(run), widget.Bright, 0)
	}
	if statLines > 0 && inside.H >= statLines+rows+2 {
		_, inside = drawReportStats(s, inside, stats).CutTop(1)
	}
	c.CenterText(inside.Line(0), pick.Game.Describe(r.last().Board(), pick.MapName), widget.Dim, 0)
	_, inside = inside.CutTop(min(inside.H-1, 2))
	inside, _ = inside.CutTop(rows)
	r.drawTable(inside)

	again, menu := widget.EnterButton("play again"), widget.NewButton("Q", r.play.home, keys.Quit)
	buttons := append(r.play.watchButtons(), again, menu)
	advice, color := r.last().Unranked(), widget.Plain
	if lost := r.stageLost(); lost > 1 {
		c.Buttons(prompt.Line(1), widget.NewButton("C", fmt.Sprintf("go on from stage %d, unranked", lost), goOnKey))
	}
	switch {
	case r.Typing():
		advice, color = "Type your name.", widget.Accent
		buttons = []widget.Button{widget.EnterButton("done"), widget.NewButton("Esc", "menu", keys.Escape)}
	case slices.ContainsFunc(r.runs, func(run records.Run) bool { return run.Unsaved }):
		advice, color = "This score could not be saved.", stage.Red.Light()
	case slices.ContainsFunc(r.runs, r.mayName):
		advice, color = "High score! Tab changes the name.", widget.Accent
		buttons = slices.Insert(buttons, 0, widget.NewButton("Tab", "name", nameKey))
	}
	c.CenterText(prompt.Line(0), advice, color, 0)
	s.Surface.Buttons(foot, buttons...)
	if pick.Policy().Streak {
		DrawBoast(s, area, pick.Game, pick.Day)
	}
}

func (r *results) describe(run records.Run) string {
	text := fmt.Sprintf("SCORE %d   LEVEL %d", run.Score, run.Level)
	if r.play.won(run) {
		text = fmt.Sprintf("SCORE %d   WINNER!", run.Score)
	}
	if len(r.runs) > 1 {
		text = fmt.Sprintf("P%d   %s", run.Player+1, text)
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
		own := slices.ContainsFunc(r.runs, func(run records.Run) bool { return run.ID == entry.ID })
		editing := r.Typing() && top+y == at
		if editing {
			entry.Name = r.name
		}
		c := &r.play.s.Surface
		if after := pages.DrawScore(c, area.Line(y), top+y+1, entry, own); editing {
			c.Text(after, "_", widget.Bright, 0)
		}
	}
}

// DrawBoast puts the line for a friend alone on the last row, where it is easily selected.
func DrawBoast(s *screen.Services, area canvas.Rect, game *catalog.Game, day string) {
	boast := records.Boast(s.Progress, game, day)
	if boast == "" {
		return
	}
	_, foot := area.CutBottom(2)
	s.Surface.Fill(foot, stage.Black)
	s.Surface.CenterText(foot.Line(0), "To tell a friend, hold Shift and select this:", widget.Dim, 0)
	s.Surface.CenterText(foot.Line(1), boast, widget.Bright, 0)
}
