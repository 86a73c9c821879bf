package ui

import (
	"fmt"
	"slices"

	"arcade/engine/internal/archive"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/replay"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
)

// replays lists the archive.
type replays struct {
	still
	s    *session
	form widget.Form
	list []archive.Item
}

func newReplays(s *session) *replays {
	list, faults := s.Archive.List()
	if len(faults) > 0 {
		s.notices.AddOnce(faults[0].Error())
	}
	return &replays{s: s, list: list}
}

func (r *replays) items() (items []widget.Item) {
	for _, item := range r.list {
		title := item.Game
		if game, err := r.s.Games.Find(item.Game); err == nil {
			title = game.Title
		}
		it := widget.Item{
			Label:  fmt.Sprintf("%-8s %s", title, item.Kind()),
			Value:  fmt.Sprintf("%7d %6s  %s", item.Score, replay.Clock(item.Ticks), item.Date.Local().Format("Jan 02 15:04")),
			About:  fmt.Sprintf("%s on %s: %s", item.Name, item.Map, item.ID),
			Choose: func() { r.s.watch(item.ID) },
		}
		if item.Kept {
			it.Color, it.Value = widget.Accent, "kept "+it.Value
		}
		items = append(items, it)
	}
	return items
}

func (r *replays) handle(event keys.Event) {
	switch {
	case goesBack(event):
		r.s.pop()
	case len(r.list) == 0:
	case event.Is(keepKey):
		r.list[r.form.At].Kept = r.s.toggleKept(r.list[r.form.At].ID)
	default:
		r.s.work(&r.form, r.items(), event)
	}
}

func (r *replays) draw(area canvas.Rect) {
	s := r.s
	inside := s.surface.Page(area, 78, archive.Recent+9, "REPLAYS", widget.Accent,
		widget.NewButton("K", "keep for good", keepKey), widget.NewButton("Enter", "watch", keys.Enter), backButton)
	if len(r.list) == 0 {
		s.surface.CenterText(inside.Centered(inside.W, 1), "Every game that you play is recorded here.", widget.Plain, 0)
		return
	}
	// The viewer may have kept it.
	r.list[r.form.At].Kept = s.Archive.Kept(r.list[r.form.At].ID)
	r.form.DrawWithAbout(&s.surface, inside, r.items())
}

// unfinished is the games that can be continued, as the menu last found them.
type unfinished struct {
	games     []*catalog.Game
	summaries map[*catalog.Game]replay.Summary
	chosen    *catalog.Game
}

// findUnfinished chooses the game just left, or else the one that was begun last.
func (s *session) findUnfinished() *unfinished {
	u := &unfinished{summaries: map[*catalog.Game]replay.Summary{}}
	for _, game := range s.Games {
		summary, found := s.Archive.Unfinished(game)
		if !found {
			continue
		}
		u.games, u.summaries[game] = append(u.games, game), summary
		if u.chosen == nil || summary.Date.After(u.summaries[u.chosen].Date) {
			u.chosen = game
		}
	}
	if slices.Contains(u.games, s.lastPlayed) {
		u.chosen = s.lastPlayed
	}
	return u
}

func (m *menu) continueItem() widget.Item {
	u := m.unfinished
	left := u.summaries[u.chosen]
	about := fmt.Sprintf("%s: %d points after %s, at level %d.", left.Kind(), left.Score, replay.Clock(left.Ticks), left.Level)
	it := widget.Cycle("Continue", about, &u.chosen, u.games, func(game *catalog.Game) string { return game.Title })
	if len(u.games) == 1 {
		it.Change = nil
	}
	it.Color, it.Choose = widget.Bright, func() {
		recording, err := m.s.Archive.Continue(u.chosen)
		if err != nil {
			m.s.refuse(err)
			m.unfinished = m.s.findUnfinished()
			return
		}
		m.s.play(seating.Plan{Pick: recording.Pick, Resume: recording}, nil)
	}
	return it
}
