package ui

import (
	"math/rand/v2"
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/match"
	"arcade/engine/internal/render"
	"arcade/engine/internal/store"
)

const (
	previewFPS = 30
	headStart  = 5 * engine.Second / 2 // played unseen, to get past READY
)

// preview is a silent game among bots, shown in the menu.
type preview struct {
	match *match.Match
	scene render.Scene
	ticks int
}

func startPreview(s *session, pick catalog.Pick) *preview {
	pick.Bots = slices.Repeat([]engine.Skill{engine.Normal}, pick.Mode.Seats)
	table := pick.NewTable(rand.Uint64())
	for range headStart {
		table.Step(time.Time{})
	}
	p := &preview{scene: newScene(s, pick, table), match: match.Start(table, store.MaxSpeed)}
	p.match.Watch(&match.Viewer{Wake: s.wake, FPS: min(s.fps(), previewFPS)})
	return p
}

func newScene(s *session, pick catalog.Pick, table *match.Table) render.Scene {
	return render.Scene{
		Game: table.Game, Art: pick.Game.Library(), Title: pick.Game.Title, Color: pick.Game.Color, People: table.People,
		View: engine.View{Own: make([]bool, pick.Mode.Seats), Names: table.Names, Calm: s.Settings.ReducedFlashing},
	}
}

func (p *preview) draw(s *session, area canvas.Rect) {
	p.match.With(func(t *match.Table) {
		p.ticks = t.Ticks
		s.renderer.Preview(&s.canvas, area, &p.scene)
	})
}
