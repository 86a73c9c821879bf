package menu

import (
	"fmt"

	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// replays lists the archive.
type replays struct {
	route.Still
	s    *screen.Services
	form widget.Form
	list []records.Item
}

func newReplays(s *screen.Services) *replays {
	list, faults := s.Archive.List()
	if len(faults) > 0 {
		s.Notices.AddOnce(faults[0].Error())
	}
	return &replays{s: s, list: list}
}

// gameTitle returns the title of a game that a file names, which may be unknown.
func gameTitle(s *screen.Services, id string) string {
	if game, err := s.Games.Find(id); err == nil {
		return game.Title
	}
	return id
}

// replayItem returns a line that describes a replay, and leads to it.
func replayItem(s *screen.Services, item records.Item) widget.Item {
	it := widget.Item{
		Label: fmt.Sprintf("%-8s %s", gameTitle(s, item.Game), item.Kind()),
		Value: fmt.Sprintf("%7d %6s  %s", item.Score, replay.Clock(item.Ticks), item.Date.Local().Format("Jan 02 15:04")),
		About: fmt.Sprintf("%s on %s: %s", item.Name, item.Map, item.ID),
		Go:    func() route.Route { return viewer.Watch(s, item.ID) },
	}
	if item.Kept {
		it.Color, it.Value = widget.Accent, "kept "+it.Value
	}
	return it
}

func (r *replays) items() (items []widget.Item) {
	for _, item := range r.list {
		items = append(items, replayItem(r.s, item))
	}
	return items
}

func (r *replays) Handle(event keys.Event) route.Route {
	switch {
	case widget.GoesBack(event):
		return route.Back()
	case len(r.list) == 0:
	case event.Is(viewer.KeepKey):
		r.list[r.form.At].Kept = viewer.ToggleKept(r.s, r.list[r.form.At].ID)
	default:
		return r.s.WorkOrLeave(&r.form, r.items(), event)
	}
	return route.Stay()
}

func (r *replays) Draw(area canvas.Rect) {
	s := r.s
	inside := s.Surface.Page(area, 74, min(len(r.list), records.Recent)+3, "REPLAYS", widget.Accent,
		widget.NewButton("F", "keep for good", viewer.KeepKey), widget.EnterButton("watch"), widget.BackButton)
	if len(r.list) == 0 {
		s.Surface.CenterText(inside.Centered(inside.W, 1), "Every game that you play is recorded here.", widget.Plain, 0)
		return
	}
	// The viewer may have kept it.
	r.list[r.form.At].Kept = s.Archive.Kept(r.list[r.form.At].ID)
	r.form.DrawWithAbout(&s.Surface, inside, r.items())
}
