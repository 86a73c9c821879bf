package raster

import (
	"image"

	"arcade/engine/stage"
)

// HeadingSize returns the pixels that a heading of some letters takes at a scale.
func HeadingSize(letters, scale int) image.Point {
	return image.Pt(letters*(letterPitch*scale+scale/2)+scale, (letterHeight+1)*scale)
}

// Heading returns a line of bold capitals, lit from above and with a shadow.
func (p *Painter) Heading(text string, color stage.Color, scale int) *Stamp {
	return p.lettered(lettering{text: text, color: color, scale: scale, bold: true})
}

func letterBoldly(text []rune, color stage.Color, scale int) *Stamp {
	stamp := NewStamp(HeadingSize(len(text), scale))
	pen := image.Rect(0, 0, scale+(scale+1)/2, scale+scale/4)
	path := penPath(text, scale)
	for depth := range scale - scale/4 + 1 {
		for _, at := range path {
			Fill(stamp, pen.Add(at).Add(image.Pt(depth, depth)), color.Deep())
		}
	}
	shades := [letterHeight + 1]stage.Color{color.Light(), color.Light(), color, color, color, color, color.Dark(), color.Dark()}
	for _, at := range path {
		for y := range pen.Dy() {
			Fill(stamp, image.Rect(0, y, pen.Dx(), y+1).Add(at), shades[(at.Y+y)/scale])
		}
	}
	return stamp
}

// penPath returns where a pen must touch to write a text. It slides between dots
// that meet only at a corner, so that slopes are smooth at any scale.
func penPath(text []rune, scale int) (path []image.Point) {
	for i, char := range text {
		inked := func(x, y int) bool {
			return x >= 0 && x < letterWidth && y < letterHeight && letterRow(char, y)[x] == '#'
		}
		for dot := range letterWidth * letterHeight {
			x, y := dot%letterWidth, dot/letterWidth
			if !inked(x, y) {
				continue
			}
			at := image.Pt(HeadingSize(i, scale).X+(x-1)*scale, y*scale)
			path = append(path, at)
			for _, side := range [...]int{-1, 1} {
				slopes := inked(x+side, y+1) && !inked(x+side, y) && !inked(x, y+1)
				for step := 1; step < scale && slopes; step++ {
					path = append(path, at.Add(image.Pt(side*step, step)))
				}
			}
		}
	}
	return path
}
