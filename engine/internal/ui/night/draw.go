package night

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/live/party"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

const pageWidth, pageRows = 76, 17

func (n *night) Draw(area canvas.Rect) {
	switch phase := n.state.Phase; {
	case phase == party.Gathering || n.changingPlayers:
		n.drawForm(n.page(area, "GAMES NIGHT", stage.Pink, "choose"))
	case phase == party.Picking:
		n.drawOffers(n.page(area, "LAST PICKS", stage.Orange, "pick"))
	case phase == party.Standings:
		n.drawStandings(n.page(area, "STANDINGS", stage.Cyan, "go on"))
	case phase == party.Podium:
		n.drawPodium(area)
	default:
		n.drawBriefing(n.page(area, strings.ToUpper(n.state.Card.Title), n.state.Card.Game.Color, "ready"))
	}
}

// page frames a phase, says at its foot what it waits for, and returns the rest.
func (n *night) page(area canvas.Rect, title string, color stage.Color, enter string) canvas.Rect {
	s, buttons := &n.s.Surface, []widget.Button{widget.EnterButton(enter)}
	if n.s.Local() && n.state.Phase != party.Gathering {
		buttons = append(buttons, widget.NewButton("Tab", "who plays", playersKey))
	}
	buttons = append(buttons, widget.NewButton("Q", "leave", keys.Quit))
	inside := s.Page(area, pageWidth, max(pageRows, area.H*2/3), title, color, buttons...)
	if status := n.status(); status != "" {
		var foot canvas.Rect
		inside, foot = inside.CutBottom(1)
		s.CenterText(foot, status, widget.Accent, 0)
	}
	return inside
}

func (n *night) status() string {
	ready := slices.ContainsFunc(n.state.Members, func(m party.Member) bool { return n.own(m) && m.Ready })
	switch left := n.state.SecondsLeft; {
	case len(n.state.Members) < 2:
		return "Wait here for a friend, or add a bot."
	case n.s.Local() && n.state.Phase == party.Briefing && !n.changingPlayers:
		return "To the keyboard: " + strings.Join(n.upNext(), ", ")
	case left > 0 && ready:
		return fmt.Sprintf("Waiting for the others, for %d s at most.", left)
	case left > 0:
		return fmt.Sprintf("Goes on by itself in %d s.", left)
	}
	return ""
}

// upNext names this screen's members who are in the coming heats.
func (n *night) upNext() (names []string) {
	for _, mark := range n.state.Board {
		if n.own(mark.Member) && n.partOf(mark.Member) != "" {
			names = append(names, mark.Member.Name)
		}
	}
	return names
}

// ink is a member's colour: bright at this screen, and dim while they are not here.
func (n *night) ink(m party.Member) stage.Color {
	switch {
	case n.own(m) && !n.s.Local():
		return widget.Accent
	case m.Bot:
		return widget.Plain
	case m.Guest == nil || m.Away:
		return widget.Dim
	}
	return widget.Bright
}

// presence says in a word how a member is.
func presence(m party.Member) string {
	switch {
	case m.Bot:
		return "bot"
	case m.Guest == nil:
		return "left"
	case m.Away:
		return "away"
	case m.Ready:
		return "READY"
	}
	return ""
}

// keysLabel names the keys of the player with a number.
func (n *night) keysLabel(number int) (steering, action string) {
	own := n.s.Profile.Settings.Keys[number]
	return n.s.SteeringLabel(own), n.s.KeyLabel(own.Action)
}

func (n *night) drawForm(inside canvas.Rect) {
	const listWidth, leastFigure = 34, 5
	s, items := &n.s.Surface, n.items()
	inside, about := inside.CutBottom(2)
	if spare := inside.H - max(widget.Height(items), len(n.state.Members)+2); spare >= leastFigure {
		var parade canvas.Rect
		inside, parade = inside.CutBottom(spare)
		for at, game := range n.s.Games {
			width := parade.W / len(n.s.Games)
			s.Look.Portrait(&s.Canvas, parade.Skip(at*width).First(width).Inset(2, 1), art.Of(&game.Spec), game.Legend[0].Tile)
		}
	}
	list := inside.Last(min(listWidth, inside.W/2))
	n.form.Draw(s, inside.First(inside.W-list.W-4), items)
	s.CenterLines(about, widget.Wrap(n.form.Current(items).About, about.W), widget.Dim)
	s.Rule(s.Text(list.Line(0), "Who is here ", stage.Pink, 0), stage.Pink.Dark())
	for y, m := range n.state.Members {
		note := presence(m)
		if n.s.Local() && n.own(m) {
			steering, action := n.keysLabel(m.Number)
			note = steering + ", " + action
		}
		s.RightText(s.Text(list.Line(y+2), m.Name, n.ink(m), 0), note, stage.Green)
	}
}

func (n *night) drawOffers(inside canvas.Rect) {
	s := &n.s.Surface
	head, list := inside.Centered(inside.W, len(n.state.Offers)+7).CutTop(3)
	s.CenterText(head.Line(0), n.state.Picker.Name+" is behind, and picks "+n.roundName()+".", widget.Bright, 0)
	list, about := list.CutBottom(2)
	list = list.Centered(40, list.H)
	if items := n.items(); len(items) > 0 {
		n.form.Draw(s, list, items)
		s.CenterText(about.Line(0), n.form.Current(items).About, widget.Plain, 0)
		return
	}
	for y, card := range n.state.Offers {
		s.RightText(s.Text(list.Line(y), card.Game.Title, card.Game.Color, 0), card.Title, widget.Plain)
	}
}

func (n *night) roundName() string {
	if n.state.Round == n.state.Rounds {
		return "the last round, for double points"
	}
	return fmt.Sprintf("round %d of %d", n.state.Round, n.state.Rounds)
}

var formats = [...]string{party.Apart: "The same game for each", party.Together: "All in one match", party.WinnerStays: "The winner stays on"}

// drawBriefing gives the rules, and a line for each member with their keys or their result.
func (n *night) drawBriefing(inside canvas.Rect) {
	s, card := &n.s.Surface, n.state.Card
	head, body := inside.CutTop(6)
	s.CenterText(head.Line(0), card.Game.Title+": "+n.roundName(), card.Game.Color, 0)
	s.CenterLines(head.Inset(0, 2), widget.Wrap(card.Rules, head.W), widget.Bright)
	steering, action := n.keysLabel(0)
	controls := steering + ": " + card.Game.Steer + "."
	if does := cmp.Or(card.Pick.Mode.Action, card.Game.Action); does != "" {
		controls += "  " + action + ": " + does + "."
	}
	s.CenterText(head.Line(4), fmt.Sprintf("%s  %s, in %d s.", controls, formats[card.Format], card.TurnSeconds), widget.Plain, 0)

	list := body.Centered(60, body.H)
	s.Look.Portrait(&s.Canvas, list.First(16).Centered(16, 6), art.Of(&card.Game.Spec), card.Game.Legend[0].Tile)
	list = list.Skip(20).Centered(40, len(n.state.Board))
	for y, mark := range n.state.Board {
		note, color := cmp.Or(mark.Figure, "waits"), widget.Dim
		if part := n.partOf(mark.Member); part != "" {
			note, color = part, stage.Green
		}
		s.RightText(s.Text(list.Line(y), mark.Member.Name, n.ink(mark.Member), 0), note, color)
	}
}

// partOf says what a member does in the coming heats, or returns "" if they are in none.
func (n *night) partOf(m party.Member) string {
	for _, heat := range n.state.Heats {
		at := slices.IndexFunc(heat.Entrants, func(other party.Member) bool { return other.Name == m.Name })
		switch {
		case at < 0:
		case n.s.Local() && n.own(m):
			steering, action := n.keysLabel(n.keysOf(m, heat))
			return "plays: " + steering + ", " + action
		case n.state.Card.Format == party.WinnerStays:
			return "meets " + heat.Entrants[1-at].Name
		default:
			return cmp.Or(presence(m), "plays")
		}
	}
	return ""
}

// drawStandings gives each member's result and points, with a bar that grows by the round's.
func (n *night) drawStandings(inside canvas.Rect) {
	const growTime, nameWidth, figureWidth, pointsWidth = 1500 * time.Millisecond, 24, 11, 9
	s, members := &n.s.Surface, n.state.Members
	head, list := inside.CutTop(2)
	s.CenterText(head.Line(0), fmt.Sprintf("After round %d of %d: %s", n.state.Round, n.state.Rounds, n.state.Card.Title), widget.Plain, 0)
	pitch := min(max(list.H/len(members), 1), 2)
	list = list.Centered(list.W, pitch*len(members))
	for y, m := range members {
		line := list.Line(y * pitch)
		afterName := s.Text(line.First(nameWidth), fmt.Sprint(m.Place, " ", m.Name), n.ink(m), 0)
		s.Text(afterName.Skip(1), presence(m), widget.Dim, 0)
		figure := ""
		if at := slices.IndexFunc(n.state.Board, func(mark party.Mark) bool { return mark.Member.Name == m.Name }); at >= 0 {
			figure = n.state.Board[at].Figure
		}
		s.RightText(line.First(nameWidth+figureWidth), figure, widget.Plain)

		bar := line.Skip(nameWidth + figureWidth + 2)
		scale := func(points int) int { return points * (bar.W - pointsWidth) / max(members[0].Points, 1) }
		before := m.Points - m.Gained
		shown := before + m.Gained*int(min(n.s.Now.Sub(n.state.Since), growTime).Milliseconds())/int(growTime.Milliseconds())
		rest := s.Text(bar, strings.Repeat(s.Arrows("▆", "="), max(scale(before), 0)), stage.Blue, 0)
		rest = s.Text(rest, strings.Repeat(s.Arrows("▆", "#"), max(scale(shown)-scale(before), 0)), stage.Green, 0)
		s.Text(s.Text(rest, fmt.Sprint(" ", shown), widget.Bright, 0), fmt.Sprint(" +", m.Gained), stage.Green, 0)
	}
}

func (n *night) drawPodium(area canvas.Rect) {
	s, members := &n.s.Surface, n.state.Members
	title := strings.ToUpper(members[0].Name) + " WINS"
	if len(members) > 1 && members[1].Place == 1 {
		title = "A DRAW"
	}
	inside := n.page(area, title, stage.Yellow, "another evening")
	inside, awards := inside.CutBottom(len(n.state.Awards))
	for y, award := range n.state.Awards {
		s.CenterText(awards.Line(y), fmt.Sprintf("%s: %s, with %s", award.Title, award.Name, award.For), stage.Pink, 0)
	}
	var finishers []widget.Finisher
	for at, m := range members {
		game := n.s.Games[at%len(n.s.Games)]
		finishers = append(finishers, widget.Finisher{
			Name: m.Name, Place: m.Place, Points: fmt.Sprint(m.Points, " points"), Own: n.ink(m) == widget.Accent,
			Art: art.Of(&game.Spec), Figure: game.Legend[0].Tile,
		})
	}
	s.Confetti(inside)
	s.Podium(inside, finishers)
}
