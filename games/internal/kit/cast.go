package kit

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// DrawFaces gives each character in the roster its face.
func DrawFaces(s *stage.Stage, view engine.View, cast engine.Cast) {
	for i := range s.HUD.Roster {
		entry := &s.HUD.Roster[i]
		if character := cast.Find(view.Names[entry.Seat]); character >= 0 {
			entry.Face = cast[character].Face
		}
	}
}
