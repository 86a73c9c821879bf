package pacman

import "arcade/engine/grid"

// rules are what the modes vary in the state and the steps that they share.
type rules struct {
	steer       func(w *world, gh *ghost, at grid.Point) grid.Dir // picks the way of a ghost that hunts
	hasTargets  bool                                              // ghosts scatter and chase in waves, and turn back at each change
	redLeads    bool                                              // red starts outside and speeds up as the dots run out, and the rest leave as dots are eaten
	endless     bool                                              // eating every dot does not clear the maze
	needsFruit  bool                                              // a fruit is no mere bonus, so bots go for it
	gulpTicks   int                                               // for which play freezes when a ghost is eaten
	ghostPoints func(chain int) int                               // for a ghost, after that many in a row

	inheritsScore bool // a person who takes a bot's seat keeps its score

	startingLives, mostLives int
	lifeScore                int // each multiple of it earns a life,
	extraLives               int // up to this many times
}
