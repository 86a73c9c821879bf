package ui

import (
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/render"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// hintCauses is all that decides the keys which the HUD lists. The words are put
// together only when it changes, so that steady play allocates nothing.
type hintCauses struct {
	seating.Situation
	onTop, muted bool
}

func (p *play) updateHUD() {
	p.show.Best, p.show.Audience = p.party.Best, p.party.Audience
	causes := hintCauses{p.party.Situation, p.s.top() == p, p.s.audio.Muted}
	if causes == p.hinted {
		return
	}
	p.hinted = causes
	p.show.Watching, p.show.Hints = "", nil
	if !p.showingResults() {
		p.show.Watching, p.show.Hints = causes.Followed, p.hints()
	}
}

// hints returns the keys worth knowing now, the most useful first.
func (p *play) hints() (hints []render.Hint) {
	s, game, playing := p.s, p.game(), p.party.Playing()
	add := func(key, does string) { hints = append(hints, render.Hint{Key: key, Does: does}) }
	own, mayJoin := s.profile.Settings.Keys[0], p.party.Situation.FreeSeat
	switch {
	case p.party.Situation.Waiting:
		add("Joining", "next round")
	case playing == 0 && mayJoin:
		add(s.keyLabel(own.Action), "takes a seat")
	case playing == 0 && p.party.Shares():
		add("Full:", "N new room")
	}
	for player, k := range s.profile.Settings.Keys {
		if p.party.Active(player) && p.party.Joined > 1 {
			add("P"+strconv.Itoa(player+1), strings.TrimSpace(s.steeringLabel(k)+" "+s.keyLabel(k.Action)))
		}
	}
	if playing == 1 && p.party.Joined == 1 && game.Action != "" {
		add(s.keyLabel(s.profile.Settings.Keys[p.party.First].Action), game.Action)
	}
	if playing == 0 && p.party.Room.Pick.Mode.Seats > 1 {
		add("Tab", "next player")
	}
	if p.party.Owns() {
		add("P", "pause")
	} else {
		add("Esc", "menu")
	}
	if playing > 0 && mayJoin && s.local() {
		for player, k := range s.profile.Settings.Keys {
			if !p.party.Active(player) {
				add(s.keyLabel(k.Action), "player "+strconv.Itoa(player+1)+" joins")
				break
			}
		}
	}
	if s.audio.Muted && s.Speaker != nil {
		add("M", "unmute")
	}
	return hints
}

// drawGame reports whether the game fits the window. If not, it says so there.
func (p *play) drawGame(area canvas.Rect) bool {
	s, field := p.s, area
	if s.profile.Settings.Pad {
		field = p.pad.draw(s, area, p.party.Room.Pick.Game.Action)
	}
	need, fits := s.renderer.Draw(&s.surface.Canvas, field, &p.show)
	if !fits {
		s.drawTooSmall(area, need.Add(grid.Point{X: area.W - field.W, Y: area.H - field.H}))
		return false
	}
	if s.top() != p || p.party.Playing() > 0 {
		return true
	}
	// What a spectator must not miss goes over the playfield.
	switch state := p.party.Room.Match.State(); {
	case p.party.Situation.Over:
		p.announce(field, "GAME OVER", "Enter plays again")
	case state.Paused && !p.party.Owns():
		p.announce(field, "PAUSED", "by the player")
	}
	return true
}

func (p *play) announce(area canvas.Rect, title, detail string) {
	box := area.Centered(canvas.Width(detail)+6, 3)
	p.s.surface.Dialog(box, title, stage.Red)
	p.s.surface.CenterText(box.Line(1), detail, widget.Plain, 0)
}
