package play

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// waitingRoom is where visitors gather before a match, and choose their teams.
type waitingRoom struct {
	route.Still
	play *play
}

func (w *waitingRoom) gathering() *room.Gathering { return &w.play.part.State.Gathering }

func (w *waitingRoom) Update(route.Screen) route.Route {
	if !w.gathering().On {
		return route.Back()
	}
	return route.Stay()
}

func (w *waitingRoom) Handle(event keys.Event) route.Route {
	switch {
	case widget.Chooses(event) && w.shutOut():
		return w.play.anotherRoom()
	case widget.Chooses(event) && w.play.part.Playing() == 0:
		w.play.part.Join(0)
	case widget.Chooses(event):
		w.play.part.ToggleReady()
	case widget.GoesBack(event):
		return route.Home()
	case event.Kind != keys.Press:
	case w.play.s.Pointing(event) == grid.Right, w.play.s.Pointing(event) == grid.Down:
		w.play.part.ChangeTeam(1)
	case w.play.s.Pointing(event) != grid.None:
		w.play.part.ChangeTeam(-1)
	}
	return route.Stay()
}

// shutOut reports whether every seat is someone else's.
func (w *waitingRoom) shutOut() bool {
	return w.play.part.Playing() == 0 && !w.play.part.State.FreeSeat
}

func (w *waitingRoom) Draw(area canvas.Rect) {
	s, part, pick := &w.play.s.Surface, w.play.part, w.play.part.Room.Pick
	status, buttons := w.prompt()
	inside := s.Page(area, 54, len(w.gathering().Seats)+7, "WAITING ROOM", pick.Game.Color, append(buttons, widget.BackButton)...)
	s.Text(s.Text(inside.Line(0), pick.Game.Title, pick.Game.Color, 0).Skip(1), pick.Caption(), widget.Plain, 0)
	terms := pick.Mode.About
	if pick.Mode.Rounds > 0 {
		terms = fmt.Sprint("Rounds to win: ", cmp.Or(pick.Setup.Rounds, pick.Mode.Rounds))
	}
	s.Text(inside.Line(1), terms, widget.Plain, 0)
	if tally := part.State.Tally; len(tally) > 0 {
		s.Text(inside.Line(2), "Wins so far: "+tally.String(), widget.Accent, 0)
	}

	_, list := inside.CutTop(4)
	for seat, place := range w.gathering().Seats {
		name, mark, color := place.Name, "not ready", widget.Bright
		switch {
		case place.Ready:
			mark, color = "READY", stage.Green
		case place.Taken:
		case pick.Bots[seat] == match.Nobody:
			name, mark, color = catalog.Nobody, "free", widget.Dim
		case pick.Mode.Cast.Find(name) >= 0:
			name, mark, color = name+", "+catalog.BotName(pick.Bots[seat])+" bot", "free", widget.Dim
		default:
			name, mark, color = catalog.BotName(pick.Bots[seat])+" bot", "free", widget.Dim
		}
		line := list.Line(seat)
		if part.State.Seated && seat == part.State.Seat {
			s.Highlight(line)
		}
		label := fmt.Sprint(seat+1, "  ")
		if team := pick.TeamOf(seat); team != "" {
			label += fmt.Sprintf("%-8s", team)
		}
		rest := s.Text(line.Skip(2), label+name, color, 0)
		s.RightText(rest, mark, color)
	}
	if len(part.State.Audience) > 0 {
		s.Text(list.Line(len(w.gathering().Seats)), "Watching: "+strings.Join(part.State.Audience, ", "), widget.Dim, 0)
	}
	s.CenterText(inside.Line(inside.H-1), status, widget.Accent, 0)
}

// prompt says what happens next, and what Enter does.
func (w *waitingRoom) prompt() (status string, buttons []widget.Button) {
	does := "ready"
	switch {
	case w.gathering().SecondsLeft > 0:
		status, does = fmt.Sprintf("Starts when all are ready, or in %d s.", w.gathering().SecondsLeft), "ready or not"
	case w.gathering().Awaited > 0:
		status = fmt.Sprintf("Waiting for %d more from the last match.", w.gathering().Awaited)
	case len(room.Players(w.gathering().Seats)) == 1 && w.play.part.Playing() > 0:
		status, does = "Start now, or wait here for friends.", "start"
	default:
		status = "Starts when all are ready."
	}
	switch {
	case w.shutOut():
		does = "open another room"
	case w.play.part.Playing() == 0:
		does = "take a seat"
	}
	if w.play.part.Playing() > 0 && w.play.part.Room.Pick.TeamOf(0) != "" {
		buttons = append(buttons, w.play.s.Surface.SidewaysButton("team"))
	}
	return status, append(buttons, widget.EnterButton(does))
}
