package play

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/render"
)

// hintCauses is all that decides the keys which the HUD lists. The words are put
// together only when it changes, so that steady play allocates nothing.
type hintCauses struct {
	seating.Situation
	onTop, results, muted bool
}

func (p *play) updateHUD() {
	p.show.Best, p.show.Audience = p.party.Best, p.party.Audience
	causes := hintCauses{p.party.Situation, p.s.Top() == p, p.showingResults(), p.s.Audio.Muted}
	if causes == p.hinted {
		return
	}
	p.hinted = causes
	p.coach.ActionKey = p.s.KeyLabel(p.s.Profile.Settings.Keys[0].Action)
	p.show.Watching, p.show.Hints = "", nil
	if !causes.results {
		p.show.Watching, p.show.Hints = causes.Followed, p.hints()
	}
}

// action says what the action key does in the mode that is played.
func (p *play) action() string { return cmp.Or(p.party.Room.Pick.Mode.Action, p.game().Action) }

// hints returns the keys worth knowing now, the most useful first.
func (p *play) hints() (hints []render.Hint) {
	s, playing := p.s, p.party.Playing()
	add := func(key, does string) { hints = append(hints, render.Hint{Key: key, Does: does}) }
	own, mayJoin := s.Profile.Settings.Keys[0], p.party.Situation.FreeSeat
	switch {
	case p.party.Situation.Waiting:
		add("Joining", "next round")
	case playing == 0 && mayJoin:
		add(s.KeyLabel(own.Action), "takes a seat")
	case playing == 0 && p.party.Shares():
		add("Full:", "N new room")
	}
	for player, k := range s.Profile.Settings.Keys {
		if p.party.Active(player) && p.party.Joined > 1 {
			add("P"+strconv.Itoa(player+1), strings.TrimSpace(s.SteeringLabel(k)+" "+s.KeyLabel(k.Action)))
		}
	}
	if playing == 1 && p.party.Joined == 1 && p.action() != "" {
		add(s.KeyLabel(own.Action), p.action())
	}
	if playing == 0 && p.party.Room.Pick.Mode.Seats > 1 {
		add("Tab", "next player")
	}
	if p.plan.Pick.Trial {
		add("Q", "editor")
	}
	if p.isChallenge() && p.party.Owns() {
		add("R", "retry")
	}
	if p.party.Owns() {
		add("P", "pause")
	} else {
		add("Esc", "menu")
	}
	if next := slices.Index(p.party.Situation.Active[:], false); p.mayAddPlayer() {
		does := "player " + strconv.Itoa(next+1) + " joins"
		if p.party.Situation.Out[next] {
			does = "P" + strconv.Itoa(next+1) + " plays again"
		}
		add("Tab", does)
	}
	if s.Audio.Muted && s.Speaker != nil {
		add("M", "unmute")
	}
	return hints
}

// drawGame reports whether the game fits the window. If not, it says so there.
func (p *play) drawGame(area canvas.Rect) bool {
	s, field := p.s, area
	if s.Profile.Settings.Pad {
		field = p.pad.layOut(&s.Renderer, area)
	}
	need, fits := s.Renderer.Draw(&s.Surface.Canvas, field, &p.show)
	if !fits {
		s.DrawTooSmall(area, need.Add(grid.Point{X: area.W - field.W, Y: area.H - field.H}))
		return false
	}
	if s.Top() == p {
		p.drawOverlays(s.Renderer.Field)
	}
	if s.Profile.Settings.Pad {
		p.drawPad()
	}
	return true
}
