package widget

import (
	"github.com/rivo/uniseg"

	"arcade/engine/internal/base"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// EditName returns a player's name after a key has been typed into it.
func EditName(name string, event keys.Event) string {
	const maxBytes = 16 * base.NameColumns // for marks that have no width
	if event.Key == keys.Backspace {
		last := 0
		for clusters := uniseg.NewGraphemes(name); clusters.Next(); {
			last, _ = clusters.Positions()
		}
		name = name[:last]
	}
	for clusters := uniseg.NewGraphemes(base.Printable(event.Text)); clusters.Next(); {
		longer := name + clusters.Str()
		if canvas.Width(longer) > base.NameColumns || len(longer) > maxBytes {
			break
		}
		name = longer
	}
	return name
}
