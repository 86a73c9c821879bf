package stage

import "arcade/engine/grid"

// HUD is what a player reads beside the playfield. The cabinet lays it out:
// as a panel 19 or more columns wide, as one line in a narrow window, or in
// the box that the game keeps free for it.
type HUD struct {
	Stats  []Stat  // most important first, starting with SCORE
	Roster []Entry // the seats of a game for several players
	Blips  []Blip  // if there are any, the panel has a radar of the playfield

	// BoxAt and BoxSize give cells of the playfield to print the stats in.
	// A game that sets them gets no panel.
	BoxAt, BoxSize grid.Point
}

// StatKind says how a Stat shows its value.
type StatKind uint8

// The kinds of Stat.
const (
	Number StatKind = iota // Value, padded with zeros to Digits
	Words                  // Text, after the Icon if there is one
	Icons                  // Icon, Value times over
	Gauge                  // a bar filled to Value out of Max
	Clock                  // Value seconds, as m:ss
	Items                  // Text, or in the bitmap look each frame of Icon whose bit is set in Value, among Max sockets
)

// Stat is one labelled line of the HUD.
type Stat struct {
	Label  string
	Kind   StatKind
	Value  int
	Max    int
	Digits int
	Text   string
	Icon   Picture // one row of glyphs. A Number shows it in the bitmap look alone.
	Color  Color   // of the value, and the icon's tint
}

// Entry is one seat in the roster. The cabinet adds the player's name.
type Entry struct {
	Seat  int
	Icon  Picture // one row of glyphs, one or two columns wide
	Face  Picture // shown in place of Icon, by a look that has it
	Color Color
	Score int
	Marks int     // lives or rounds won, shown as that many Mark
	Mark  Picture // one glyph
	Out   bool    // dimmed
}

// Blip is a mark on the radar. Later ones cover earlier ones.
type Blip struct {
	At    grid.Pos
	Color Color
	Shape byte // the ASCII character that stands for it where colour can't
}

// AddStat adds a line to the HUD.
func (s *Stage) AddStat(stat Stat) { s.HUD.Stats = append(s.HUD.Stats, stat) }

// AddEntry adds a seat to the roster.
func (s *Stage) AddEntry(entry Entry) { s.HUD.Roster = append(s.HUD.Roster, entry) }

// AddBlip adds a mark to the radar.
func (s *Stage) AddBlip(blip Blip) { s.HUD.Blips = append(s.HUD.Blips, blip) }
