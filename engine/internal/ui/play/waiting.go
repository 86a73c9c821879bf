package play

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// waitingRoom is where visitors gather for a match that is played in rounds.
type waitingRoom struct {
	screen.Still
	play      *play
	gathering match.Gathering
}

func (w *waitingRoom) Update() {
	w.gathering = w.play.party.Room.Match.Gathering()
	if !w.gathering.On {
		w.play.s.PopTo(w.play.depth)
	}
}

func (w *waitingRoom) Handle(event keys.Event) {
	switch {
	case widget.Chooses(event) && w.shutOut():
		w.play.anotherRoom()
	case widget.Chooses(event):
		w.play.party.ToggleReady()
	case widget.GoesBack(event):
		w.play.s.GoHome()
	}
}

// shutOut reports whether every seat is someone else's.
func (w *waitingRoom) shutOut() bool {
	return w.play.party.Playing() == 0 && !w.play.party.Situation.FreeSeat
}

func (w *waitingRoom) Draw(area canvas.Rect) {
	s, party, pick := &w.play.s.Surface, w.play.party, w.play.party.Room.Pick
	status, buttons := w.prompt()
	inside := s.Page(area, 60, len(w.gathering.Seats)+12, "WAITING ROOM", pick.Game.Color, append(buttons, widget.BackButton)...)
	s.Text(s.Text(inside.Line(0), pick.Game.Title, pick.Game.Color, 0).Skip(1), catalog.Describe(pick.Board(), pick.MapName), widget.Plain, 0)
	s.Text(inside.Line(1), fmt.Sprint("Rounds to win: ", cmp.Or(pick.Setup.Rounds, pick.Mode.Rounds)), widget.Plain, 0)

	_, list := inside.CutTop(3)
	for seat, holder := range w.gathering.Seats {
		name, mark, color := holder.Name, "not ready", widget.Bright
		switch {
		case holder.Ready:
			mark, color = "READY", stage.Green
		case holder.Person:
		case pick.Bots[seat] == match.Nobody:
			name, mark, color = catalog.Nobody, "free", widget.Dim
		default:
			name, mark, color = catalog.BotName(pick.Bots[seat])+" bot", "free", widget.Dim
		}
		rest := s.Text(list.Line(seat), fmt.Sprint(seat+1, "  ", name, "  ", pick.TeamOf(seat)), color, 0)
		s.RightText(rest, mark, color)
	}
	if len(party.Audience) > 0 {
		s.Text(list.Line(len(w.gathering.Seats)), "Watching: "+strings.Join(party.Audience, ", "), widget.Dim, 0)
	}
	s.CenterText(inside.Line(inside.H-1), status, widget.Accent, 0)
}

// prompt says what happens next, and what Enter does.
func (w *waitingRoom) prompt() (status string, buttons []widget.Button) {
	people := 0
	for _, holder := range w.gathering.Seats {
		if holder.Person {
			people++
		}
	}
	does := "ready"
	switch {
	case w.gathering.SecondsLeft > 0:
		status, does = fmt.Sprintf("Starts when all are ready, or in %d s.", w.gathering.SecondsLeft), "ready or not"
	case people == 1 && w.play.party.Playing() > 0:
		status, does = "Start now, or wait here for friends.", "start"
	default:
		status = "Starts when all are ready."
	}
	switch {
	case w.shutOut():
		does = "open another room"
	case w.play.party.Playing() == 0:
		does = "take a seat"
	}
	return status, []widget.Button{widget.EnterButton(does)}
}
