package art

import "arcade/engine/grid"

// Picture is every face and frame of one name in one sheet.
type Picture struct {
	// Bleed makes a joining tile join the edge of the playfield too.
	Bleed bool
	// Fine says that its pixels are half a column wide.
	Fine bool

	faces  [grid.Right + 1][]*Image // the first face drawn is also under None
	joined []func() *[256]*Image    // by frame, then by Neighbours
	rotate bool
	halo   bool
}

// Image returns a frame of a face, or nil for a blank or a nil picture.
func (p *Picture) Image(face grid.Dir, frame int) *Image {
	if p == nil || len(p.faces[face]) == 0 {
		return nil
	}
	frames := p.faces[face]
	return frames[max(frame, -frame)%len(frames)]
}

// Frames returns all the frames of a face.
func (p *Picture) Frames(face grid.Dir) []*Image { return p.faces[face] }

// complete makes the faces that were not drawn.
func (p *Picture) complete() {
	derive := func(face, from grid.Dir, transform func(*Image) *Image) {
		if p.faces[face] != nil || p.faces[from] == nil || p.faces[from][0].Glyphs {
			return
		}
		for _, frame := range p.faces[from] {
			p.faces[face] = append(p.faces[face], transform(frame))
		}
	}
	derive(grid.Left, grid.Right, (*Image).mirrored)
	if p.rotate {
		derive(grid.Up, grid.Right, (*Image).turnedLeft)
	}
	derive(grid.Down, grid.Up, (*Image).flipped)
	for face, frames := range p.faces {
		if frames == nil {
			p.faces[face] = p.faces[grid.None]
		}
		for _, frame := range frames {
			if p.halo && !frame.Glyphs {
				frame.traceHalo()
			}
		}
	}
}

// stretch gives a size to the frames of a face, and to the tiles that are joined from them.
func (p *Picture) stretch(face grid.Dir, size grid.Point) {
	// The tiles go first, since they are cut from the frames as those were drawn.
	for _, set := range p.joined {
		for _, tile := range set() {
			tile.stretch(size)
		}
	}
	for _, frame := range p.faces[face] {
		frame.stretch(size)
	}
}

// Neighbours says which of the eight cells round a tile hold the same picture.
type Neighbours uint8

// The neighbours. The first four also number the frames of a `lines` picture.
const (
	North Neighbours = 1 << iota
	West
	South
	East
	NorthWest
	SouthWest
	SouthEast
	NorthEast
)

// Around lists the steps to a cell's neighbours, in the order of their bits.
var Around = [...]grid.Point{{Y: -1}, {X: -1}, {Y: 1}, {X: 1}, {X: -1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// Joins reports whether the picture depends on a tile's neighbours.
func (p *Picture) Joins() bool { return p.joined != nil }

// Among returns a frame of a joining tile among the given neighbours.
func (p *Picture) Among(n Neighbours, frame int) *Image {
	return p.joined[max(frame, -frame)%len(p.joined)]()[n]
}

const (
	quarterFrames = 5
	lineFrames    = 17
)

// joinQuarters builds each tile from the quarters of five frames: alone,
// horizontal run, vertical run, crossing and buried.
func joinQuarters(frames []*Image) *[256]*Image {
	corners := [4][3]Neighbours{{West, North, NorthWest}, {East, North, NorthEast}, {West, South, SouthWest}, {East, South, SouthEast}}
	var joined [256]*Image
	built := map[[4]int]*Image{}
	for i := range joined {
		n := Neighbours(i)
		var sources [4]int
		for q, corner := range corners {
			across, along, diagonal := corner[0], corner[1], corner[2]
			if n&across != 0 {
				sources[q]++
			}
			if n&along != 0 {
				sources[q] += 2
			}
			if all := across | along | diagonal; n&all == all {
				sources[q]++
			}
		}
		if built[sources] == nil {
			built[sources] = assemble(frames, sources)
		}
		joined[i] = built[sources]
	}
	return &joined
}

func assemble(frames []*Image, sources [4]int) *Image {
	first := frames[0]
	out := &Image{W: first.W, H: first.H, Glyphs: first.Glyphs, Dots: make([]Dot, 0, len(first.Dots))}
	// halves returns the first and the last half that a place is in. A pixel in
	// the middle of an odd length is in both, and a character there is in the second.
	halves := func(at, length int) (from, to int) {
		switch middle := 2*at + 1; {
		case middle < length:
			return 0, 0
		case middle == length && !out.Glyphs:
			return 0, 1
		}
		return 1, 1
	}
	for y := range out.H {
		top, bottom := halves(y, out.H)
		for x := range out.W {
			left, right := halves(x, out.W)
			// The frames are in order of how buried they are, and the edge of a wall must show.
			source := frames[min(sources[2*top+left], sources[2*top+right], sources[2*bottom+left], sources[2*bottom+right])]
			out.Dots = append(out.Dots, source.Row(y)[x])
			if out.Glyphs {
				out.Runes = append(out.Runes, source.Runes[y*out.W+x])
			}
		}
	}
	return out
}

// joinLines links a tile to each neighbour unless the link would run through
// the inside of a block, so that thick walls show as outlines.
func joinLines(frames []*Image) *[256]*Image {
	flanks := map[Neighbours]Neighbours{
		North: West | NorthWest | East | NorthEast,
		South: West | SouthWest | East | SouthEast,
		West:  North | NorthWest | South | SouthWest,
		East:  North | NorthEast | South | SouthEast,
	}
	var joined [256]*Image
	for i := range joined {
		n, links := Neighbours(i), Neighbours(0)
		for side, flank := range flanks {
			if n&side != 0 && n&flank != flank {
				links |= side
			}
		}
		joined[i] = frames[links]
	}
	joined[len(joined)-1] = frames[lineFrames-1]
	return &joined
}
