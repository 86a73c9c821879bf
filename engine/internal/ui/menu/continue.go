package menu

import (
	"fmt"
	"slices"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

func (m *menu) continueItem() widget.Item {
	it := saveItem(m.s, m.saves[0])
	it.Label, it.Value, it.About, it.Color = "Continue", gameTitle(m.s, m.saves[0].Game), describeSave(m.s, m.saves[0]), widget.Bright
	if len(m.saves) > 1 {
		it.Value = fmt.Sprint(len(m.saves), " games")
		it.Go = func() route.Route { return route.To(&saves{s: m.s, list: m.saves}) }
	}
	return it
}

func describeSave(s *screen.Services, save records.Item) string {
	return fmt.Sprintf("%s: %d points after %s, at level %d.", kindOf(s, save), save.Score, replay.Clock(save.Ticks), save.Level)
}

// saveItem returns a line that continues a saved game.
func saveItem(s *screen.Services, save records.Item) widget.Item {
	it := replayItem(s, save)
	it.About = describeSave(s, save)
	it.Go = func() route.Route {
		branch, file, err := s.Archive.Continue(save.ID)
		if err != nil {
			return s.Refuse(err)
		}
		return route.Play(session.Plan{From: branch, File: file})
	}
	return it
}

// saves lists the games that can be continued.
type saves struct {
	route.Still
	s    *screen.Services
	list []records.Item
	form widget.Form
}

func (l *saves) items() (items []widget.Item) {
	for _, save := range l.list {
		items = append(items, saveItem(l.s, save))
	}
	return items
}

func (l *saves) Handle(event keys.Event) route.Route {
	return l.s.WorkOrLeave(&l.form, l.items(), event)
}

func (l *saves) Draw(area canvas.Rect) {
	inside := l.s.Surface.Page(area, 74, len(l.list)+3, "CONTINUE", widget.Accent, widget.EnterButton("continue"), widget.BackButton)
	l.form.DrawWithAbout(&l.s.Surface, inside, l.items())
}

// chooseBetweenSaves returns a question if the game just left is not the only
// save of its mode, and otherwise nil. Until the player has answered, all stay.
func (m *menu) chooseBetweenSaves() route.Screen {
	s := m.s
	at := slices.IndexFunc(m.saves, func(save records.Item) bool { return save.ID == s.JustLeft })
	s.JustLeft = ""
	if at < 0 {
		return nil
	}
	left := m.saves[at]
	rivals := slices.DeleteFunc(slices.Clone(m.saves), func(save records.Item) bool { return save.ID != left.ID && !save.Competes(left) })
	if len(rivals) == 1 {
		return nil
	}
	question := &pages.Question{
		Services: s, Title: "WHICH GAME STAYS?",
		Text: "One unfinished game is kept for each mode. The others will end, and their scores will stand.",
	}
	for _, kept := range rivals {
		label := "Keep the earlier one"
		if kept.ID == left.ID {
			label = "Keep this one"
		}
		value := fmt.Sprintf("%d points after %s", kept.Score, replay.Clock(kept.Ticks))
		question.Answers = append(question.Answers, widget.Item{Label: label, Value: value, Go: func() route.Route { return keepOnly(s, kept, rivals) }})
	}
	question.Answers = append(question.Answers, widget.Item{Label: "Decide later", Go: route.Back})
	return question
}

func keepOnly(s *screen.Services, kept records.Item, rivals []records.Item) route.Route {
	for _, save := range rivals {
		if save.ID == kept.ID {
			continue
		}
		if err := s.GiveUp(save.ID, s.Now); err != nil {
			s.Refuse(err)
		}
	}
	return route.Back()
}
