package play

import (
	"testing"

	"arcade/engine/grid"
	"arcade/engine/internal/ui/widget"
)

func TestThePadOfAGameWithNoActionHasNoButtonForIt(t *testing.T) {
	var (
		p       pad
		surface widget.Surface
	)
	surface.Reset(80, barH)
	p.layOutBar(surface.Bounds())
	if p.draw(&surface, ""); !p.buttons[grid.None].Empty() {
		t.Error("there is an action button")
	}
}
