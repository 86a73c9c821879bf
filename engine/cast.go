package engine

import (
	"slices"

	"arcade/engine/stage"
)

// Character is who a bot is, in a mode that has a [Cast].
type Character struct {
	Name   string        // of seven letters at most, and like no other in the cabinet
	Plays  string        // its manner for the help, in a few words that follow the name
	Face   stage.Picture // for the roster, in the looks that have it
	Figure stage.Picture // for the podium, if not the figure of its seat
}

// Cast is the characters that a mode's bots play. The cabinet deals them to
// the seats by the seed, so that no manner favours a seat. It does so by naming
// the seats, and the rules never learn of it.
type Cast []Character

// Find returns the place of the character who has a name, or -1.
func (c Cast) Find(name string) int {
	return slices.IndexFunc(c, func(character Character) bool { return character.Name == name })
}

// Actor is a [Bot] that can take on a character's manner.
type Actor interface {
	// PlayAs is called before the first Think, with a place in the mode's Cast.
	PlayAs(character int)
}
