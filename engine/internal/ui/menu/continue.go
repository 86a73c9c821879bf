package menu

import (
	"fmt"
	"slices"

	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
)

// unfinished is the games that can be continued, as the menu last found them.
type unfinished struct {
	games     []*catalog.Game
	summaries map[*catalog.Game]replay.Summary
	chosen    *catalog.Game
}

// findUnfinished chooses the game just left, or else the one that was begun last.
func findUnfinished(s *screen.Services) *unfinished {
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
	if slices.Contains(u.games, s.LastPlayed) {
		u.chosen = s.LastPlayed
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
			m.s.Refuse(err)
			m.unfinished = findUnfinished(m.s)
			return
		}
		play.Start(m.s, seating.Plan{Pick: recording.Pick, Resume: recording})
	}
	return it
}
