package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

const (
	statRows  = 3 // of two stats each
	graphRows = 7
	countUp   = 1500 * time.Millisecond // for the score and the graph to grow
)

// ceremony comes before the results of a run that won, or that has a graph to show.
type ceremony struct {
	route.Still
	play  *play
	run   records.Run
	won   bool
	began time.Time
}

// ending returns the screen that shows how the runs ended.
func (p *play) ending() route.Screen {
	s, runs := p.s, p.part.Runs
	winner := slices.IndexFunc(runs, p.won)
	terms, isChallenge := p.pick().Challenge()
	switch last := runs[len(runs)-1]; {
	case isChallenge:
		return newVerdict(p, terms)
	case winner >= 0:
		s.Audio.Beep(session.VictorySound)
		return &ceremony{play: p, run: runs[winner], won: true, began: s.Now}
	case len(last.Report.Graph) > 0:
		return &ceremony{play: p, run: last, began: s.Now}
	}
	return newResults(p)
}

func (p *play) won(run records.Run) bool { return run.Won && !run.Out && p.part.State.Over }

func (c *ceremony) Handle(event keys.Event) route.Route {
	if !c.play.part.StillSteering(event, c.play.s.Now) && event.Is(keys.Enter, keys.Escape, keys.Quit) {
		return route.Route{Close: route.This, Open: newResults(c.play)}
	}
	return route.Stay()
}

// grown returns how much of a number has been counted up so far.
func (c *ceremony) grown(number int) int {
	return int(int64(number) * min(c.play.s.Now.Sub(c.began), countUp).Milliseconds() / countUp.Milliseconds())
}

func (c *ceremony) Draw(area canvas.Rect) {
	s, report := c.play.s, &c.run.Report
	rows := 13 + (len(report.Stats)+1)/2
	if len(report.Graph) > 0 {
		rows += graphRows + 1
	}
	c.play.drawGame(area)
	box := area.Centered(66, rows)
	s.Surface.Box(box, stage.Yellow, stage.Black)
	inside, foot := box.Inset(3, 1).CutBottom(1)
	s.Surface.Buttons(foot, widget.EnterButton("go on"))

	band, inside := inside.CutTop(cells.SignRows + 2)
	c.drawHeadline(band)
	who, inside := inside.CutTop(4)
	s.Surface.CenterText(who.Line(1), c.names(), widget.Bright, 0)
	s.Surface.CenterText(who.Line(2), fmt.Sprint("SCORE ", c.grown(c.run.Score)), widget.Accent, 0)
	inside = drawReportStats(s, inside, report.Stats)
	if len(report.Graph) > 0 {
		c.drawGraph(inside.Inset(0, 1))
	}
}

func (c *ceremony) drawHeadline(band canvas.Rect) {
	s, beat := c.play.s, 0
	if !s.Profile.Settings.ReducedFlashing {
		beat = int(s.Now.Sub(c.began) / (time.Second / 5))
	}
	colors := []stage.Color{c.play.game().Color}
	if c.won {
		colors = widget.Rainbow
	}
	cells.Sign(&s.Surface.Canvas, s.Surface.Marquee(band, beat), headline(c.run, c.won), colors...)
}

// headline returns the game's own words for how a run ended, or the usual ones.
func headline(run records.Run, won bool) string {
	if won {
		return cmp.Or(run.Report.Headline, "YOU WIN")
	}
	return cmp.Or(run.Report.Headline, "GAME OVER")
}

// names returns who is being honoured: all at this keyboard who won.
func (c *ceremony) names() string {
	names := c.run.Name
	for _, run := range c.play.part.Runs {
		if c.play.won(run) && run.Player != c.run.Player {
			names += " and " + run.Name
		}
	}
	return names
}

// drawReportStats sets a run's numbers in two columns, and returns the area below them.
func drawReportStats(s *screen.Services, area canvas.Rect, stats []stage.Stat) canvas.Rect {
	const gap = 4
	block, rest := area.CutTop(min((len(stats)+1)/2, statRows))
	width := (block.W - gap) / 2
	for i := range stats {
		line := block.Line(i / 2).First(width)
		if i%2 == 1 {
			line = block.Line(i / 2).Last(width)
		}
		render.DrawPlainStat(&s.Surface.Canvas, line, stats[i])
	}
	return rest
}

// drawGraph draws the score over time as bars, which rise by eighths of a row.
func (c *ceremony) drawGraph(area canvas.Rect) {
	s, graph := &c.play.s.Surface, c.run.Report.Graph
	eighths, plain := []rune(" ▁▂▃▄▅▆▇█"), []rune("   ..::##")
	top := max(slices.Max(graph), 1)
	bars, axis := area.CutBottom(1)
	for x := range c.grown(bars.W) {
		height := graph[(x+1)*(len(graph)-1)/bars.W] * 8 * bars.H / top
		for row := range bars.H {
			part := max(min(height-8*row, 8), 0)
			s.SetGlyph(bars.X+x, bars.Y+bars.H-1-row, s.Choose(eighths[part], plain[part]), c.play.game().Color, 0)
		}
	}
	s.Number(bars.Line(0), top, 0, widget.Dim, stage.Black)
	s.Rule(axis, widget.Dim)
	s.CenterText(axis, " score over time ", widget.Dim, 0)
}
