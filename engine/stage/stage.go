// Package stage is what a game draws on.
//
// A game describes each frame once, in world coordinates, by naming pictures
// from its art files. The cabinet chooses the look (pixel, text or ASCII), the
// scale and the camera, so a game never knows the terminal's size or colours:
//
//	func (g *game) Draw(s *stage.Stage, view engine.View) {
//		s.Size, s.Tiles, s.Focus = g.size, g, g.hero.Pos
//		s.Add(stage.Sprite{Picture: "hero", At: g.hero.Pos, Face: g.hero.Dir})
//		s.AddStat(stage.Stat{Label: "SCORE", Value: g.score, Digits: 6})
//	}
//
// All text given to a stage should be ASCII, so that every look can show it.
// The format of art files is described in docs/art.md.
package stage

import "arcade/engine/grid"

// Picture is the name of a picture in the game's art files.
type Picture string

// Stage is one frame of a game. It is empty when Draw receives it, and its
// slices keep their capacity, so drawing need not allocate.
type Stage struct {
	Size   grid.Point // of the playfield, in cells
	Sight  grid.Point // for a scrolling game, the least that should be in view; zero asks for all
	Focus  grid.Pos   // what the camera follows when not all is in view
	Shake  grid.Pos   // moves the whole playfield, by less than a cell
	Wraps  bool       // sprites that leave one edge show at the other
	Ground Color      // behind the tiles; black if not given
	Floor  Picture    // over the ground and under every tile, in the bitmap look alone
	Tiles  Tiler

	Sprites []Sprite // drawn in order, over the tiles
	Labels  []Label  // over the sprites
	Banner  Banner
	Table   Table
	Trophy  Trophy
	HUD     HUD
	Lessons []Lesson // the most urgent first
}

// Tiler gives the tile of each cell. It is asked right after Draw, and only
// about cells on the playfield that are in or next to the view.
type Tiler interface {
	TileAt(cell grid.Point) Tile
}

// Tile is the picture that fills one cell. The zero Tile shows the ground.
type Tile struct {
	Picture Picture
	Frame   int      // taken modulo the number of frames drawn
	Face    grid.Dir // for pictures drawn in several directions
	Tint    Color    // for the inks that the art marks as tint
}

// Sprite is a picture centred on any position. Its Frame, Face and Tint are as a Tile's.
type Sprite struct {
	Picture Picture
	At      grid.Pos
	Frame   int
	Face    grid.Dir
	Tint    Color

	// Followed marks the figure of the seat that the view follows. The cabinet
	// takes it from a replay's frame, and shows it Faint, as a ghost to race.
	Followed, Faint bool
}

// Label is real text centred on a position, such as points where they were
// won. It shows Text, then Number unless that is zero.
type Label struct {
	At     grid.Pos
	Text   string
	Number int
	Color  Color
	Size   int // from 1 to 6 shows the Number alone, as a large multiplier, in the looks that can
}

// Banner is an announcement across the view, such as READY. It shows Text,
// then Number unless that is zero, with Detail on a line below.
type Banner struct {
	Text   string
	Number int
	Detail string
	Color  Color
}

// Table is a table of results over the view. It shows when it has rows.
type Table struct {
	Title   string
	Columns []string // headings of the values; four at most
	Rows    []Row
}

// Row is a line of a Table.
type Row struct {
	Name   string
	Color  Color
	Values [4]int
	Total  bool // a sum of other rows, which stands out
}

// Trophy is the ceremony for a round's winner. While it has sides it takes the
// place of the playfield and the HUD, with the Banner for its words.
type Trophy struct {
	Age    int  // in ticks
	Winner Tile // the figure that stands by it
	Rounds int  // the room for trophies on each side's shelf
	Sides  []Side
}

// Side is a player or a team at a Trophy's ceremony.
type Side struct {
	Name  string
	Color Color
	Wins  int // this round's too

	// Label and Value, if given, are a number to go under the name, such as DOTS 80.
	Label string
	Value int
}

// Lesson is a hint for a newcomer in the viewer's seat. A game adds it to each
// frame in which it matters, and the cabinet shows it until it has been learned.
type Lesson struct {
	Name string // is stored with the player's settings, so it must never change
	Text string // 50 characters at most; "{action}" stands for the action key

	// Learned says that the player has shown that they know it. Frames may be
	// dropped, so keep it set for a second or more. It needs no Text.
	Learned bool
}

// AddLesson offers a hint, or says that it is no longer needed.
func (s *Stage) AddLesson(lesson Lesson) { s.Lessons = append(s.Lessons, lesson) }

// Add puts a sprite on the stage.
func (s *Stage) Add(sprite Sprite) { s.Sprites = append(s.Sprites, sprite) }

// AddLabel puts a label on the stage.
func (s *Stage) AddLabel(label Label) { s.Labels = append(s.Labels, label) }

// AddRow adds a row to the table.
func (s *Stage) AddRow(row Row) { s.Table.Rows = append(s.Table.Rows, row) }

// AddSide adds a side to the trophy's ceremony.
func (s *Stage) AddSide(side Side) { s.Trophy.Sides = append(s.Trophy.Sides, side) }

// Clear empties the stage and keeps its memory.
func (s *Stage) Clear() {
	*s = Stage{
		Sprites: s.Sprites[:0],
		Labels:  s.Labels[:0],
		Lessons: s.Lessons[:0],
		Table:   Table{Rows: s.Table.Rows[:0]},
		Trophy:  Trophy{Sides: s.Trophy.Sides[:0]},
		HUD:     HUD{Stats: s.HUD.Stats[:0], Roster: s.HUD.Roster[:0], Blips: s.HUD.Blips[:0]},
	}
}
