package kit

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

func TestACalmViewerGetsFewerSparksAndNoShakeOrTrail(t *testing.T) {
	for calm, want := range map[bool]int{false: sparkCount + sparkFrames, true: sparkCount / 3} {
		var s stage.Stage
		view := engine.View{Calm: calm}
		Hit{Heavy: true}.Draw(&s, view)
		Trail(&s, view, stage.Sprite{Face: grid.Left}, 9*grid.Unit)
		if len(s.Sprites) != want || (s.Shake == grid.Pos{}) != calm {
			t.Errorf("calm %v: %d sparks and a shake of %v", calm, len(s.Sprites), s.Shake)
		}
	}
}

func TestAChainGrowsAndSwellsAtEachHit(t *testing.T) {
	size := func(count, age int, calm bool) int {
		var s stage.Stage
		if Chain(&s, engine.View{Calm: calm}, Hit{Age: age}, count); len(s.Labels) == 0 {
			return 0
		}
		return s.Labels[0].Size
	}
	got := [...]int{size(1, 0, false), size(2, 20, false), size(2, 0, false), size(2, 0, true), size(500, 20, false), size(500, 0, false)}
	if want := [...]int{0, 2, 4, 2, 4, 6}; got != want {
		t.Errorf("got sizes %v, want %v", got, want)
	}
}
