package menu

import (
	"fmt"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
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
	list, err := s.Archive.Files()
	if err != nil {
		s.Notices.AddOnce(err.Error())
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

// kindOf says what was played in a replay.
func kindOf(s *screen.Services, item records.Item) string {
	if game, err := s.Games.Find(item.Game); err == nil {
		if terms, found := match.FindChallenge(&game.Spec, item.Challenge); found {
			return terms.Title
		}
	}
	return catalog.Title(item.Kind())
}

// replayItem returns a line that describes a replay, and leads to it.
func replayItem(s *screen.Services, item records.Item) widget.Item {
	it := widget.Item{
		Label: fmt.Sprintf("%-8s %s", gameTitle(s, item.Game), kindOf(s, item)),
		Value: fmt.Sprintf("%7d %6s  %s", item.Score, replay.Clock(item.Ticks), item.Date.Local().Format("Jan 02 15:04")),
		About: fmt.Sprintf("%s on %s: %s", item.Name, catalog.Title(item.Map), item.ID),
		Go:    func() route.Route { return viewer.Watch(s, item.ID) },
	}
	if item.Kept {
		it.Color, it.Value = widget.Accent, "kept "+it.Value
	}
	return it
}

// items describes only the replays that could be in view, so that thousands open as quickly as a few.
func (r *replays) items() []widget.Item {
	items := make([]widget.Item, len(r.list))
	for i := max(r.form.At-records.Recent*2, 0); i < min(r.form.At+records.Recent*2, len(items)); i++ {
		item := &r.list[i]
		var err error
		if item.Ticks == 0 {
			item.Summary, err = replay.Summarize(item.Path)
		}
		items[i] = replayItem(r.s, *item)
		if err != nil {
			items[i].Label, items[i].Value, items[i].About = base.Printable(item.ID), "can't be read", base.Printable(err.Error())
		}
	}
	return items
}

func (r *replays) Handle(event keys.Event) route.Route {
	switch {
	case widget.GoesBack(event):
		return route.Back()
	case len(r.list) == 0:
	case viewer.Offers(event):
		return viewer.Act(r.s, r.list[r.form.At].ID, event)
	case event.Is(viewer.KeepKey):
		r.list[r.form.At].Kept = viewer.ToggleKept(r.s, r.list[r.form.At].ID)
	default:
		return r.s.WorkOrLeave(&r.form, r.items(), event)
	}
	return route.Stay()
}

func (r *replays) Draw(area canvas.Rect) {
	s := r.s
	if len(r.list) == 0 {
		s.Surface.EmptyPage(area, "REPLAYS", "Every game that you play is recorded here.")
		return
	}
	inside := s.Surface.Page(area, 74, min(len(r.list), records.Recent)+3, "REPLAYS", widget.Accent,
		widget.NewButton("F", "keep for good", viewer.KeepKey), viewer.BeatButton, viewer.ShareButton, widget.EnterButton("watch"), widget.BackButton)
	// The viewer may have kept it.
	r.list[r.form.At].Kept = s.Archive.Kept(r.list[r.form.At].ID)
	r.form.DrawWithAbout(&s.Surface, inside, r.items())
}
