package play

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// The room for a challenge's terms beside its puzzle.
const termsWidth, termsRows = 27, 16

// wideTermsRows is the room for the goal under a puzzle, and again for the stars.
const wideTermsRows = 2

var retryButton = widget.NewButton("R", "retry", keys.Retry)

// briefing holds a challenge until the player has seen what it asks. A retry has none.
type briefing struct {
	route.Still
	play  *play
	terms engine.Challenge
}

func (b *briefing) Handle(event keys.Event) route.Route {
	switch {
	case widget.Chooses(event):
		return route.Back()
	case widget.GoesBack(event):
		return route.Route{Close: route.ToHome, Challenges: b.play.game()}
	}
	return route.Stay()
}

// Draw sets the terms beside the puzzle, or under one that would be cut off there.
func (b *briefing) Draw(area canvas.Rect) {
	s, game, show := b.play.s, b.play.game(), &b.play.show
	earned := s.Progress.Stars(game.ID, b.terms.Name)
	area, foot := area.CutBottom(1)
	s.Surface.Keys(foot, widget.BackButton, widget.EnterButton("go"))
	head, area := area.CutTop(s.Surface.HeadingRows())
	s.Surface.Heading(head, strings.ToUpper(b.terms.Title), game.Color)
	body := area.Centered(area.H*7/2+termsWidth, area.H)
	beside := body.First(body.W - termsWidth - 2)
	above, under := area.CutBottom(2 * wideTermsRows)
	switch {
	case s.Renderer.Overview(&s.Surface.Canvas, beside, show):
	case s.Renderer.Overview(&s.Surface.Canvas, above, show):
		goal, stars := under.CutTop(wideTermsRows)
		s.Surface.CenterLines(goal, widget.Wrap(b.terms.Goal, goal.W-2), widget.Bright)
		width := stars.W / len(b.terms.Stars)
		for place := range b.terms.Stars {
			drawStar(s, stars.Skip(place*width+1).First(width-1), b.terms, place, earned)
		}
		return
	default:
		s.Renderer.Preview(&s.Surface.Canvas, beside, show)
	}
	side := body.Last(termsWidth + 1).First(termsWidth)
	DrawTerms(s, side.Centered(side.W, termsRows), b.terms, earned)
}

// verdict is the results of an attempt at a challenge.
type verdict struct {
	route.Still
	play  *play
	terms engine.Challenge
	run   records.Run
}

func newVerdict(p *play, terms engine.Challenge) *verdict {
	v := &verdict{play: p, terms: terms, run: p.part.Runs[0]}
	switch v.run.Attempt.Stars {
	case 0:
		p.s.Audio.Beep(session.RefuseSound)
	case len(terms.Stars):
		p.s.Audio.Beep(session.VictorySound)
	default:
		p.s.Audio.Beep(session.HighScoreSound)
	}
	return v
}

// following returns the place of the challenge that Enter goes on to, or -1 if it retries.
func (v *verdict) following() int {
	names := v.play.game().ChallengeNames()
	place := slices.Index(names, v.terms.Name) + 1
	if v.run.Attempt.Stars == 0 || place == len(names) {
		return -1
	}
	return place
}

func (v *verdict) Handle(event keys.Event) route.Route {
	switch p := v.play; {
	case event.Is(keys.Retry):
		return p.again()
	case p.part.StillSteering(event, p.s.Now):
	case widget.GoesBack(event):
		return route.Route{Close: route.ToHome, Challenges: p.game()}
	case event.Is(keys.Enter) && v.following() >= 0:
		return Attempt(p.s, p.game(), v.following())
	case event.Is(keys.Enter):
		return p.again()
	case event.Is(screen.HelpKey) && p.part.NeedsShowing():
		return viewer.ShowSolution(p.s, *p.pick())
	case viewer.Offers(event):
		return p.useReplay(event, v.run)
	}
	return route.Stay()
}

// drawFailure keeps to the foot of the screen, so that what went wrong stays in sight.
func (v *verdict) drawFailure(area canvas.Rect) {
	headline := "NOT QUITE"
	switch v.run.Attempt.Ending {
	case match.TimeUp:
		headline = "TIME IS UP"
	case match.Died:
		headline = "YOU DIED"
	}
	s := &v.play.s.Surface
	area, foot := area.CutBottom(s.HeadingRows() + 1)
	_, goal := area.CutBottom(1)
	s.Fill(goal, stage.Black)
	s.CenterText(goal, v.play.part.Verdict(&v.run), widget.Accent, 0)
	s.Band(foot, 0, 0, headline, stage.Red, v.buttons()...)
}

var bigStar = []string{
	"   ▄█▄   ",
	"▀███████▀",
	"  █████  ",
	" █▀   ▀█ ",
}

func (v *verdict) drawBigStars(area canvas.Rect) {
	const pitch = 12
	area = area.Centered(pitch*len(v.terms.Stars), area.H)
	for place := range v.terms.Stars {
		color := stage.Gray.Deep()
		if place < v.run.Attempt.Stars {
			color = stage.Yellow
		}
		v.play.s.Surface.CenterLines(area.Skip(place*pitch).First(pitch), bigStar, color)
	}
}

func (v *verdict) Draw(area canvas.Rect) {
	s, attempt := v.play.s, v.run.Attempt
	if attempt.Ending != match.Reached {
		v.play.drawGame(area)
		v.drawFailure(area)
		return
	}
	headRows := 1
	if !s.Surface.ASCII && s.Caps.Colors > 0 && area.H > len(bigStar)+12 {
		headRows = len(bigStar) + 1
	}
	inside := s.Surface.Page(area, 50, headRows+len(v.terms.Stars)+5, strings.ToUpper(v.terms.Title), widget.Accent, v.buttons()...)
	head, rest := inside.CutTop(headRows)
	if headRows > 1 {
		v.drawBigStars(head)
	} else {
		s.Surface.CenterText(head, StarRow(s, attempt.Stars), stage.Yellow, 0)
	}
	line, stars := rest.CutTop(2)

	figures := "TIME " + session.Seconds(attempt.Ticks)
	if v.terms.Counts != "" {
		figures += fmt.Sprintf("   %s %d", v.terms.Counts, attempt.Count)
	}
	s.Surface.CenterText(line.Line(0), figures, widget.Plain, 0)
	drawStars(s, stars, v.terms, attempt.Stars)
	goal := v.play.part.Verdict(&v.run)
	if !v.run.Pick.Policy().Stars {
		goal += " It began from a replay, so no star is kept."
	}
	_, foot := stars.CutTop(len(v.terms.Stars) + 1)
	s.Surface.CenterLines(foot, widget.Wrap(goal, foot.W), widget.Accent)
}

func (v *verdict) buttons() []widget.Button {
	buttons := v.play.replayButtons()
	if v.play.part.NeedsShowing() {
		buttons = append(buttons, widget.NewButton("?", "show me", screen.HelpKey))
	}
	buttons = append(buttons, widget.BackButton, retryButton)
	if v.following() >= 0 {
		buttons = append(buttons, widget.EnterButton("next"))
	}
	return buttons
}

// StarRow returns a challenge's stars. It tells the earned ones apart by shape, for those who can't by colour.
func StarRow(s *screen.Services, earned int) string {
	stars := strings.Repeat(s.Surface.Arrows("★ ", "* "), earned) + strings.Repeat(s.Surface.Arrows("· ", ". "), store.MostStars-earned)
	return strings.TrimSpace(stars)
}

// DrawTerms sets out a challenge's goal, and lights the stars that are earned.
func DrawTerms(s *screen.Services, area canvas.Rect, terms engine.Challenge, earned int) {
	goal := widget.Wrap(terms.Goal, area.W)
	s.Surface.Lines(area, goal, widget.Bright)
	_, area = area.CutTop(len(goal) + 1)
	drawStars(s, area, terms, earned)
}

func drawStars(s *screen.Services, area canvas.Rect, terms engine.Challenge, earned int) {
	for place := range terms.Stars {
		_, area = area.CutTop(drawStar(s, area, terms, place, earned))
	}
}

func drawStar(s *screen.Services, area canvas.Rect, terms engine.Challenge, place, earned int) (rows int) {
	color, mark := widget.Plain, ""
	if place < earned {
		color, mark = widget.Accent, " (done)"
	}
	words := s.Surface.Text(area.Line(0), StarRow(s, place+1), color, 0).Skip(2)
	lines := widget.Wrap(terms.Stars[place].Text+mark, words.W)
	words.H = area.H
	s.Surface.Lines(words, lines, color)
	return len(lines)
}
