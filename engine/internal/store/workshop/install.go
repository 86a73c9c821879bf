package workshop

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Install copies a playable map among the player's own, and returns it as the menu
// lists it. It replaces no file, and copies none that is there already.
func Install(games catalog.Catalog, path string) (catalog.MapSet, error) {
	source := games.ReadMapSet(path)
	if source.Err != nil {
		return source, source.Broken()
	}
	text, readErr := readFile(path)
	folder, folderErr := store.OwnMapsFolder()
	game, gameErr := games.Find(source.GameID())
	if err := cmp.Or(readErr, folderErr, gameErr); err != nil {
		return source, err
	}
	listed := game.MapSets(store.OwnMapSets(games))
	for _, set := range listed {
		if own, _ := readFile(set.Path); own == text {
			return set, nil
		}
	}

	// The list hides a file whose name starts with a dot, and marks one that clashes with another map.
	home := Home{folder: folder, stem: cmp.Or(strings.TrimLeft(source.Name, "."), "map")}
	if slices.ContainsFunc(listed, func(set catalog.MapSet) bool { return set.Path == "" && strings.EqualFold(set.Name, home.stem) }) {
		home.stem = "my-" + home.stem
	}
	path = filepath.Join(folder, strings.TrimSuffix(home.FreeName(), mapExtension)+mapExtension)
	if err := store.WriteFile(path, []byte(text)); err != nil {
		return source, err
	}
	return games.ReadMapSet(path), nil
}
