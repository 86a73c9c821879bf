package kit

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/stage"
)

// DrawCast gives the characters their faces in the roster, and one who has won
// a trophy its figure. It comes after both are drawn.
func DrawCast(s *stage.Stage, view engine.View, cast engine.Cast) {
	for i := range s.HUD.Roster {
		entry := &s.HUD.Roster[i]
		if character := cast.Find(view.Names[entry.Seat]); character >= 0 {
			entry.Face = cast[character].Face
		}
	}
	if winner := cast.Find(s.Banner.Text); winner >= 0 {
		s.Trophy.Winner.Picture = cmp.Or(cast[winner].Figure, s.Trophy.Winner.Picture)
	}
}
