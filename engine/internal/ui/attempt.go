package ui

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/challenge"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/ranking"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// retryKey starts a challenge again at once, during an attempt or after it.
const retryKey keys.Key = 'r'

const cardWidth = 56

var retryButton = widget.NewButton("R", "retry", retryKey)

// briefing holds a challenge until the player has seen what it asks. A retry has none.
type briefing struct {
	still
	play  *play
	terms engine.Challenge
}

func (b *briefing) handle(event keys.Event) {
	switch {
	case widget.Chooses(event):
		b.play.s.pop()
	case goesBack(event):
		b.play.s.toChallenges(b.play.game())
	}
}

func (b *briefing) draw(area canvas.Rect) {
	s, game := b.play.s, b.play.game()
	b.play.drawGame(area)
	box := area.Centered(cardWidth, len(widget.Wrap(b.terms.Goal, cardWidth-6))+len(b.terms.Stars)+7)
	s.surface.Dialog(box, strings.ToUpper(b.terms.Title), game.Color)
	s.drawTerms(box.Inset(3, 2), b.terms, s.Progress.Stars(game.ID, b.terms.Name))
	s.surface.Buttons(box.Line(box.H-2), backButton, widget.NewButton("Enter", "go", keys.Enter))
}

// toChallenges leaves a game for the list of its challenges.
func (s *session) toChallenges(game *catalog.Game) {
	s.toMenu()
	s.push(&challenges{s: s, games: s.challengingGames(), game: game, form: widget.Form{At: max(ranking.NextChallenge(s.Progress, game), 0)}})
}

// verdict is the results of an attempt at a challenge.
type verdict struct {
	still
	play  *play
	terms engine.Challenge
	run   ranking.Run
}

func newVerdict(p *play, terms engine.Challenge) *verdict {
	v := &verdict{play: p, terms: terms, run: p.party.Runs[0]}
	switch v.run.Attempt.Stars {
	case 0:
		p.s.audio.Beep(audio.Refuse)
	case len(terms.Stars):
		p.s.audio.Beep(audio.Victory)
	default:
		p.s.audio.Beep(audio.HighScore)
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

func (v *verdict) handle(event keys.Event) {
	switch p := v.play; {
	case event.Is(retryKey):
		p.again()
	case p.party.StillSteering(event, p.s.now):
	case goesBack(event):
		p.s.toChallenges(p.game())
	case event.Is(keys.Enter) && v.following() >= 0:
		p.s.attempt(p.game(), v.following())
	case event.Is(keys.Enter):
		p.again()
	case event.Is(watchKey) && p.party.Saved:
		p.s.watch(p.party.ReplayID)
	}
}

// drawFailure keeps to the foot of the screen, so that what went wrong stays in sight.
func (v *verdict) drawFailure(area canvas.Rect) {
	headline := "NOT QUITE"
	switch v.run.Attempt.Ending {
	case challenge.TimeUp:
		headline = "TIME IS UP"
	case challenge.Died:
		headline = "YOU DIED"
	}
	_, foot := area.CutBottom(3)
	box := foot.Centered(cardWidth-20, foot.H)
	v.play.s.surface.Dialog(box, headline, stage.Red.Light())
	v.drawButtons(box.Line(1))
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
		v.play.s.surface.CenterLines(area.Skip(place*pitch).First(pitch), bigStar, color)
	}
}

func (v *verdict) draw(area canvas.Rect) {
	s, attempt := v.play.s, v.run.Attempt
	v.play.drawGame(area)
	if attempt.Ending != challenge.Reached {
		v.drawFailure(area)
		return
	}
	headRows := 1
	if !s.surface.ASCII && s.caps.Colors > 0 && area.H > len(bigStar)+12 {
		headRows = len(bigStar) + 1
	}
	box := area.Centered(cardWidth, headRows+len(v.terms.Stars)+8)
	s.surface.Dialog(box, strings.ToUpper(v.terms.Title), stage.Yellow)
	head, rest := box.Inset(3, 2).CutTop(headRows)
	if headRows > 1 {
		v.drawBigStars(head)
	} else {
		s.surface.CenterText(head, s.starRow(attempt.Stars), stage.Yellow, 0)
	}
	line, stars := rest.CutTop(2)

	figures := fmt.Sprintf("TIME %.2f s", float64(attempt.Ticks)/engine.Second)
	if v.terms.Counts != "" {
		figures += fmt.Sprintf("   %s %d", v.terms.Counts, attempt.Count)
	}
	s.surface.CenterText(line.Line(0), figures, widget.Plain, 0)
	s.drawStars(stars, v.terms, attempt.Stars)
	if v.run.Borrowed {
		s.surface.CenterText(stars.Line(len(v.terms.Stars)), "Played on from a replay, so no star is kept.", widget.Dim, 0)
	}
	v.drawButtons(box.Line(box.H - 2))
}

func (v *verdict) drawButtons(line canvas.Rect) {
	buttons := append(v.play.watchButtons(), backButton, retryButton)
	if v.following() >= 0 {
		buttons = append(buttons, widget.NewButton("Enter", "next", keys.Enter))
	}
	v.play.s.surface.Buttons(line, buttons...)
}
