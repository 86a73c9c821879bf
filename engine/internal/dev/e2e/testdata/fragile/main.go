// Fragile is the cabinet round a game that panics on demand.
package main

import (
	"arcade/engine/cabinet"
	"arcade/engine/internal/dev/toy"
)

func main() { cabinet.Main(toy.Spec()) }
