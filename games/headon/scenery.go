package headon

import (
	"strings"

	"arcade/engine/stage"
	"arcade/maps"
)

// theme is the look of a track.
type theme struct {
	wall, grass stage.Picture
	kerbs       []stage.Color // take turns by level
}

// plainTheme has cool kerbs, so that cars and dots stand out.
var plainTheme = theme{wallPicture, grassPicture, []stage.Color{stage.Blue, stage.Purple, stage.Gray}}

// themeKerbs lists the tracks that have scenery of their own. Its pictures are
// the variants of wall and grass with the track's name.
var themeKerbs = map[string]stage.Color{
	"meadow": stage.Blue, "marina": stage.Cyan, "dunes": stage.Orange, "alpine": stage.Blue.Light(),
	"downtown": stage.Pink, "maples": stage.Brown, "volcano": stage.Gray, "moonbase": stage.Purple,
}

// themeOf returns the theme that a map's name asks for.
func themeOf(m *maps.Map) theme {
	name := strings.ToLower(m.Name)
	kerb, found := themeKerbs[name]
	if !found {
		return plainTheme
	}
	variant := stage.Picture("/" + name)
	return theme{wallPicture + variant, grassPicture + variant, []stage.Color{kerb}}
}
