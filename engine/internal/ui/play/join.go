package play

import (
	"fmt"

	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// joinKey opens the join screen. It is nobody's action key, so that a player
// who is out can't come back by accident.
const joinKey = keys.Tab

// join holds a game while another player at the keyboard takes a seat.
type join struct {
	route.Still
	play *play
}

func (j *join) Handle(event keys.Event) route.Route {
	s := j.play.s
	player, isAction := j.play.part.ActionOf(event)
	switch {
	case isAction && !j.play.part.Active(player) && player < s.KeyboardFor(j.play.pick().Mode):
		j.play.part.Join(player)
		own := s.Profile.Settings.Keys[player]
		j.play.tell(stage.Green, "PLAYER %d JOINS, with %s", player, s.SteeringLabel(own)+" and "+s.KeyLabel(own.Action))
		return j.play.resume()
	case widget.GoesBack(event), event.Is(joinKey):
		return j.play.resume()
	}
	return route.Stay()
}

func (*join) WholeWindow() {}

func (j *join) Draw(area canvas.Rect) {
	s, part := j.play.s, j.play.part
	if !j.play.drawGame(area) {
		return
	}
	sets := s.Profile.Settings.Keys[:s.KeyboardFor(part.Room.Pick.Mode)]
	inside := s.Surface.Band(area, 44, len(sets), "WHO JOINS?", widget.Accent, widget.NewButton("Esc", "nobody", keys.Escape))
	for player, k := range sets {
		state, color := "press "+s.KeyLabel(k.Action)+" to join", widget.Accent
		if part.Active(player) {
			state, color = "playing", widget.Dim
		}
		rest := s.Surface.Text(inside.Line(player), fmt.Sprintf("Player %d  %s", player+1, s.SteeringLabel(k)), widget.Plain, 0)
		s.Surface.RightText(rest, state, color)
	}
}
