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
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

func record(t *testing.T, spec engine.Spec) *replay.Replay {
	game := catalog.New(spec)[0]
	pick, err := game.Pick(catalog.Choice{}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	_, recorded := sim.Record(pick, 1, 10*engine.Second)
	return recorded
}

// watch returns what a GIF shows in the end, and how long it takes to get there.
func watch(t *testing.T, recorded *replay.Replay, from, to int) (last *image.RGBA, took int) {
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
		took += film.Delay[i]
	}
	return last, took - lastDelay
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
	got, took := watch(t, recorded, from, to)
	first, _ := watch(t, recorded, from, from)
	want, _ := watch(t, recorded, to, to)
	if wrong := differing(got, want, got.Rect); wrong > 0 || took != 200 {
		t.Errorf("after %d hundredths, %d pixels are wrong", took, wrong)
	}
	bar, field := got.Rect, got.Rect
	bar.Min.X, field.Max.X = bar.Max.X-panelWidth, bar.Max.X-panelWidth
	if differing(got, first, bar) == 0 || differing(got, first, field) == 0 {
		t.Error("the score or the playfield stands still")
	}
}

func TestAGameWithoutBitmapArtSaysSo(t *testing.T) {
	if _, err := GIF(record(t, toy.Spec()), 0, 1); err == nil || err.Error() != "Toy has no bitmap art" {
		t.Errorf("got %v", err)
	}
}

// Thirty seconds must fit in 8 MB.
func TestAClipOfAScrollingGameIsSmallEnoughToSend(t *testing.T) {
	const seconds, mostInASecond = 3, 8_000_000 / 30
	// Alone on its course, a hard bot never stops, so the view scrolls all the time.
	game := catalog.New(rallyx.Spec())[0]
	pick, err := game.Pick(catalog.Choice{Mode: "solo"}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	pick.Bots = pick.BotsOf(engine.Hard)
	_, recorded := sim.Record(pick, 1, (7+seconds)*engine.Second)
	file, err := GIF(recorded, 7*engine.Second, recorded.End.Ticks)
	if err != nil || len(file) > seconds*mostInASecond {
		t.Errorf("%d s take %d bytes (%v)", seconds, len(file), err)
	}
}

func TestASpanIsCutToTheReplayAndKeepsRealTime(t *testing.T) {
	recorded := record(t, rallyx.Spec())
	for span, want := range map[[2]int]int{{-99, 60}: 100, {540, 9999}: 100, {9999, 9999}: 0, {60, 0}: 0} {
		if _, took := watch(t, recorded, span[0], span[1]); took != want {
			t.Errorf("ticks %v take %d hundredths", span, took)
		}
	}
}

func TestThePanelShowsTheTitleAndEveryStat(t *testing.T) {
	recorded := record(t, pacman.Spec())
	picture, _ := watch(t, recorded, 0, 0)
	left := picture.Rect.Max.X - panelWidth
	const titleHeight, nameAndStats = 2*margin + rowHeight + textScale + margin, 5
	rows := []image.Rectangle{image.Rect(left, 0, picture.Rect.Max.X, 2*margin+rowHeight)}
	for i := range nameAndStats {
		rows = append(rows, image.Rect(left, 0, picture.Rect.Max.X, rowHeight).Add(image.Pt(0, titleHeight+i*rowHeight)))
	}
	blank := image.NewRGBA(picture.Rect)
	draw.Draw(blank, blank.Rect, image.NewUniform(picture.At(left, 0)), image.Point{}, draw.Src)
	for i, row := range rows {
		if differing(picture, blank, row) == 0 {
			t.Errorf("row %d of the panel is blank", i)
		}
	}
}
