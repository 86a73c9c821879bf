package session

import (
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/store"
	"arcade/engine/internal/video/frame"
)

// readingTime is how long a hint stays up once its moment has passed.
const readingTime = 1500 * time.Millisecond

// Coach chooses which of a game's lessons a newcomer is shown, and remembers
// those that have been learned.
type Coach struct {
	Game      string // its ID
	ActionKey string
	Settings  *store.Settings

	lesson, written, text string // the hint on show: its name, its words, and those with the key filled in
	until                 time.Time
}

// Hint takes note of what a scene's players have learned, and returns the hint
// to show with it, if any.
func (c *Coach) Hint(scene *frame.Scene, now time.Time) string {
	found := false
	for i := range scene.Frames {
		f := &scene.Frames[i]
		for _, lesson := range f.Lessons {
			switch {
			case !scene.View.Own[f.Seat] || c.knows(lesson.Name):
			case lesson.Learned:
				c.Settings.Learned = append(c.Settings.Learned, c.Game+"/"+lesson.Name)
			case !found && lesson.Text != "":
				found = true
				c.show(lesson.Name, lesson.Text, now)
			}
		}
	}
	if !c.Settings.Hints || !now.Before(c.until) || c.knows(c.lesson) {
		return ""
	}
	return c.text
}

func (c *Coach) show(lesson, written string, now time.Time) {
	if written != c.written {
		c.text = strings.ReplaceAll(written, "{action}", c.ActionKey)
	}
	c.lesson, c.written, c.until = lesson, written, now.Add(readingTime)
}

func (c *Coach) knows(lesson string) bool {
	return slices.ContainsFunc(c.Settings.Learned, func(learned string) bool {
		game, name, _ := strings.Cut(learned, "/")
		return game == c.Game && name == lesson
	})
}
