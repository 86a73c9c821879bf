package store

import (
	"io/fs"

	"arcade/engine/internal/rules/catalog"
)

// OwnMapsFolder returns where players keep their own maps.
func OwnMapsFolder() (string, error) { return ConfigPath("maps") }

// OwnMapSets reads the player's own maps.
func OwnMapSets(games catalog.Catalog) []catalog.MapSet {
	folder, err := OwnMapsFolder()
	if err != nil {
		return nil
	}
	return games.MapSetsIn(folder)
}

// MapSource returns the file of a single map, as UTF-8.
func MapSource(game *catalog.Game, mapSet catalog.MapSet) (string, error) {
	if mapSet.Path != "" {
		return ReadText(mapSet.Path, 1)
	}
	raw, err := fs.ReadFile(game.Maps, mapSet.Name+".txt")
	return string(raw), err
}
