package ui

import (
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/match"
	"arcade/engine/internal/render"
	"arcade/engine/stage"
)

// standing is all that decides the words which the cabinet adds to a HUD. They
// are put together only when it changes, so that steady play allocates nothing.
type standing struct {
	known    bool
	active   [keySets]bool
	waiting  bool // for a seat, until the round ends
	freeSeat bool
	over     bool
	results  bool // the results are up, and take every key
	muted    bool
	followed string
}

// survey notes who sits where.
func (p *play) survey() {
	now := standing{known: true, muted: p.s.Muted, results: p.showingResults()}
	p.room.Match.With(func(t *match.Table) {
		view := &p.scene.View
		clear(view.Own)
		p.seats.collect()
		p.guest.Playing, p.silent = false, p.s.top() != p || p.s.speaker == nil
		for set := keySets - 1; set >= 0; set-- {
			if now.active[set] = p.seats.active(set); !now.active[set] {
				continue
			}
			if person := p.seats.players[set].person; person.Seated() {
				view.Own[person.Seat()], view.Seat, p.guest.Playing = true, person.Seat(), true
			} else {
				now.waiting = true
			}
		}
		if p.guest.Playing && !p.seats.slowed && p.best > 0 {
			p.best = max(p.best, t.Status.Seats[view.Seat].Score)
		}
		if p.scene.Best = p.best; !p.guest.Playing {
			now.followed = t.Names[view.Seat]
		}
		if !p.s.local() {
			p.scene.Audience = p.room.Audience(p.scene.Audience[:0])
		}
		now.freeSeat, now.over = t.FreeSeats() > 0, t.Status.Over
	})
	p.seats.configure()
	if now != p.standing {
		p.standing = now
		p.scene.Watching, p.scene.Hints = "", nil
		if !now.results {
			p.scene.Watching, p.scene.Hints = now.followed, p.hints()
		}
	}
}

// hints returns the keys worth knowing now, the most useful first.
func (p *play) hints() (hints []render.Hint) {
	s, game, playing := p.s, p.room.Pick.Game, p.seats.playing()
	add := func(key, does string) { hints = append(hints, render.Hint{Key: key, Does: does}) }
	own, mayJoin := s.Settings.Keys[0], p.standing.freeSeat && (p.owned() || p.shared())
	switch {
	case p.standing.waiting:
		add("Joining", "next round")
	case playing == 0 && mayJoin:
		add(keyLabel(own.Action), "takes a seat")
	case playing == 0 && p.shared():
		add("Full:", "N new room")
	}
	for set, k := range s.Settings.Keys {
		if p.standing.active[set] && p.seats.count > 1 {
			add("P"+strconv.Itoa(set+1), strings.TrimSpace(steeringLabel(k)+" "+keyLabel(k.Action)))
		}
	}
	if playing == 1 && p.seats.count == 1 && game.Action != "" {
		add(keyLabel(s.Settings.Keys[p.seats.first].Action), game.Action)
	}
	if playing == 0 && p.room.Pick.Mode.Seats > 1 {
		add("Tab", "next player")
	}
	if p.owned() {
		add("P", "pause")
	} else {
		add("Esc", "menu")
	}
	if playing > 0 && playing < p.room.Pick.Keyboard() && mayJoin && s.local() {
		for set, k := range s.Settings.Keys {
			if !p.standing.active[set] {
				add(keyLabel(k.Action), "player "+strconv.Itoa(set+1)+" joins")
				break
			}
		}
	}
	if s.Muted && s.Speaker != nil {
		add("M", "unmute")
	}
	return hints
}

// drawGame reports whether the game fits the window. If not, it says so there.
func (p *play) drawGame(area canvas.Rect) (fits bool) {
	s, field := p.s, area
	if s.Settings.Pad {
		field = p.pad.draw(s, area, p.room.Pick.Game.Action)
	}
	var need grid.Point
	p.room.Match.With(func(*match.Table) { need, fits = s.renderer.Draw(&s.canvas, field, &p.scene) })
	if !fits {
		s.drawTooSmall(area, need.Add(grid.Point{X: area.W - field.W, Y: area.H - field.H}))
		return false
	}
	if s.top() != p || p.seats.playing() > 0 {
		return true
	}
	// What a spectator must not miss goes over the playfield.
	switch state := p.room.Match.State(); {
	case p.standing.over:
		p.announce(field, "GAME OVER", "Enter plays again")
	case state.Paused && !p.owned():
		p.announce(field, "PAUSED", "by the player")
	}
	return true
}

func (p *play) announce(area canvas.Rect, title, detail string) {
	box := area.Centered(canvas.Width(detail)+6, 3)
	p.s.drawBox(box, title, stage.Red)
	p.s.canvas.CenterText(box.Line(1), detail, plain, 0)
}
