package menu

import (
	"fmt"
	"slices"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// The widths of the list of challenges, and of the terms that stand beside it if there is room.
const challengesWidth, termsWidth = 46, 30

// termsRows is enough for a goal and three stars at that width.
const termsRows = 14

// challenges lists one game's challenges at a time.
type challenges struct {
	route.Still
	s     *screen.Services
	games []*catalog.Game // that have any
	game  *catalog.Game
	form  widget.Form
}

// NewChallenges lists a game's challenges with the cursor on the one to try next.
func NewChallenges(s *screen.Services, game *catalog.Game) route.Screen {
	return &challenges{s: s, games: challengingGames(s), game: game, form: widget.Form{At: max(records.NextChallenge(s.Progress, game), 0)}}
}

func challengingGames(s *screen.Services) []*catalog.Game {
	return slices.DeleteFunc(slices.Clone(s.Games), func(game *catalog.Game) bool { return len(game.Challenges) == 0 })
}

// nextChallenge returns what to try next: in the game last played, if anything
// is left there. Its place is -1 once every star has been earned.
func nextChallenge(s *screen.Services) (game *catalog.Game, place int) {
	games := challengingGames(s)
	for _, game := range slices.Concat([]*catalog.Game{s.LastGame()}, games) {
		if game != nil && records.NextChallenge(s.Progress, game) >= 0 {
			return game, records.NextChallenge(s.Progress, game)
		}
	}
	return games[0], -1
}

// challengesItem stands out until the first star, since the first challenges are the lessons.
func challengesItem(s *screen.Services) widget.Item {
	game, place := nextChallenge(s)
	earned, all := records.Stars(s.Progress, s.Games...)
	it := widget.Item{Label: "Challenges", Value: starCount(s, earned, all), About: "Every star is yours.", Go: func() route.Route { return route.To(NewChallenges(s, game)) }}
	if place >= 0 {
		it.About = "Next: " + game.Challenges[place].Title + ", in " + game.Title + "."
	}
	if earned == 0 {
		it.Value, it.Color = "lessons", widget.Accent
	}
	return it
}

func starCount(s *screen.Services, earned, all int) string {
	return fmt.Sprintf("%s %d/%d", s.Surface.Arrows("★", "*"), earned, all)
}

func (c *challenges) items() (items []widget.Item) {
	s := c.s
	next := records.NextChallenge(s.Progress, c.game)
	for place, terms := range c.game.Challenges {
		it := widget.Item{
			Label: fmt.Sprintf("%-2d %s", place+1, terms.Title), Value: play.StarRow(s, s.Progress.Stars(c.game.ID, terms.Name)),
			Go: func() route.Route { return play.Attempt(s, c.game, place) },
		}
		if best := s.Progress.Best(c.game.ID, terms.Name); best.Ticks > 0 {
			it.Value = session.Seconds(best.Ticks) + "   " + it.Value
		}
		if place == next {
			it.Value, it.Color = "try next   "+it.Value, widget.Bright
		}
		items = append(items, it)
	}
	return items
}

// bestReplay returns the ID of the best run at the challenge under the cursor, or "".
func (c *challenges) bestReplay() string {
	return c.s.Progress.Best(c.game.ID, c.game.Challenges[c.form.At].Name).Replay
}

func (c *challenges) Handle(event keys.Event) route.Route {
	switch dir := c.s.Pointing(event); {
	case widget.GoesBack(event):
		return route.Back()
	case viewer.Offers(event):
		return viewer.Act(c.s, c.bestReplay(), event)
	case dir.Horizontal():
		c.game = widget.Next(c.games, c.game, dir.Delta().X)
		c.form.At = max(records.NextChallenge(c.s.Progress, c.game), 0)
		c.s.Audio.Beep(session.MoveSound)
	default:
		return c.s.WorkOrLeave(&c.form, c.items(), event)
	}
	return route.Stay()
}

func (c *challenges) Draw(area canvas.Rect) {
	s, items := c.s, c.items()
	buttons := []widget.Button{s.Surface.SidewaysButton("game"), widget.EnterButton("try it"), widget.BackButton}
	if c.bestReplay() != "" {
		buttons = slices.Insert(buttons, 0, viewer.WatchButton, viewer.ShareButton)
	}
	inside := s.Surface.Page(area, challengesWidth+termsWidth, max(len(items), termsRows)+2, "CHALLENGES", widget.Accent, buttons...)
	head, rest := inside.CutTop(min(2, inside.H-1))
	tabs := drawGameTabs(s, head.Line(0), c.games, c.game, func(game *catalog.Game) { c.game, c.form.At = game, 0 })
	earned, all := records.Stars(s.Progress, c.game)
	s.Surface.RightText(tabs, starCount(s, earned, all), widget.Accent)

	beside := rest.Skip(challengesWidth + 2)
	if rest.W >= challengesWidth+termsWidth {
		c.form.Draw(&s.Surface, rest.First(challengesWidth), items)
	} else {
		_, beside = c.form.Draw(&s.Surface, rest, items).CutTop(1)
	}
	terms := c.game.Challenges[c.form.At]
	play.DrawTerms(s, beside, terms, s.Progress.Stars(c.game.ID, terms.Name))
}

// drawGameTabs names some games along a line, marks the chosen one, and returns the rest of the line.
func drawGameTabs(s *screen.Services, line canvas.Rect, games []*catalog.Game, chosen *catalog.Game, choose func(*catalog.Game)) canvas.Rect {
	for _, game := range games {
		s.Surface.OnClickAt(line.First(len(game.Title)+2), 0, func() { choose(game) })
		if game == chosen {
			line = s.Surface.Text(line, "["+game.Title+"]", game.Color, 0).Skip(1)
		} else {
			line = s.Surface.Text(line, " "+game.Title+" ", widget.Dim, 0).Skip(1)
		}
	}
	return line
}
