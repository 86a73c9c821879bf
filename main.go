// Arcade is four classic games for the terminal. Run it for the menu, or with
// --help for its commands.
package main

import (
	"arcade/engine/cabinet"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

func main() {
	cabinet.Main(
		bomber.Spec(),
		rallyx.Spec(),
		headon.Spec(),
		pacman.Spec(),
	)
}
