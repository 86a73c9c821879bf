// Example is the arcade with a fifth game, written against the public packages
// alone. docs/extending.md walks through it.
package main

import (
	"arcade/docs/example/snake"
	"arcade/engine/cabinet"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

func main() {
	cabinet.Main(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec(), snake.Spec())
}
