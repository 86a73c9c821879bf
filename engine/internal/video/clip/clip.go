// Package clip draws part of a replay as an animated GIF, in the bitmap art.
package clip

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/gif"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// MaxTicks is the length of the longest clip. All its frames are held in memory.
const MaxTicks = 60 * engine.Second

// A playfield that scrolls is stored whole in every frame, so it gets fewer frames.
const (
	ticksPerFrame          = 3
	ticksPerScrollingFrame = 4
	lastDelay              = 100 // hundredths of a second to rest before the clip starts again
)

// hundredths returns the time of a tick as a GIF counts it.
func hundredths(tick int) int { return tick * 100 / engine.Second }

// GIF returns the file of a clip of a replay that has been checked, from one tick
// to another. The span is cut to the replay, and then to its last MaxTicks. GIF plays
// a game of its own and takes seconds, so a screen calls it on another goroutine.
func GIF(recorded *replay.Replay, from, to int) ([]byte, error) {
	to = min(max(to, 0), recorded.End.Ticks)
	from = min(max(from, to-MaxTicks, 0), to)
	game := recorded.Pick.Game
	sheet, err := art.Of(&game.Spec).Bitmap()
	if err != nil {
		return nil, err
	}
	if sheet == nil {
		return nil, fmt.Errorf("%s has no bitmap art", game.Title)
	}

	var film gif.GIF
	var camera *camera
	var scene stage.Stage
	var last *image.Paletted
	player := recorded.Play()
	view := engine.View{Seat: recorded.End.Seat, Own: make([]bool, recorded.Pick.Mode.Seats), Names: player.Table.Names}
	for tick := from; tick <= to; tick += camera.ticksPerFrame {
		for player.Table.Ticks < tick {
			player.Step()
		}
		scene.Clear()
		var picture *image.Paletted
		panicked := base.Catch(func() {
			player.Table.Game.Draw(&scene, view)
			if camera == nil {
				camera = newCamera(&game.Spec, sheet, &scene)
			}
			picture = camera.shoot(&scene, view)
		})
		if panicked != nil {
			return nil, fmt.Errorf("%w: %s can't be drawn", replay.ErrDamaged, replay.Clock(tick))
		}
		film.Image = append(film.Image, changes(last, picture, camera.room))
		film.Delay = append(film.Delay, hundredths(tick+camera.ticksPerFrame)-hundredths(tick))
		last = picture
	}
	film.Delay[len(film.Delay)-1] = lastDelay

	// Shadows add colours as they are met, so only now is the palette whole.
	palette := camera.painter.Palette.Standard()
	film.Config = image.Config{ColorModel: palette, Width: last.Rect.Dx(), Height: last.Rect.Dy()}
	for _, picture := range film.Image {
		picture.Palette = palette
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	var file bytes.Buffer
	err = gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// changes returns the part of a picture that differs from the one before, and is
// transparent elsewhere. That packs far better, except in a playfield that has scrolled.
func changes(before, after *image.Paletted, field image.Rectangle) *image.Paletted {
	if before == nil {
		return after
	}
	var area image.Rectangle
	changed := 0
	for i, color := range after.Pix {
		if color != before.Pix[i] {
			x, y := i%after.Stride, i/after.Stride
			area, changed = area.Union(image.Rect(x, y, x+1, y+1)), changed+1
		}
	}
	const share = 8 // it has scrolled if one pixel in so many has changed
	scrolled := changed*share > field.Dx()*field.Dy()
	part := image.NewPaletted(cmp.Or(area, image.Rect(0, 0, 1, 1)), nil)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			color := after.ColorIndexAt(x, y)
			if color == before.ColorIndexAt(x, y) && (!scrolled || x >= field.Max.X) {
				color = raster.Clear
			}
			part.SetColorIndex(x, y, color)
		}
	}
	return part
}
