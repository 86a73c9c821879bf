package ui

import (
	"fmt"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// joinKey opens the join screen. It is nobody's action key, so that a player
// who is out can't come back by accident.
const joinKey = keys.Tab

// join holds a game while another player at the keyboard takes a seat.
type join struct {
	still
	play *play
}

func (j *join) handle(event keys.Event) {
	s := j.play.s
	player, isAction := j.play.party.ActionOf(event)
	switch {
	case isAction && !j.play.party.Active(player) && player < s.keyboardFor(j.play.plan.Pick.Mode):
		j.play.party.Join(player)
		own := s.profile.Settings.Keys[player]
		j.play.tell(stage.Green, "PLAYER %d JOINS, with %s", player, s.steeringLabel(own)+" and "+s.keyLabel(own.Action))
		j.play.resume()
	case goesBack(event), event.Is(joinKey):
		j.play.resume()
	}
}

func (j *join) draw(area canvas.Rect) {
	s, party := j.play.s, j.play.party
	if !j.play.drawGame(area) {
		return
	}
	sets := s.profile.Settings.Keys[:s.keyboardFor(party.Room.Pick.Mode)]
	box := area.Centered(50, len(sets)+6)
	s.surface.Dialog(box, "WHO JOINS?", stage.Yellow)
	inside := box.Inset(3, 2)
	for player, k := range sets {
		state, color := "press "+s.keyLabel(k.Action)+" to join", widget.Accent
		if party.Active(player) {
			state, color = "playing", widget.Dim
		}
		rest := s.surface.Text(inside.Line(player), fmt.Sprintf("Player %d  %s", player+1, s.steeringLabel(k)), widget.Plain, 0)
		s.surface.Text(rest.Last(canvas.Width(state)), state, color, 0)
	}
	s.surface.Buttons(box.Line(box.H-2), widget.NewButton("Esc", "nobody", keys.Escape))
}
