package clip

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/store"
	"arcade/games/pacman"
)

func record(t *testing.T, spec engine.Spec) *replay.Replay {
	game := catalog.New(spec)[0]
	pick, err := game.Pick(store.Choice{}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	_, recorded := sim.Record(pick, 1, 10*engine.Second)
	return recorded
}

// watch returns what a GIF shows in the end, and how long it takes to get there.
func watch(t *testing.T, recorded *replay.Replay, from, to int) (last *image.RGBA, hundredths int) {
	file, err := GIF(recorded, from, to)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	last = image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, picture := range film.Image {
		draw.Draw(last, picture.Rect, picture, picture.Rect.Min, draw.Over)
		hundredths += film.Delay[i]
	}
	return last, hundredths - lastDelay
}

// differing counts the pixels in which pictures differ to the eye. A shadow may
// take a colour that is a few steps off, if the palette has that already.
func differing(a, b *image.RGBA, area image.Rectangle) (pixels int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p, q := a.RGBAAt(x, y), b.RGBAAt(x, y)
			if max(p.R, q.R)-min(p.R, q.R) > 12 || max(p.B, q.B)-min(p.B, q.B) > 12 || p.A != q.A {
				pixels++
			}
		}
	}
	return pixels
}

func TestAClipRunsInRealTimeAndItsFramesAddUpToTheLast(t *testing.T) {
	const from, to = 3 * engine.Second, 5 * engine.Second
	recorded := record(t, pacman.Spec())
	got, hundredths := watch(t, recorded, from, to)
	first, _ := watch(t, recorded, from, from)
	want, _ := watch(t, recorded, to, to)
	if wrong := differing(got, want, got.Rect); wrong > 0 || hundredths != 200 {
		t.Errorf("after %d hundredths, %d pixels are wrong", hundredths, wrong)
	}
	bar, field := got.Rect, got.Rect
	bar.Max.Y, field.Min.Y = barHeight, barHeight
	if differing(got, first, bar) == 0 || differing(got, first, field) == 0 {
		t.Error("the score or the playfield stands still")
	}
}

func TestAGameWithoutBitmapArtSaysSo(t *testing.T) {
	if _, err := GIF(record(t, toy.Spec()), 0, 1); err == nil || err.Error() != "Toy has no bitmap art" {
		t.Errorf("got %v", err)
	}
}
