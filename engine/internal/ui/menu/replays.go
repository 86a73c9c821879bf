package menu

import (
	"fmt"

	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/archive"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// replays lists the archive.
type replays struct {
	screen.Still
	s    *screen.Services
	form widget.Form
	list []archive.Item
}

func newReplays(s *screen.Services) *replays {
	list, faults := s.Archive.List()
	if len(faults) > 0 {
		s.Notices.AddOnce(faults[0].Error())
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
			Choose: func() { viewer.Watch(r.s, item.ID) },
		}
		if item.Kept {
			it.Color, it.Value = widget.Accent, "kept "+it.Value
		}
		items = append(items, it)
	}
	return items
}

func (r *replays) Handle(event keys.Event) {
	switch {
	case widget.GoesBack(event):
		r.s.Pop()
	case len(r.list) == 0:
	case event.Is(viewer.KeepKey):
		r.list[r.form.At].Kept = viewer.ToggleKept(r.s, r.list[r.form.At].ID)
	default:
		r.s.Work(&r.form, r.items(), event)
	}
}

func (r *replays) Draw(area canvas.Rect) {
	s := r.s
	inside := s.Surface.Page(area, 78, archive.Recent+9, "REPLAYS", widget.Accent,
		widget.NewButton("K", "keep for good", viewer.KeepKey), widget.EnterButton("watch"), widget.BackButton)
	if len(r.list) == 0 {
		s.Surface.CenterText(inside.Centered(inside.W, 1), "Every game that you play is recorded here.", widget.Plain, 0)
		return
	}
	// The viewer may have kept it.
	r.list[r.form.At].Kept = s.Archive.Kept(r.list[r.form.At].ID)
	r.form.DrawWithAbout(&s.Surface, inside, r.items())
}
