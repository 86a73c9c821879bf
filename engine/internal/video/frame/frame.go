// Package frame holds what a game showed at one tick, as a value. A game is
// held still only while a [Scene] is captured; layout and painting work on the copy.
package frame

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Source is a game that can be shown, live or recorded.
type Source interface {
	// Capture fills a scene with up to span tiles round each view's focus. It
	// reports false if the game has crashed.
	Capture(into *Scene, span grid.Point) bool
}

// Drawer is a game, or anything else that can fill a stage.
type Drawer interface {
	Draw(*stage.Stage, engine.View)
}

// Scene is all that one screen shows of a game. It keeps its memory from one
// capture to the next.
type Scene struct {
	View   engine.View
	Taken  []bool  // for each seat, whether a player holds it
	Frames []Frame // for each seat that is played at this screen, or else the one followed
}

// Capture has a game draw itself for a viewer.
func (s *Scene) Capture(game Drawer, view engine.View, taken []bool, span grid.Point) {
	view.Own = append(s.View.Own[:0], view.Own...)
	view.Names = append(s.View.Names[:0], view.Names...)
	s.View = view
	s.Taken = append(s.Taken[:0], taken...)
	s.Frames = s.Frames[:0]
	for seat, own := range view.Own {
		if own || seat == s.View.Seat {
			view.Seat = seat
			last := len(s.Frames)
			s.Frames = slices.Grow(s.Frames, 1)[:last+1]
			s.Frames[last].capture(game, view, span)
		}
	}
}

// Followed returns the frame of the seat that the viewer follows.
func (s *Scene) Followed() *Frame {
	at := slices.IndexFunc(s.Frames, func(f Frame) bool { return f.Seat == s.View.Seat })
	return &s.Frames[at]
}

// Frame is a game as one seat sees it. It holds nothing of the game's own.
type Frame struct {
	stage.Stage
	Seat int

	first, span grid.Point // the block of the playfield whose tiles were copied
	tiles       []stage.Tile
	columns     []string
}

func (f *Frame) capture(game Drawer, view engine.View, span grid.Point) {
	f.Clear()
	f.Seat = view.Seat
	game.Draw(&f.Stage, view)
	f.columns = append(f.columns[:0], f.Table.Columns...)
	f.Table.Columns = f.columns

	f.span = grid.Point{X: min(span.X, f.Size.X), Y: min(span.Y, f.Size.Y)}
	if f.Tiles == nil {
		f.span = grid.Point{}
	}
	focus := f.Focus.Cell()
	f.first.X = max(min(focus.X-f.span.X/2, f.Size.X-f.span.X), 0)
	f.first.Y = max(min(focus.Y-f.span.Y/2, f.Size.Y-f.span.Y), 0)
	f.tiles = f.tiles[:0]
	for y := range f.span.Y {
		for x := range f.span.X {
			f.tiles = append(f.tiles, f.Tiles.TileAt(f.first.Add(grid.Point{X: x, Y: y})))
		}
	}
	f.Tiles = nil
}

// TileAt returns the tile of a cell, or the zero tile if it was not copied.
func (f *Frame) TileAt(cell grid.Point) stage.Tile {
	cell = cell.Sub(f.first)
	if !cell.In(f.span) {
		return stage.Tile{}
	}
	return f.tiles[cell.Y*f.span.X+cell.X]
}

// Copied returns the tiles that were copied, in reading order, and the cell of the first.
func (f *Frame) Copied() (first grid.Point, tiles []stage.Tile) { return f.first, f.tiles }

// Still is the Source of a game that no other goroutine is ticking.
type Still struct {
	Game  engine.Game
	View  engine.View
	Taken []bool
}

// Capture fills a scene.
func (s *Still) Capture(into *Scene, span grid.Point) bool {
	into.Capture(s.Game, s.View, s.Taken, span)
	return true
}
