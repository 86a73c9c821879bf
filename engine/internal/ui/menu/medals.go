package menu

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// medals lists a game's medals by mode and difficulty, and then the best times on its tracks.
type medals struct {
	route.Still
	s    *screen.Services
	game *catalog.Game
	form widget.Form
}

func medalsItem(s *screen.Services, game *catalog.Game) widget.Item {
	return widget.Item{Label: "Medals", About: "What you have won, and your best times.", Go: func() route.Route { return route.To(&medals{s: s, game: game}) }}
}

// medalRow shows a medal as one to three discs, for those who can't tell it by colour.
func medalRow(s *screen.Services, medal catalog.Medal) string {
	return strings.Repeat(s.Surface.Arrows("●", "o"), int(medal)) + strings.Repeat(s.Surface.Arrows("·", "."), int(catalog.Gold-medal))
}

// nextMedal says what is left to win after a medal.
func nextMedal(goals catalog.Medals, won catalog.Medal) string {
	if won == catalog.Gold || goals[won] == 0 {
		return won.String()
	}
	return fmt.Sprint(won+1, " at ", goals[won])
}

func (m *medals) items() (items []widget.Item) {
	s, bests := m.s, m.s.Progress.Bests(m.game.ID)
	keys := slices.Sorted(maps.Keys(bests))
	for _, name := range modesOf(m.game) {
		mode := m.game.Modes[slices.Index(m.game.ModeNames(), name)]
		for difficulty := range engine.Hard + 1 {
			goals, score := catalog.Medals(mode.Medals[difficulty]), s.MedalScore(m.game, mode, difficulty)
			medal := goals.For(score)
			items = append(items, widget.Item{
				Label: catalog.Title(fmt.Sprint(mode.Name, ", ", difficulty)), Color: session.MedalColors[medal], Apart: difficulty == engine.Easy && items != nil,
				Value: fmt.Sprintf("%7d %s  %-17s", score, medalRow(s, medal), nextMedal(goals, medal)), About: goals.String(),
			})
			for _, key := range keys {
				if track, is := strings.CutPrefix(key, records.ModeKey(mode.Name, difficulty)+"/"); is {
					items = append(items, m.trackItem(track, bests[key]))
				}
			}
		}
	}
	return items
}

func (m *medals) trackItem(track string, best store.Best) widget.Item {
	it := widget.Item{Label: "  " + catalog.Title(base.Printable(track)), Value: session.Seconds(best.Ticks), About: "Your best time on this track."}
	if m.s.Archive.Find(best.Replay) != "" {
		it.About, it.Go = "Your best time. Enter watches that game.", func() route.Route { return viewer.Watch(m.s, best.Replay) }
	}
	return it
}

func (m *medals) Handle(event keys.Event) route.Route {
	if dir := m.s.Pointing(event); dir.Horizontal() {
		m.game, m.form = widget.Next(m.s.Games, m.game, dir.Delta().X), widget.Form{}
		m.s.Audio.Beep(session.MoveSound)
		return route.Stay()
	}
	return m.s.WorkOrLeave(&m.form, m.items(), event)
}

func (m *medals) Draw(area canvas.Rect) {
	s, items := &m.s.Surface, m.items()
	inside := s.Page(area, 58, widget.Height(items)+3, "MEDALS", widget.Accent, s.SidewaysButton("game"), widget.BackButton)
	head, list := inside.CutTop(min(1, inside.H-1))
	drawGameTabs(m.s, head, m.s.Games, m.game, func(game *catalog.Game) { m.game, m.form = game, widget.Form{} })
	m.form.DrawWithAbout(s, list, items)
}
