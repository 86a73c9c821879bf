package session

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/frame"
	"arcade/engine/stage"
)

func scene(own bool, lessons ...stage.Lesson) *frame.Scene {
	return &frame.Scene{View: engine.View{Own: []bool{own}}, Frames: []frame.Frame{{Stage: stage.Stage{Lessons: lessons}}}}
}

func TestTheMostUrgentHintShowsUntilItIsLearned(t *testing.T) {
	settings := store.DefaultSettings()
	settings.Learned = []string{"other/hide"}
	coach := Coach{Game: "toy", ActionKey: "E", Settings: &settings}
	hide, bomb := stage.Lesson{Name: "hide", Text: "Hide"}, stage.Lesson{Name: "bomb", Text: "{action} bombs"}
	hid := stage.Lesson{Name: "hide", Learned: true}
	for second, step := range []struct {
		scene *frame.Scene
		want  string
	}{
		{scene(false, hide, hid), ""}, // what a bot does teaches nobody
		{scene(true, hide, bomb), "Hide"},
		{scene(true), "Hide"}, // long enough to be read
		{scene(true), ""},
		{scene(true, hide), "Hide"},
		{scene(true, hid), ""},
		{scene(true, hide, bomb), "E bombs"},
	} {
		if got := coach.Hint(step.scene, time.Unix(int64(second), 0)); got != step.want {
			t.Errorf("second %d shows %q, want %q", second, got, step.want)
		}
	}
	if !slices.Equal(settings.Learned, []string{"other/hide", "toy/hide"}) {
		t.Errorf("learned %v", settings.Learned)
	}
	settings.Hints = false
	if got := coach.Hint(scene(true, bomb), time.Unix(10, 0)); got != "" {
		t.Errorf("with hints off it shows %q", got)
	}
}
