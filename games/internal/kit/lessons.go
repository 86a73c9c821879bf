package kit

import "arcade/engine/stage"

// Teach offers a lesson while it matters, or says that it has been learned.
func Teach(s *stage.Stage, name, text string, matters, learned bool) {
	if learned {
		s.AddLesson(stage.Lesson{Name: name, Learned: true})
	} else if matters {
		s.AddLesson(stage.Lesson{Name: name, Text: text})
	}
}
