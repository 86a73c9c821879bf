package maps

import (
	"embed"
	"io/fs"
)

//go:embed */*.txt
var builtin embed.FS

// Builtin returns the folder of maps that ship with a game, each as NAME.txt.
func Builtin(game string) fs.FS {
	folder, err := fs.Sub(builtin, game)
	if err != nil {
		panic(err) // the game's ID is not a valid folder name
	}
	return folder
}
