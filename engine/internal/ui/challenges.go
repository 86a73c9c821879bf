package ui

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/ranking"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/widget"
)

// challenges lists one game's challenges at a time.
type challenges struct {
	still
	s     *session
	games []*catalog.Game // that have any
	game  *catalog.Game
	form  widget.Form
}

func (s *session) challengingGames() []*catalog.Game {
	return slices.DeleteFunc(slices.Clone(s.Games), func(game *catalog.Game) bool { return len(game.Challenges) == 0 })
}

// nextChallenge returns what to try next: in the game last played, if anything
// is left there. Its place is -1 once every star has been earned.
func (s *session) nextChallenge() (game *catalog.Game, place int) {
	games := s.challengingGames()
	for _, game := range slices.Concat([]*catalog.Game{s.lastPlayed}, games) {
		if game != nil && ranking.NextChallenge(s.Progress, game) >= 0 {
			return game, ranking.NextChallenge(s.Progress, game)
		}
	}
	return games[0], -1
}

// challengesItem stands out until the first star, since the first challenges are the lessons.
func (s *session) challengesItem() widget.Item {
	game, place := s.nextChallenge()
	earned, all := ranking.Stars(s.Progress, s.Games...)
	it := widget.Item{Label: "Challenges", Value: s.starCount(earned, all), About: "Every star is yours.", Choose: func() {
		s.push(&challenges{s: s, games: s.challengingGames(), game: game, form: widget.Form{At: max(place, 0)}})
	}}
	if place >= 0 {
		it.About = "Next: " + game.Challenges[place].Title + ", in " + game.Title + "."
	}
	if earned == 0 {
		it.Value, it.Color = "learn here", widget.Accent
	}
	return it
}

func (s *session) starCount(earned, all int) string {
	return fmt.Sprintf("%s %d/%d", s.surface.Arrows("★", "*"), earned, all)
}

// starRow tells the stars apart by shape, for those who can't by colour.
func (s *session) starRow(earned int) string {
	stars := strings.Repeat(s.surface.Arrows("★ ", "* "), earned) + strings.Repeat(s.surface.Arrows("· ", ". "), store.MostStars-earned)
	return strings.TrimSpace(stars)
}

func (s *session) attempt(game *catalog.Game, place int) {
	pick, err := game.PickChallenge(game.Challenges[place].Name)
	if err != nil {
		s.refuse(err)
		return
	}
	s.play(seating.Plan{Pick: pick}, nil)
}

func (c *challenges) items() (items []widget.Item) {
	s := c.s
	next := ranking.NextChallenge(s.Progress, c.game)
	for place, terms := range c.game.Challenges {
		it := widget.Item{
			Label: fmt.Sprint(place+1, "  ", terms.Title), Value: s.starRow(s.Progress.Stars(c.game.ID, terms.Name)),
			Choose: func() { s.attempt(c.game, place) },
		}
		if place == next {
			it.Value, it.Color = "try next   "+it.Value, widget.Bright
		}
		items = append(items, it)
	}
	return items
}

func (c *challenges) handle(event keys.Event) {
	switch dir := c.s.pointing(event); {
	case goesBack(event):
		c.s.pop()
	case dir.Horizontal():
		c.game = widget.Next(c.games, c.game, dir.Delta().X)
		c.form.At = max(ranking.NextChallenge(c.s.Progress, c.game), 0)
		c.s.audio.Beep(audio.Move)
	default:
		c.s.work(&c.form, c.items(), event)
	}
}

func (c *challenges) draw(area canvas.Rect) {
	s, items := c.s, c.items()
	inside := s.surface.Page(area, 64, len(items)+16, "CHALLENGES", widget.Accent,
		widget.NewButton(s.surface.Arrows("←→", "Left/Right"), "game", keys.Right), widget.NewButton("Enter", "try it", keys.Enter), backButton)
	head, rest := inside.CutTop(min(2, inside.H-1))
	tabs := head.Line(0)
	for _, game := range c.games {
		if game == c.game {
			tabs = s.surface.Text(tabs, "["+game.Title+"]", game.Color, 0).Skip(1)
		} else {
			tabs = s.surface.Text(tabs, " "+game.Title+" ", widget.Dim, 0).Skip(1)
		}
	}
	count := s.starCount(ranking.Stars(s.Progress, c.game))
	s.surface.Text(tabs.Last(canvas.Width(count)), count, widget.Accent, 0)

	_, rest = c.form.Draw(&s.surface, rest, items).CutTop(1)
	terms := c.game.Challenges[c.form.At]
	s.drawTerms(rest.Inset(2, 0), terms, s.Progress.Stars(c.game.ID, terms.Name))
}

// drawTerms sets out a challenge's goal, and lights the stars that are earned.
func (s *session) drawTerms(area canvas.Rect, terms engine.Challenge, earned int) {
	goal := widget.Wrap(terms.Goal, area.W)
	for y, line := range goal {
		s.surface.Text(area.Line(y), line, widget.Bright, 0)
	}
	_, area = area.CutTop(len(goal) + 1)
	s.drawStars(area, terms, earned)
}

func (s *session) drawStars(area canvas.Rect, terms engine.Challenge, earned int) {
	for y, star := range terms.Stars {
		color, mark := widget.Plain, ""
		if y < earned {
			color, mark = widget.Accent, "done"
		}
		rest := s.surface.Text(area.Line(y), s.starRow(y+1)+"  "+star.Text, color, 0)
		s.surface.Text(rest.Last(len(mark)), mark, color, 0)
	}
}
