package main

import (
	"image"
	"maps"
	"regexp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

const (
	pageWidth = 1500
	gap       = 6
)

// sampleTints show a tinted picture in turn, one for each face.
var sampleTints = [...]stage.Color{stage.Red, stage.Cyan, stage.Yellow, stage.Green}

// page lays stamps out in rows, as words are on paper.
type page struct {
	raster.Scene
	next   image.Point
	bottom int
}

// contactSheet shows every face and frame of the pictures with the given names.
func contactSheet(painter *raster.Painter, names *regexp.Regexp) image.Image {
	p := page{Scene: raster.Scene{Painter: painter}, next: image.Pt(gap, gap)}
	for _, name := range slices.Sorted(maps.Keys(painter.Sheet.Pictures)) {
		if stamps := samples(painter, painter.Sheet.Pictures[name]); len(stamps) > 0 && names.MatchString(string(name)) {
			p.addGroup(painter.Text(string(name), stage.White, 2), stamps)
		}
	}
	p.Area = image.Rect(0, 0, pageWidth, p.bottom+gap)
	picture := image.NewPaletted(p.Area, nil)
	raster.Fill(picture, p.Area, stage.Gray.Deep())
	for _, piece := range p.Pieces {
		raster.Fill(picture, piece.Bounds(), stage.Gray.Dark()) // shows its size, and its shadow
	}
	p.Paint(picture, p.Area)
	picture.Palette = painter.Palette.Standard()
	return picture
}

func samples(painter *raster.Painter, picture *art.Picture) (stamps []*raster.Stamp) {
	var shown []*art.Image
	for i, face := range [...]grid.Dir{grid.Right, grid.Down, grid.Left, grid.Up} {
		for _, frame := range picture.Frames(face) {
			if !frame.Glyphs && !slices.Contains(shown, frame) {
				shown = append(shown, frame)
				stamps = append(stamps, painter.Stamp(frame, sampleTints[i]))
			}
		}
	}
	return stamps
}

// addGroup puts stamps under a caption, on a new row unless all fit on this one.
func (p *page) addGroup(caption *raster.Stamp, stamps []*raster.Stamp) {
	width := 0
	for _, stamp := range stamps {
		width += stamp.Rect.Dx() + gap
	}
	width = max(width, caption.Rect.Dx())
	if p.next.X+width > pageWidth {
		p.next = image.Pt(gap, p.bottom+2*gap)
	}
	p.Pieces = append(p.Pieces, raster.Piece{Stamp: caption, Corner: p.next})
	at := p.next.Add(image.Pt(0, caption.Rect.Dy()+gap))
	for _, stamp := range stamps {
		if at.X+stamp.Rect.Dx() > pageWidth {
			at = image.Pt(gap, p.bottom+gap)
		}
		p.Pieces = append(p.Pieces, raster.Piece{Stamp: stamp, Corner: at})
		p.bottom = max(p.bottom, at.Y+stamp.Rect.Dy())
		at.X += stamp.Rect.Dx() + gap
	}
	p.next.X += width + 3*gap
}
