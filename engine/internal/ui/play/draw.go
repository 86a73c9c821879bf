package play

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/render"
)

// hintCauses is all that decides the keys which the HUD lists. The words are put
// together only when it changes, so that steady play allocates nothing.
type hintCauses struct {
	room.Situation
	onTop, results, muted bool
}

func (p *play) updateHUD() {
	p.show.Target = p.part.Target()
	if !p.s.Local() {
		p.show.Audience = p.part.State.Audience
	}
	causes := hintCauses{p.part.State.Situation, p.top == p, p.showingResults(), p.s.Audio.Muted}
	if causes == p.hinted {
		return
	}
	p.hinted = causes
	p.coach.ActionKey = p.s.KeyLabel(p.s.Profile.Settings.Keys[0].Action)
	p.show.Watching, p.show.Hints = "", nil
	if !causes.results && (!causes.Over || p.party == nil) {
		p.show.Watching, p.show.Hints = causes.Followed, p.hints()
	}
}

// action says what the action key does in the mode that is played.
func (p *play) action() string {
	if challenge, _ := p.part.Room.Pick.Challenge(); challenge.NoAction {
		return ""
	}
	return cmp.Or(p.part.Room.Pick.Mode.Action, p.game().Action)
}

// hints returns the keys worth knowing now, the most useful first.
func (p *play) hints() (hints []render.Hint) {
	s, playing := p.s, p.part.Playing()
	add := func(key, does string) { hints = append(hints, render.Hint{Key: key, Does: does}) }
	own, mayJoin := s.Profile.Settings.Keys[0], p.part.State.FreeSeat
	switch {
	case p.part.State.Waiting:
		add("Joining", "next round")
	case playing == 0 && mayJoin:
		add(s.KeyLabel(own.Action), "takes a seat")
	case playing == 0 && p.part.Shares():
		add("Full:", "N new room")
	}
	for player, k := range s.Profile.Settings.Keys {
		if p.part.Active(player) && p.part.Joined > 1 {
			add("P"+strconv.Itoa(player+1), strings.TrimSpace(s.SteeringLabel(k)+" "+s.KeyLabel(k.Action)))
		}
	}
	if playing == 1 && p.part.Joined == 1 && p.action() != "" {
		add(s.KeyLabel(own.Action), p.action())
	}
	if playing == 0 && (p.part.Room.Pick.Mode.Seats > 1 || p.party != nil) {
		add("Tab", "next player")
	}
	if p.fromEditor() {
		add("Q", "editor")
	}
	if p.mayRetry() {
		add("R", "retry")
	}
	if p.part.MayPause() {
		add("P", "pause")
	} else {
		add("Esc", "menu")
	}
	if next := slices.Index(p.part.State.Active[:], false); p.mayAddPlayer() {
		does := "player " + strconv.Itoa(next+1) + " joins"
		if p.part.Played[next] {
			does = "P" + strconv.Itoa(next+1) + " plays again"
		}
		add("Tab", does)
	}
	if s.Audio.Muted && s.Audio.Open != nil {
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
	p.tooSmall = !fits
	if !fits {
		s.DrawTooSmall(area, need.Add(grid.Point{X: area.W - field.W, Y: area.H - field.H}))
		return false
	}
	if p.top == p {
		p.drawOverlays(s.Renderer.Field)
	}
	if s.Profile.Settings.Pad {
		p.drawPad()
	}
	return true
}
